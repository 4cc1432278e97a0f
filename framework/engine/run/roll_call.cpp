#include "engine/run/roll_call.hpp"

#include <agon/words.hpp>
#include <set>

#include "base/hash.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "course/marks.hpp"
#include "entries/reader.hpp"
#include "report/cause.hpp"
#include "tournament/trial.hpp"

namespace agon::run {
namespace {

struct Candidate {
  const tournament::Plan* plan = nullptr;
  const tournament::Entrant* entrant = nullptr;
  std::string verdict{};  ///< A line for each thing amiss: a word, a tab and the cause.
};

std::string verdict_on(const tournament::Entrant& entrant, const tournament::Plan& plan,
                       const Stop& stop) {
  if (!entrant.entry->problem.empty())
    return "broken\t" + replace_all(entrant.entry->problem, "\n", " ");
  const auto ready = entrant.prepare_entry();
  if (!ready->problem().empty()) return "broken\t" + report::cause_in_a_line(ready->problem());
  std::vector<tournament::Entrant> opponents = plan.opponents;
  std::erase_if(opponents, [](const tournament::Entrant& one) { return !one.strategy; });
  const int matches = tournament::matches_to_repeat / (opponents.size() > 1 ? 2 : 1);
  const auto play = [&] {
    return tournament::try_entry(entrant, plan.game, opponents, matches, stop);
  };
  const results::Trial trial = play();
  std::string varying = trial.courses.empty() || tournament::agree(trial, play())
                            ? ""
                            : "erratic\tit does not repeat: the same deals gave other moves\n";
  if (trial.faults.empty()) return varying;
  return concat(varying, "faulty\tin ", trial.fault_count(), " of ",
                counted(trial.matches(), "trial match", "trial matches"), ": ",
                report::cause_in_a_line(trial.faults.front().fault.message));
}

void judge(Candidate& candidate, store::Store* store, const Stop& stop) {
  const entries::Limits& limits = candidate.plan->limits;
  std::string opponents;
  for (const tournament::Entrant& each : candidate.plan->opponents) opponents += each.identity;
  const std::string key =
      sha256(Value::list({"trial", candidate.entrant->identity, opponents,
                          candidate.plan->game_identity, limits.move_seconds, limits.match_seconds,
                          limits.start_seconds, limits.memory_mb})
                 .to_json());
  const auto known = store != nullptr ? store->find(store::Section::screenings, key) : std::nullopt;
  candidate.verdict = known ? *known : verdict_on(*candidate.entrant, *candidate.plan, stop);
  if (store != nullptr && !known) store->keep(store::Section::screenings, key, candidate.verdict);
}

}  // namespace

void note_unrepeatable(const results::RollCall& roll, Outcome& outcome) {
  for (results::Tournament& played : outcome.results.tournaments) {
    std::vector<std::string> names;
    for (const auto& [tournament, name] : roll.unrepeatable) {
      if (tournament == played.name) names.push_back(name);
    }
    for (results::EntryRecord& record : played.entries) {
      record.repeats = !roll.unrepeatable.contains({played.name, record.entrant});
    }
    if (names.empty()) continue;
    outcome.warnings.push_back(concat(
        played.name, ": ", listed(names), names.size() == 1 ? " does" : " do",
        " not repeat: the same deals gave other moves, so playing anew would give other figures"));
    outcome.results.warnings.push_back(outcome.warnings.back());
  }
}

results::RollCall roll_call(const LoadedScenario& loaded, store::Store* store) {
  const scenario::Scenario& scenario = loaded.scenario();
  std::vector<Candidate> candidates;
  std::set<std::string> names;
  for (const scenario::TournamentItem& item : scenario.tournaments) {
    if (!item.single) continue;
    for (const tournament::Entrant& entrant : item.single->plan.entrants) {
      if (!entrant.entry) continue;
      candidates.push_back({&item.single->plan, &entrant});
      names.insert(entrant.name);
    }
  }
  if (candidates.empty()) return {};
  Progress progress(scenario.context(), "trying the entries",
                    static_cast<double>(candidates.size()));
  scenario.context().pool.for_each(std::ssize(candidates), [&](std::int64_t index) {
    judge(candidates[static_cast<std::size_t>(index)], store, scenario.context().stop);
    progress.advance(1);
  });

  results::RollCall roll{std::ssize(names), {}, {}};
  for (const Candidate& candidate : candidates) {
    if (candidate.entrant->entry->student.is_late)
      roll.remarks.insert({"late", candidate.entrant->name});
    for (const std::string& line : split(candidate.verdict, '\n')) {
      const auto tab = line.find('\t');
      if (tab == std::string::npos) continue;
      roll.remarks.insert({line.substr(0, tab), candidate.entrant->name, line.substr(tab + 1)});
      if (line.starts_with("erratic")) {
        roll.unrepeatable.emplace(candidate.plan->name, candidate.entrant->name);
      }
    }
  }
  if (loaded.grading()) {
    for (const std::string& warning : course::warnings_before_play(
             *loaded.grading(),
             [&](const std::string& name) -> const auto& { return loaded.plan_called(name); }))
      roll.remarks.insert({"warning", "", warning});
    for (const auto& absent : loaded.grading()->missing())
      roll.remarks.insert({"missing", concat(absent.name, " (", absent.id, ")")});
    for (const auto& candidate : loaded.grading()->candidates) {
      if (candidate.student.is_late) roll.remarks.insert({"late", candidate.entrant});
    }
  }
  for (const results::RollCall::Remark& remark : loaded.entries().remarks()) {
    if (remark.word != "missing" || !loaded.grading() || !loaded.grading()->lists(remark.who))
      roll.remarks.insert(remark);
  }
  return roll;
}

}  // namespace agon::run
