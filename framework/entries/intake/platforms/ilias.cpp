// `…/Last_First_login_123/bot.py`, perhaps in `Team 12/`
#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "entries/intake/platforms/platform.hpp"

namespace agon::intake {
namespace {

/// If spaces have become underscores too, letter case must tell `van_Dijk_Jan_j_vd_5` apart.
std::string ilias_name(std::vector<std::string> parts) {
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

std::optional<Claim> ilias_claim(const Member& member, std::size_t outer) {
  const std::vector<std::string> folders = split(member.path, '/');
  const std::size_t depth = folders.size() - (member.kind == Member::Kind::folder ? 0 : 1);
  // Above the folder of submissions is the assignment's title, which may look like a student's.
  const auto submissions = std::ranges::find_if(folders, [](const std::string& folder) {
    return folder == "Submissions" || folder == "Abgaben";
  });
  if (submissions != folders.end()) outer = submissions - folders.begin();
  for (std::size_t i = 0; i < depth; ++i) {
    const std::vector<std::string> parts = split(folders[i], '_');
    const bool is_in_team = i > 0 && is_ilias_team(folders[i - 1]);
    if (i < outer && !is_in_team) continue;
    if (parts.size() < 4 || !is_id(parts.back()) || is_id(parts[1])) continue;
    // Its upload of feedback looks one folder down, for a name that ends in the id.
    Claim claim{folders[i],
                {ilias_name(parts), parts.back(), concat("multi_feedback/", folders[i], "/")},
                joined_from(folders, i + 1, "/")};
    if (is_in_team) {
      claim.owner = folders[i - 1];
      claim.team = {claim.owner, "", concat("multi_feedback/Team_t", claim.owner.substr(5), "/")};
    }
    take_late_mark(claim);
    return claim;
  }
  return std::nullopt;
}

/// `bot.py` and 2 for `bot (2).py`, which is the second upload of that name; else the name and 1.
std::pair<std::string, int> ilias_upload(const std::string& name) {
  const auto open = name.rfind('(');
  const auto close = name.find(").", open);
  if (close == name.npos || open < 2 || name.find('/') != name.npos) return {name, 1};
  const std::string digits = name.substr(open + 1, close - open - 1);
  const int number = is_id(digits) && digits.size() < 4 ? std::stoi(digits) : 0;
  if (number < 2 || (name[open - 1] != ' ' && name[open - 1] != '_')) return {name, 1};
  return {name.substr(0, open - 1) + name.substr(close + 1), number};
}

void keep_last_uploads(const std::vector<Claim*>& files) {
  std::map<std::pair<std::string, std::string>, std::map<int, Claim*>> uploads;
  for (Claim* file : files) {
    const auto [name, number] = ilias_upload(file->path);
    uploads[{file->student.id, name}][number] = file;
  }
  for (const auto& [whose, by_number] : uploads) {
    // Without the first, the number is the student's own.
    if (!by_number.contains(1)) continue;
    Claim* const last = by_number.rbegin()->second;
    for (const auto& [number, file] : by_number) {
      if (file != last) file->left_out = concat("the later upload ", last->path, " replaces it");
    }
    last->path = whose.second;
  }
}

}  // namespace

const Platform ilias{.claim = ilias_claim, .restore_names = keep_last_uploads};

}  // namespace agon::intake
