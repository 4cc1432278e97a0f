#include "intake/platforms.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "intake/source.hpp"

namespace agon::intake {
namespace {

using Parts = std::vector<std::string>;

bool is_id(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string joined_from(const Parts& parts, std::size_t first, std::string_view separator) {
  return joined({parts.begin() + static_cast<std::ptrdiff_t>(first), parts.end()}, separator);
}

/// `Full Name_123_assignsubmission_file/bot.py`, `…_file_/bot.py` or `…_file_bot.py`
std::optional<Claim> moodle_claim(const Member& member) {
  constexpr std::string_view marker = "_assignsubmission_";
  const std::string& path = member.path;
  const auto mark = path.find(marker);
  if (mark == std::string::npos) return std::nullopt;
  const auto start = path.rfind('/', mark) + 1;
  const std::string owner = path.substr(start, mark - start);
  const auto underscore = owner.rfind('_');
  const bool has_id = underscore != std::string::npos && is_id(owner.substr(underscore + 1));
  auto end = std::min(path.find_first_of("_/", mark + marker.size()), path.size());
  if (path.compare(end, 1, "_") == 0) ++end;
  const bool is_in_folder = end == path.size() || path[end] == '/';
  return Claim{
      owner,
      {has_id ? owner.substr(0, underscore) : owner, has_id ? owner.substr(underscore + 1) : "",
       path.substr(start, end - start) + (is_in_folder ? "/" : "")},
      path.substr(std::min(end + (is_in_folder ? 1 : 0), path.size()))};
}

/// If spaces have become underscores too, letter case must tell `van_Dijk_Jan_j_vd_5` apart.
std::string ilias_name(Parts parts) {
  const auto is_lower = [](const std::string& word) {
    return word == lower_case(word) && static_cast<unsigned char>(word.front()) < 0x80;
  };
  parts.resize(parts.size() - 2);
  // Each byte of a letter that ILIAS cannot spell in ASCII is an underscore as well.
  std::erase(parts, "");
  if (parts.size() < 2) return joined(parts, " ");
  while (parts.size() > 2 && is_lower(parts.back())) parts.pop_back();
  const auto surname = std::find_if_not(parts.begin(), parts.end() - 2, is_lower);
  std::rotate(parts.begin(), surname + 1, parts.end());
  return joined(parts, " ");
}

bool is_ilias_team(const std::string& folder) {
  return (folder.starts_with("Team ") || folder.starts_with("Team_")) && is_id(folder.substr(5));
}

/// ILIAS calls a late file `Late Submission - bot.py`, in the lecturer's language.
void take_late_mark(Claim& claim) {
  for (const char* dash : {" - ", "_-_"}) {
    const auto end = claim.path.find(dash);
    const std::string mark = replace_all(lower_case(claim.path.substr(0, end)), "_", " ");
    if (end == std::string::npos ||
        !(mark.starts_with("late ") || mark.starts_with("verspaetet"))) {
      continue;
    }
    claim.path.erase(0, end + 3);
    claim.student.is_late = true;
  }
}

/// `…/Last_First_login_123/bot.py`, perhaps in `Team 12/`
std::optional<Claim> ilias_claim(const Member& member) {
  const Parts folders = split(member.path, '/');
  const std::size_t depth = folders.size() - (member.kind == Member::Kind::folder ? 0 : 1);
  for (std::size_t i = 0; i < depth; ++i) {
    const Parts parts = split(folders[i], '_');
    if (parts.size() < 4 || !is_id(parts.back()) || is_id(parts[1])) continue;
    const std::string team = i > 0 && is_ilias_team(folders[i - 1]) ? folders[i - 1] : "";
    // Its upload of feedback looks for the students' folders in one of this name.
    Claim claim{team.empty() ? folders[i] : team,
                {ilias_name(parts), parts.back(), concat("multi_feedback/", folders[i], "/")},
                joined_from(folders, i + 1, "/"),
                team};
    take_late_mark(claim);
    return claim;
  }
  return std::nullopt;
}

/// Canvas calls a file that is handed in again `bot-1.py`, which other files could not import.
std::string without_resubmission_number(const std::string& name) {
  const auto dot = name.rfind('.');
  const auto dash = name.rfind('-', dot);
  if (dot == std::string::npos || dash == std::string::npos || dash == 0) return name;
  const std::string number = name.substr(dash + 1, dot - dash - 1);
  return is_id(number) && number.size() <= 2 ? name.substr(0, dash) + name.substr(dot) : name;
}

/// `lastfirst[_LATE]_userid_attachmentid_bot.py`, or `[LATE_]anon_xY3z9_attachmentid_bot.py`
std::optional<Claim> canvas_claim(const Member& member) {
  if (member.kind == Member::Kind::folder) return std::nullopt;
  const Parts parts = split(member.path.substr(member.path.rfind('/') + 1), '_');
  for (std::size_t i = 1; i + 2 < parts.size(); ++i) {
    const bool is_anonymous = parts[i - 1] == "anon" && i == (parts[0] == "LATE" ? 2 : 1);
    if ((!is_id(parts[i]) && !is_anonymous) || !is_id(parts[i + 1])) continue;
    const bool is_late = i > 1 && (is_anonymous || lower_case(parts[i - 1]) == "late");
    const auto first = [&](std::size_t count) {
      return joined({parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(count)}, "_");
    };
    const std::string name = is_anonymous ? "anon_" + parts[i] : first(is_late ? i - 1 : i);
    return Claim{parts[i],
                 {name, is_id(parts[i]) ? parts[i] : "", first(i + 2) + "_", is_late},
                 joined_from(parts, i + 2, "_")};
  }
  return std::nullopt;
}

/// `Name.py`, `Name.zip` or `Name/…`
std::optional<Claim> plain_claim(const std::string& path, Member::Kind kind) {
  const auto slash = path.find('/');
  const std::string first = path.substr(0, slash);
  if (first.empty() || first == "..") return std::nullopt;
  if (slash != std::string::npos || kind == Member::Kind::folder) {
    return Claim{
        first, {first, "", first + "/"}, slash == std::string::npos ? "" : path.substr(slash + 1)};
  }
  if (!is_code_name(first) && !is_archive_name(first)) return std::nullopt;
  std::string name = first.substr(0, first.rfind('.'));
  if (ends_in_any(name, {".tar", ".py"})) name.erase(name.rfind('.'));
  return Claim{first, {name, "", name + "/"}, first};
}

/// The folder that a zip of a folder begins with. It is a student's own if a bot lies right in it.
std::string wrapper_of(const std::vector<Member>& members) {
  std::set<std::string> tops;
  for (const Member& member : members) {
    const auto claim = plain_claim(member.path, member.kind);
    if (!claim) continue;
    if (claim->path == member.path || is_usual_main_name(claim->path)) return "";
    tops.insert(claim->owner);
  }
  if (tops.size() != 1) return "";
  const std::string wrapper = *tops.begin() + "/";
  std::set<std::string> inner;
  for (const Member& member : members) {
    if (!member.path.starts_with(wrapper)) continue;
    if (const auto claim = plain_claim(member.path.substr(wrapper.size()), member.kind))
      inner.insert(claim->owner);
  }
  return inner.size() > 1 ? wrapper : "";
}

}  // namespace

Layout::Layout(const std::vector<Member>& members) {
  const auto top_of = [&](const Member& member) {
    const std::string path =
        member.path.substr(member.path.starts_with(wrapper_) ? wrapper_.size() : 0);
    return path.substr(0, path.find('/'));
  };
  wrapper_ = wrapper_of(members);
  // A platform's pattern must fit most of the hand-ins, not one that happens to be called so.
  for (const Pattern pattern : {moodle_claim, ilias_claim, canvas_claim}) {
    std::set<std::string> fitting;
    std::set<std::string> others;
    for (const Member& member : members) {
      if (member.kind == Member::Kind::folder) continue;
      if (const auto claim = pattern(member)) {
        fitting.insert(claim->owner);
      } else if (is_code_name(member.path) || is_archive_name(member.path)) {
        others.insert(top_of(member));
      }
    }
    if (fitting.size() <= others.size()) continue;
    pattern_ = pattern;
    break;
  }
  if (pattern_ != canvas_claim) return;
  for (const Member& member : members) {
    if (const auto claim = canvas_claim(member)) {
      ++namesakes_[{claim->owner, without_resubmission_number(claim->path)}];
    }
  }
}

std::optional<Claim> Layout::claim(const Member& member) const {
  if (pattern_ != nullptr) {
    std::optional<Claim> claim = pattern_(member);
    if (!claim) return claim;
    // Of `part-1.txt` and `part-2.txt`, the numbers are the student's own.
    const auto found = namesakes_.find({claim->owner, without_resubmission_number(claim->path)});
    if (found != namesakes_.end() && found->second == 1) claim->path = found->first.second;
    return claim;
  }
  if (!member.path.starts_with(wrapper_)) return std::nullopt;
  return plain_claim(member.path.substr(wrapper_.size()), member.kind);
}

}  // namespace agon::intake
