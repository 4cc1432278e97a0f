#include "entries/intake/amend.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "entries/intake/bundle.hpp"
#include "entries/intake/names.hpp"
#include "entries/intake/platforms/platform.hpp"

namespace agon::intake {
namespace {

using entries::Entry;
using entries::EntryFile;

template <class Test>
bool it_or_a_teammate(const results::Student& student, const Test& test) {
  return test(student) || std::ranges::any_of(student.teammates, test);
}

/// Finds the bot anew if a copy of a provided file may have been taken for it, or for its rival.
void look_past_copies(Entry& entry, const std::vector<EntryFile>& provided) {
  const auto is_copy = [&](const std::string& path) {
    return std::ranges::any_of(provided, [&](const EntryFile& file) {
      return concat("/", path).ends_with("/" + file.path);
    });
  };
  const bool is_settled = entry.problem.empty() && !is_copy(entry.main_file);
  if (is_settled || std::ranges::none_of(entry.files, is_copy, &EntryFile::path)) return;
  Bundle own;
  for (const EntryFile& file : entry.files) {
    if (is_copy(file.path)) continue;
    own.add(file.path, {file.path, Member::Kind::file, file.is_executable,
                        [&](std::size_t) { return file.content; }});
  }
  std::vector<std::string> told_already;
  Entry found = std::move(own).as_program(told_already);
  if (!found.problem.empty() && !entry.main_file.empty()) {
    found.problem = concat(
        entry.main_file, " gives way to the provided file of that name, and then ", found.problem);
  }
  found.name = entry.name;
  found.student = entry.student;
  entry = std::move(found);
}

}  // namespace

Entry* hand_in_of(const std::string& typed, Submissions& submissions) {
  const std::vector<std::string> words = person_words(typed);
  for (const bool by_id : {true, false}) {
    const auto is_meant = [&](const results::Student& student) {
      return it_or_a_teammate(student, [&](const results::Student& one) {
        return by_id ? !one.id.empty() && same_name(one.id, typed)
                     : person_words(one.name) == words;
      });
    };
    std::vector<Entry*> found;
    for (Entry& entry : submissions.entries) {
      // A namesake's entry is called `Name (id)`.
      const bool is_numbered = by_id && entry.name == typed && entry.name != entry.student.name;
      if (is_numbered || is_meant(entry.student)) found.push_back(&entry);
    }
    std::vector<results::Student>& others = submissions.empty_handed;
    if (std::ssize(found) + std::ranges::count_if(others, is_meant) > 1) {
      throw Refusal(concat("several students are called \"", typed, "\"; give the id"));
    }
    if (!found.empty()) return found.front();
    if (const auto other = std::ranges::find_if(others, is_meant); other != others.end()) {
      submissions.entries.emplace_back().student = *other;
      others.erase(other);
      return &submissions.entries.back();
    }
  }
  return nullptr;
}

std::optional<std::string> likely_meant(const std::string& typed, const Submissions& submissions) {
  // Students who are numbered, as s07 and s08, are no slips for each other.
  const auto letters = [](std::string name) {
    std::erase_if(name, [](char letter) { return letter >= '0' && letter <= '9'; });
    return name;
  };
  std::vector<std::string> names;
  const auto add = [&](const results::Student& one) {
    if (letters(one.name) != letters(typed)) names.push_back(one.name);
    return false;
  };
  for (const Entry& entry : submissions.entries) {
    if (!entry.name.empty()) it_or_a_teammate(entry.student, add);
  }
  for (const results::Student& student : submissions.empty_handed) it_or_a_teammate(student, add);
  for (const std::string& name : names) {
    if (std::ranges::includes(person_words(name), person_words(typed))) return name;
  }
  return nearest_name(typed, names);
}

results::Student student_called(const std::string& typed) {
  return {shown_name(typed), is_id(typed) ? typed : "", ""};
}

std::vector<EntryFile> read_provided(const fs::path& path, const Stop& stop) {
  const std::string name = decoded_file_name(
      (fs::absolute(path) / "x").lexically_normal().parent_path().filename().string());
  std::error_code missing;
  if (!fs::is_directory(path, missing)) {
    const std::string own_name = decoded_file_name(path.filename().string());
    std::string content = plain_source(own_name, read_file(path, most_entry_bytes));
    const bool runs = (fs::status(path).permissions() & fs::perms::owner_exec) != fs::perms::none;
    return {{own_name, std::move(content), runs && !is_code_name(own_name)}};
  }
  Entry folder = read_command_entry({}, path, stop);
  if (!folder.problem.empty()) throw Refusal(concat("cannot provide ", name, "/", folder.problem));
  for (EntryFile& file : folder.files) file.path.insert(0, name + "/");
  return std::move(folder.files);
}

std::set<std::string> lay_over(Entry& entry, const std::vector<EntryFile>& provided,
                               std::vector<std::string>& passed_over) {
  const std::vector<EntryFile> handed_in = provided.empty() ? provided : entry.files;
  look_past_copies(entry, provided);
  if (!entry.problem.empty()) return {};
  const std::string folder = entry.main_file.substr(0, entry.main_file.rfind('/') + 1);
  const std::string usual_main = "bot" + fs::path(entry.main_file).extension().string();
  std::set<std::string> paths;
  for (EntryFile file : provided) {
    // The bot is the file `bot.*`, also where that is the lecturer's driver for the students' code.
    if (file.path == usual_main && !entry.main_file.empty()) {
      entry.main_file = folder + file.path;
      if (!entry.command.empty()) entry.command.back() = "./" + entry.main_file;
    }
    const std::string bare = std::exchange(file.path, folder + file.path);
    const auto is_in_the_way = [&](const EntryFile& own) {
      return own.path == file.path || own.path == bare || own.path.starts_with(file.path + "/") ||
             file.path.starts_with(own.path + "/");
    };
    for (const EntryFile& own : handed_in) {
      const bool was_dropped = own.path.ends_with("/" + bare) &&
                               std::ranges::count(entry.files, own.path, &EntryFile::path) == 0;
      if ((was_dropped || is_in_the_way(own)) && own.content != file.content)
        passed_over.push_back(concat(own.path, ": the provided ", bare, " takes its place"));
    }
    std::erase_if(entry.files, [&](const EntryFile& own) {
      return !paths.contains(own.path) && is_in_the_way(own);
    });
    paths.insert(file.path);
    entry.files.push_back(std::move(file));
  }
  return paths;
}

}  // namespace agon::intake
