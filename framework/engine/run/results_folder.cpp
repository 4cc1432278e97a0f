#include "engine/run/results_folder.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/packing.hpp"
#include "engine/run/copies.hpp"
#include "engine/run/grounds.hpp"
#include "engine/run/outputs.hpp"

namespace agon::run {
namespace {

constexpr const char* marks_note = ".marks";
constexpr const char* grounds_note = ".grounds";
constexpr std::size_t most_note_bytes = 1 << 30;
constexpr const char* earlier_runs = "earlier";

/// Whose marks a folder holds. Nothing is known of those that a release without the note wrote.
struct Marks {
  /// The scenario, absolutely and from the folder, so that either or both together may be moved.
  std::vector<std::string> scenario_paths;
  std::set<std::string> given;  ///< Each student, with each tournament and game that marks them.

  std::string packed() const {
    return Packer().texts(scenario_paths).texts({given.begin(), given.end()}).bytes();
  }
};

Marks marks_of(const LoadedScenario& loaded, const results::Run& run, const fs::path& folder) {
  if (!run.grades) return {};
  Marks marks;
  if (const fs::path& file = loaded.scenario().file(); !file.empty()) {
    marks.scenario_paths = {fs::absolute(file), fs::proximate(file, folder)};
  }
  for (const course::Rule& rule : loaded.grading()->rules) {
    const auto played =
        std::ranges::find(run.tournaments, rule.tournament, &results::Tournament::name);
    const Value game = played != run.tournaments.end() ? played->game["type"] : Value();
    for (const results::Grade& grade : *run.grades) {
      const std::string& student = grade.student.empty() ? grade.entrant : grade.student;
      marks.given.insert(Value::list({rule.tournament, game, student, grade.id}).to_json());
    }
  }
  return marks;
}

std::optional<Marks> marks_in(const fs::path& folder) {
  if (!fs::exists(folder / "grades.csv")) return std::nullopt;
  try {
    const std::string bytes = read_file(folder / marks_note, most_note_bytes);
    Unpacker in(bytes);
    std::vector<std::string> paths = in.texts();
    const std::vector<std::string> given = in.texts();
    return Marks{std::move(paths), {given.begin(), given.end()}};
  } catch (const Refusal&) {
    return Marks();
  }
}

/// The last run's. They are noted after its grades are written, so a run that is stopped between
/// the two is not that run.
std::optional<std::vector<course::Grounds>> grounds_in(const fs::path& folder, Outcome& outcome) {
  try {
    if (fs::exists(folder / grounds_note))
      return course::unpacked_grounds(read_file(folder / grounds_note, most_note_bytes));
    if (fs::exists(folder / "grades.csv")) return course::grounds_in_grades(folder / "grades.csv");
  } catch (const Refusal&) {
    outcome.warnings.emplace_back(
        "the last run's grades cannot be read, so changes.csv lists none");
  }
  return std::nullopt;
}

bool come_from(const Marks& marks, const fs::path& folder, const fs::path& scenario) {
  return std::ranges::any_of(marks.scenario_paths, [&](const std::string& path) {
    std::error_code missing;
    return fs::equivalent(folder / path, scenario, missing);
  });
}

void refuse_to_displace(const Marks& marks, const fs::path& folder, const LoadedScenario& loaded) {
  const auto refuse = [&](std::string_view whose) {
    throw Refusal(concat(folder.string(), " holds ", whose,
                         "; choose another folder with --out, or move that one away"));
  };
  if (!loaded.grading()) refuse("marks, and this run gives none");
  if (come_from(marks, folder, loaded.scenario().file())) return;
  for (const std::string& path : marks.scenario_paths) {
    if (fs::exists(folder / path)) refuse("the marks of " + fs::proximate(folder / path).string());
  }
}

}  // namespace

ResultsFolder::ResultsFolder(const fs::path& path, const LoadedScenario& loaded, bool fresh)
    : path_(path), loaded_(loaded), store_(path, fresh) {
  if (const auto marks = marks_in(path)) refuse_to_displace(*marks, path, loaded);
}

fs::path ResultsFolder::set_aside() {
  int number = 1;
  while (fs::exists(path_ / earlier_runs / concat(number))) ++number;
  fs::path copy = path_ / earlier_runs / concat(number);
  fs::create_directories(copy);
  store_.copy_to(copy);
  for (const fs::directory_entry& item : fs::directory_iterator(path_)) {
    const std::string name = item.path().filename();
    if (name == earlier_runs || name.starts_with("run.sqlite")) continue;
    fs::copy(item, copy / name, fs::copy_options::recursive | fs::copy_options::copy_symlinks);
  }
  return copy;
}

void ResultsFolder::finish(Outcome& outcome) {
  Oversight oversight;
  std::vector<course::Grounds> grounds;
  if (loaded_.grading()) {
    grounds = grounds_of(loaded_, outcome.results);
    oversight = {course::changes_table(grounds_in(path_, outcome).value_or(grounds), grounds),
                 twins_among(loaded_, store_)};
  }
  const Marks marks = marks_of(loaded_, outcome.results, path_);
  const std::optional<Marks> earlier = marks_in(path_);
  if (earlier && !(come_from(*earlier, path_, loaded_.scenario().file()) &&
                   std::ranges::includes(marks.given, earlier->given))) {
    outcome.warnings.push_back(
        concat("this run may not replace every mark of the last one, which is kept "
               "whole in ",
               set_aside().string()));
  }
  if (outcome.results.grades) write_file(path_ / marks_note, marks.packed());
  write_outputs(loaded_, oversight, path_, outcome);
  if (loaded_.grading()) write_file(path_ / grounds_note, course::packed(grounds));
  store_.finish();
}

}  // namespace agon::run
