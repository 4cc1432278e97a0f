#include "engine/run/runner.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "cluster/coordinator.hpp"
#include "course/course.hpp"
#include "engine/run/stages.hpp"
#include "engine/run/subject.hpp"

namespace agon::run {
namespace {

/// Says which part of the scenario a plugin failed in.
template <class Work>
auto in_stage(std::string_view kind, std::string_view name, Work work) {
  try {
    return work();
  } catch (const Interrupted&) {
    throw;
  } catch (const Refusal&) {
    throw;
  } catch (const Error& error) {
    throw Error(concat("in the ", kind, " \"", name, "\": ", error.what()), error.origin());
  }
}

void add_warnings(std::string_view name, const std::vector<std::string>& warnings,
                  Outcome& outcome) {
  for (const std::string& warning : warnings) {
    outcome.warnings.push_back(concat(name, ": ", warning));
  }
}

/// Which rows a table has is known only after the work. A typo there is bad input all the same.
void note_unknown_paths(const std::vector<scenario::Expectation>& asked,
                        const std::vector<results::Expectation>& verdicts, Outcome& outcome) {
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    if (verdicts[i].names_a_value) continue;
    outcome.refusals.malformed(
        asked[i].wanted, concat("cannot expect ", verdicts[i].path, " to be ", verdicts[i].wanted));
  }
}

void note_refusal(const auto& item, std::string_view why, Outcome& outcome) {
  outcome.refusals.add({item.place, std::string(why), true});
  outcome.results.warnings.push_back(concat(item.name, ": no answer: ", why));
}

bool is_graded(const LoadedScenario& loaded, const scenario::TournamentItem& item) {
  return loaded.grading() &&
         std::ranges::count(loaded.grading()->rules, item.name, &course::Rule::tournament) != 0;
}

void run_tournaments(const LoadedScenario& loaded, const Means& means, Outcome& outcome) {
  const scenario::Scenario& scenario = loaded.scenario();
  for (const scenario::TournamentItem& item : scenario.tournaments) {
    scenario.context().log(Level::info, concat("playing ", item.name, ": ",
                                               counted(item.matches, "match", "matches")));
    std::vector<std::string> warnings;
    try {
      outcome.results.tournaments.push_back(in_stage("tournament", item.name, [&] {
        return run_tournament(scenario, item, means, warnings);
      }));
    } catch (const Refusal& refusal) {
      if (is_graded(loaded, item)) throw;  // Marks without it would be wrong.
      note_refusal(item, refusal.what(), outcome);
      scenario.environment().tournaments[item.name].game = {};  // No analysis may read it.
      continue;
    }
    add_warnings(item.name, warnings, outcome);
    note_unknown_paths(item.expectations, outcome.results.tournaments.back().expectations, outcome);
  }
}

/// The cells of a swept analysis may read how the tournaments went.
void send_records(const scenario::Scenario& scenario, cluster::Coordinator& coordinator) {
  const auto has_sweep = [](const auto& item) { return item.sweep.has_value(); };
  if (std::ranges::none_of(scenario.analyses, has_sweep)) return;
  for (const auto& [name, known] : scenario.environment().tournaments) {
    coordinator.notify(
        Subject{Subject::Kind::record, name}.pack(),
        Packer().value(known.game ? detail::document_of(known.record) : Value()).bytes());
  }
}

void run_analyses(const scenario::Scenario& scenario, const Means& means, Outcome& outcome) {
  struct Slot {
    std::optional<results::Analysis> analysis;
    std::vector<std::string> warnings;
    std::string refusal;
  };
  const auto& items = scenario.analyses;
  if (items.empty()) return;
  const std::string label =
      items.size() == 1 ? items.front().name : counted(std::ssize(items), "analysis", "analyses");
  if (!scenario.file().empty()) scenario.context().log(Level::info, "working out " + label);
  Progress progress(scenario.context(), label, static_cast<double>(items.size()));
  std::vector<Slot> slots(items.size());
  scenario.context().pool.for_each(std::ssize(items), [&](std::int64_t index) {
    const scenario::AnalysisItem& item = items[static_cast<std::size_t>(index)];
    Slot& slot = slots[static_cast<std::size_t>(index)];
    try {
      slot.analysis = in_stage("analysis", item.name, [&] {
        return run_analysis(scenario, item, means, progress, slot.warnings);
      });
    } catch (const Refusal& refusal) {
      slot.refusal = refusal.what();
    }
  });
  for (std::size_t i = 0; i < slots.size(); ++i) {
    add_warnings(items[i].name, slots[i].warnings, outcome);
    if (slots[i].analysis) {
      note_unknown_paths(items[i].expectations, slots[i].analysis->expectations, outcome);
      outcome.results.analyses.push_back(std::move(*slots[i].analysis));
    } else {
      note_refusal(items[i], slots[i].refusal, outcome);
    }
  }
}

}  // namespace

bool Outcome::meets_expectations() const {
  const auto are_met = [](const auto& item) {
    return std::ranges::all_of(item.expectations, &results::Expectation::met);
  };
  return std::ranges::all_of(results.tournaments, are_met) &&
         std::ranges::all_of(results.analyses, are_met);
}

Outcome run_scenario(const LoadedScenario& loaded, const Means& means) {
  const scenario::Scenario& scenario = loaded.scenario();
  Outcome outcome{{}, config::Problems(scenario.file().string()), {}};
  outcome.results.title = scenario.title;
  outcome.results.about = scenario.about;
  outcome.results.seed = scenario.seed();
  outcome.results.version = version();
  run_tournaments(loaded, means, outcome);
  if (means.coordinator != nullptr) send_records(scenario, *means.coordinator);
  run_analyses(scenario, means, outcome);
  if (loaded.grading()) course::add_grades(*loaded.grading(), outcome.results, outcome.warnings);
  std::ranges::copy(outcome.warnings, std::back_inserter(outcome.results.warnings));
  return outcome;
}

}  // namespace agon::run
