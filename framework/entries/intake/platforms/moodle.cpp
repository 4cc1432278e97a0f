// `Full Name_123_assignsubmission_file/bot.py`, `…_file_/bot.py` or `…_file_bot.py`
#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "entries/intake/platforms/platform.hpp"

namespace agon::intake {
namespace {

std::optional<Claim> moodle_claim(const Member& member, std::size_t /*outer*/) {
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

bool have_same_files(const entries::Entry& a, const entries::Entry& b) {
  return !a.files.empty() &&
         std::ranges::equal(a.files, b.files, [](const auto& one, const auto& other) {
           return one.path == other.path && one.content == other.content;
         });
}

/// What two names of the form "Team-Full Name" share, up to a dash.
std::string shared_team(const std::string& a, const std::string& b) {
  const std::string shared(a.begin(), std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first);
  const auto dash = shared.rfind('-');
  return dash == std::string::npos ? "" : shared.substr(0, dash);
}

/// Moodle can hand out a group's files once for each member.
void merge_team_copies(std::vector<entries::Entry>& all) {
  // One word before a dash may be half a first name, unless everybody has one.
  const bool are_all_in_groups = std::ranges::all_of(all, [](const entries::Entry& entry) {
    return entry.student.name.find('-') != std::string::npos;
  });
  const auto is_group = [&](const std::string& name) {
    return !name.empty() && (are_all_in_groups || name.find_first_of(" -0123456789") != name.npos);
  };
  std::vector<entries::Entry> merged;
  for (entries::Entry& entry : all) {
    results::Student* const team = merged.empty() ? nullptr : &merged.back().student;
    const bool is_copy = team != nullptr &&
                         entry.student.folder.find("_assignsubmission_") != std::string::npos &&
                         have_same_files(merged.back(), entry);
    const std::string name =
        is_copy ? shared_team(team->name + (team->is_team ? "-" : ""), entry.student.name) : "";
    if (!is_group(name) || (team->is_team && name != team->name)) {
      merged.push_back(std::move(entry));
      continue;
    }
    if (!team->is_team) {
      team->name.erase(0, name.size() + 1);
      *team = {.name = name, .id = "", .folder = "", .is_team = true, .teammates = {*team}};
    }
    entry.student.name.erase(0, name.size() + 1);
    team->teammates.push_back(entry.student);
  }
  all = std::move(merged);
}

}  // namespace

const Platform moodle{.claim = moodle_claim, .merge_copies = merge_team_copies};

}  // namespace agon::intake
