#include "engine/run/results_folder.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <ctime>

#include "base/text.hpp"
#include "engine/run/copies.hpp"
#include "engine/run/grounds.hpp"
#include "engine/run/marks_note.hpp"
#include "engine/run/outputs.hpp"
#include "report/csv.hpp"

namespace agon::run {
namespace {

constexpr const char* grounds_note = ".grounds";
constexpr std::size_t most_note_bytes = 1 << 30;
constexpr const char* earlier_runs = "earlier";

MarksNote marks_of(const LoadedScenario& loaded, const results::Run& run, const fs::path& folder) {
  if (!run.grades) return {};
  MarksNote marks;
  if (const fs::path& file = loaded.scenario().file(); !file.empty()) {
    marks.scenario_paths = {fs::absolute(file), fs::proximate(file, folder)};
  }
  marks.seed = loaded.scenario().seed_for("note", "marks");
  marks.has_secret_seed = !run.seed;
  for (const course::Candidate& candidate : loaded.grading()->candidates) {
    for (const course::Member& member : candidate.members) {
      for (const std::string& key : std::set{member.id, member.name})
        marks.entrants.emplace(key, candidate.entrant);
    }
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

/// The next run writes changes.csv anew, but appeals need them all.
void add_to_history(Table changes, const fs::path& file) {
  if (changes.rows.empty()) return;
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  std::array<char, 32> when{};
  const std::size_t length =
      std::strftime(when.data(), when.size(), "%Y-%m-%d %H:%M %z", localtime_r(&now, &parts));
  changes.columns.emplace_back("when");
  for (std::vector<Value>& row : changes.rows) row.emplace_back(std::string(when.data(), length));
  const std::string text = report::csv_text(changes);
  // A spreadsheet may have saved it in its own way.
  const std::string earlier = fs::exists(file) ? decode_text(read_file(file, most_note_bytes)) : "";
  write_file(file, trimmed(earlier).empty()
                       ? text
                       : concat("\ufeff", trimmed(earlier), text.substr(text.find('\n'))));
}

void refuse_to_displace(const MarksNote& marks, const fs::path& folder,
                        const LoadedScenario& loaded) {
  const auto refuse = [&](std::string_view whose) {
    throw Refusal(concat(folder.string(), " holds ", whose,
                         "; choose another folder with --out, or move that one away"));
  };
  if (!loaded.grading()) refuse("marks, and this run gives none");
  if (marks.is_of(loaded.scenario().file(), folder)) return;
  for (const std::string& path : marks.scenario_paths) {
    if (fs::exists(folder / path)) refuse("the marks of " + fs::proximate(folder / path).string());
  }
}

}  // namespace

ResultsFolder::ResultsFolder(const fs::path& path, const LoadedScenario& loaded, bool fresh)
    : path_(path), loaded_(loaded), store_(path, fresh) {
  if (const auto marks = MarksNote::in(path)) refuse_to_displace(*marks, path, loaded);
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
  const MarksNote marks = marks_of(loaded_, outcome.results, path_);
  if (const auto earlier = MarksNote::in(path_)) {
    const bool replaces_all = earlier->is_of(loaded_.scenario().file(), path_) &&
                              std::ranges::includes(marks.given, earlier->given);
    if (!replaces_all || earlier->seed != marks.seed) {
      outcome.warnings.push_back(concat(replaces_all ? "this run has another seed than"
                                                     : "this run may not replace every mark of",
                                        " the last one, which is kept whole in ",
                                        set_aside().string()));
    }
  }
  add_to_history(oversight.changes, path_ / "all_changes.csv");
  if (outcome.results.grades) marks.write(path_);
  write_outputs(loaded_, oversight, path_, outcome);
  if (loaded_.grading()) write_file(path_ / grounds_note, course::packed(grounds));
  store_.finish();
}

}  // namespace agon::run
