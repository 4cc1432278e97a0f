#include "intake/platforms.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "intake/bundle.hpp"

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

/// Spaces have become underscores too, so letter case must tell `van_Dijk_Jan_j_vd_5` apart.
std::string ilias_name(Parts parts) {
  const auto is_lower = [](const std::string& word) {
    return word == lower_case(word) &&
           (word.empty() || static_cast<unsigned char>(word.front()) < 0x80);
  };
  parts.resize(parts.size() - 2);
  while (parts.size() > 2 && is_lower(parts.back())) parts.pop_back();
  const auto surname = std::find_if_not(parts.begin(), parts.end() - 2, is_lower);
  std::rotate(parts.begin(), surname + 1, parts.end());
  return joined(parts, " ");
}

/// `…/Last_First_login_123/bot.py`
std::optional<Claim> ilias_claim(const Member& member) {
  const Parts folders = split(member.path, '/');
  const std::size_t depth = folders.size() - (member.kind == Member::Kind::folder ? 0 : 1);
  std::optional<Claim> claim;
  for (std::size_t i = 0; i < depth && !claim; ++i) {
    const Parts parts = split(folders[i], '_');
    if (parts.size() < 4 || !is_id(parts.back()) || is_id(parts[1])) continue;
    claim = Claim{folders[i],
                  {ilias_name(parts), parts.back(), folders[i] + "/"},
                  joined_from(folders, i + 1, "/")};
  }
  return claim;
}

/// Canvas calls a file that is handed in again `bot-1.py`, which other files could not import.
std::string without_resubmission_number(const std::string& name) {
  const auto dot = name.rfind('.');
  const auto dash = name.rfind('-', dot);
  if (dot == std::string::npos || dash == std::string::npos || dash == 0) return name;
  return is_id(name.substr(dash + 1, dot - dash - 1)) ? name.substr(0, dash) + name.substr(dot)
                                                      : name;
}

/// `lastfirst[_LATE]_userid_attachmentid_bot.py`
std::optional<Claim> canvas_claim(const Member& member) {
  if (member.kind == Member::Kind::folder) return std::nullopt;
  const Parts parts = split(member.path.substr(member.path.rfind('/') + 1), '_');
  for (std::size_t i = 1; i + 2 < parts.size(); ++i) {
    if (!is_id(parts[i]) || !is_id(parts[i + 1])) continue;
    const bool is_late = i > 1 && lower_case(parts[i - 1]) == "late";
    const auto first = [&](std::size_t count) {
      return joined({parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(count)}, "_");
    };
    return Claim{parts[i],
                 {first(is_late ? i - 1 : i), parts[i], first(i + 2) + "_", is_late},
                 without_resubmission_number(joined_from(parts, i + 2, "_"))};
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
  if (name.ends_with(".tar") || name.ends_with(".py")) name.erase(name.rfind('.'));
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
    return;
  }
}

std::optional<Claim> Layout::claim(const Member& member) const {
  if (pattern_ != nullptr) return pattern_(member);
  if (!member.path.starts_with(wrapper_)) return std::nullopt;
  return plain_claim(member.path.substr(wrapper_.size()), member.kind);
}

}  // namespace agon::intake
