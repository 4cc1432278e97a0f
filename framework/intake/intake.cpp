#include "intake/intake.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <map>
#include <utility>

#include "base/text.hpp"
#include "intake/bundle.hpp"
#include "intake/names.hpp"
#include "intake/platforms.hpp"

namespace agon::intake {
namespace {

using entries::Entry;

constexpr std::size_t most_hand_ins = 20'000;
constexpr std::size_t most_name_bytes = 150;

void visit_source(const fs::path& source, const Visit& visit) {
  try {
    visit_members(source, visit);
  } catch (const Refusal& refusal) {
    throw Refusal(concat("cannot read ", source.string(), ": ", refusal.what()));
  }
}

void add_all(const fs::path& source, Bundle& bundle) {
  visit_source(source, [&](const Member& member) { bundle.add(member.path, member); });
}

bool have_same_files(const Entry& a, const Entry& b) {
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

/// Moodle can hand out a group's files once for each member. The entries are in order of name.
void merge_team_copies(std::vector<Entry>& entries) {
  // One word before a dash may be half a first name, unless everybody has one.
  const bool are_all_in_groups = std::ranges::all_of(entries, [](const Entry& entry) {
    return entry.student.name.find('-') != std::string::npos;
  });
  const auto is_group = [&](const std::string& name) {
    return !name.empty() && (are_all_in_groups || name.find_first_of(" -0123456789") != name.npos);
  };
  std::vector<Entry> merged;
  for (Entry& entry : entries) {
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
  entries = std::move(merged);
}

/// Namesakes are told apart by their ids, which do not change when somebody else hands in.
void give_names(std::vector<Entry>& entries) {
  std::map<std::string, int> bearers;
  for (const Entry& entry : entries) ++bearers[entry.student.name];
  std::map<std::string, int> given;
  for (Entry& entry : entries) {
    const results::Student& student = entry.student;
    std::string name = shortened(student.name, most_name_bytes);
    if (name.empty()) name = "nameless";
    if (bearers[student.name] > 1 && !student.id.empty())
      name += concat(" (", shortened(student.id, 20), ")");
    const int number = ++given[name];
    entry.name = number == 1 ? name : concat(name, " (", number, ")");
  }
  std::ranges::sort(entries, {}, &Entry::name);
}

struct HandIn {
  results::Student student;
  Bundle bundle;

  void add(Claim claim, const Member& member) {
    const bool is_late = student.is_late || claim.student.is_late;
    claim.student.name = shown_name(claim.student.name);
    if (!claim.team.empty()) {
      student.name = claim.team;
      student.is_team = true;
      if (std::ranges::count(student.teammates, claim.student.id, &results::Student::id) == 0) {
        student.teammates.push_back(claim.student);
      }
    } else if (student.folder.empty() || is_code_name(claim.path)) {
      // Feedback goes back beside the files, not beside a text typed into the platform.
      student = claim.student;
    }
    student.is_late = is_late;
    bundle.add(claim.path, member);
  }
};

Submissions read_laid_out(const fs::path& source, const Layout& layout) {
  std::map<std::string, HandIn> hand_ins;
  Submissions submissions;
  std::size_t total_bytes = 0;
  visit_source(source, [&](const Member& member) {
    const auto claim = layout.claim(member);
    if (!claim) {
      if (member.kind != Member::Kind::folder)
        submissions.strays.push_back(shown_name(member.path));
      return;
    }
    HandIn& hand_in = hand_ins[claim->owner];
    if (hand_ins.size() > most_hand_ins) {
      throw Refusal(concat("it is past the limit of ", grouped(most_hand_ins), " entries"));
    }
    total_bytes -= hand_in.bundle.bytes();
    hand_in.add(*claim, member);
    total_bytes += hand_in.bundle.bytes();
    if (total_bytes > most_total_bytes) {
      throw Refusal(concat("unpacked, its entries are past the limit of ",
                           grouped(most_total_bytes / 1'000'000), " MB"));
    }
  });
  for (auto& [owner, hand_in] : hand_ins) {
    if (hand_in.bundle.is_empty()) {
      submissions.empty_handed.push_back(hand_in.student.name);
      continue;
    }
    submissions.entries.push_back(std::move(hand_in.bundle).as_program());
    submissions.entries.back().student = hand_in.student;
  }
  return submissions;
}

/// Whether what looks like several entries is one bot, with modules that it or its tests import.
bool are_one_program(const std::vector<Entry>& entries) {
  const Entry* bot = nullptr;
  for (const Entry& entry : entries) {
    const auto is_bot = [](const auto& file) { return has_entry_point(file.path, file.content); };
    if (std::ranges::any_of(entry.files, is_bot) && std::exchange(bot, &entry) != nullptr) {
      return false;
    }
  }
  const auto uses = [](const Entry& user, const Entry& used) {
    return &user != &used && std::ranges::any_of(user.files, [&](const auto& file) {
      return imports(file.content, used.student.name);
    });
  };
  return bot != nullptr && std::ranges::any_of(entries, [&](const Entry& other) {
           return uses(*bot, other) || uses(other, *bot);
         });
}

}  // namespace

Entry read_entry(const fs::path& path) {
  Bundle bundle;
  std::error_code error;
  const bool is_folder = fs::is_directory(path, error);
  const fs::path whole =
      (fs::absolute(path) / (is_folder ? "x" : "")).lexically_normal().parent_path();
  const std::string file_name = decoded_file_name(whole.filename().string());
  if (is_folder || is_archive_name(file_name)) {
    add_all(path, bundle);
  } else {
    std::string content = read_file(path, most_entry_bytes);
    bundle.add(file_name,
               {file_name, Member::Kind::file, false, [&](std::size_t) { return content; }});
  }
  Entry entry = std::move(bundle).as_program();
  entry.name = entry.student.name =
      shown_name(is_folder ? file_name : fs::path(file_name).stem().string());
  return entry;
}

Entry read_command_entry(std::vector<std::string> command, const fs::path& folder) {
  Bundle bundle(true);
  if (!folder.empty()) add_all(folder, bundle);
  Entry entry = std::move(bundle).as_files();
  entry.language = Entry::Language::command;
  entry.command = std::move(command);
  return entry;
}

Submissions read_submissions(const fs::path& source) {
  std::vector<Member> members;
  visit_source(source,
               [&](const Member& member) { members.push_back({member.path, member.kind}); });
  Layout layout(members);
  Submissions submissions = read_laid_out(source, layout);
  if (layout.has_wrapper() && are_one_program(submissions.entries)) {
    layout.drop_wrapper();
    submissions = read_laid_out(source, layout);
  }
  if (submissions.entries.empty()) {
    throw Refusal(
        concat(source.string(), " holds no entry: it needs a file or folder for each student"));
  }
  merge_team_copies(submissions.entries);
  give_names(submissions.entries);
  return submissions;
}

}  // namespace agon::intake
