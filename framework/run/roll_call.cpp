#include "run/roll_call.hpp"

#include <agon/words.hpp>
#include <map>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "entries/screen.hpp"
#include "report/cause.hpp"
#include "run/progress.hpp"
#include "scenario/entry_shelf.hpp"

namespace agon::run {
namespace {

struct Trial {
  const tournament::Plan* plan = nullptr;
  const tournament::Entrant* entrant = nullptr;
  std::string verdict{};  ///< A line for each thing amiss: a word, a tab and the cause.
};

std::string verdict_on(const tournament::Entrant& entrant, const tournament::Plan& plan) {
  if (!entrant.entry->problem.empty())
    return "broken\t" + replace_all(entrant.entry->problem, "\n", " ");
  const auto ready = entrant.prepare_entry();
  if (!ready->problem().empty()) return "broken\t" + report::cause_in_a_line(ready->problem());
  std::vector<entries::Opponent> opponents;
  for (const tournament::Entrant& opponent : plan.opponents) {
    if (opponent.strategy) opponents.push_back({opponent.strategy});
  }
  const int matches =
      opponents.size() > 1 ? entries::matches_to_repeat / 2 : entries::matches_to_repeat;
  const entries::Screening screening = entries::screen(*ready, plan.game, opponents, matches);
  std::string varying = entries::repeats(*ready, plan.game, screening, opponents, matches)
                            ? ""
                            : "erratic\tit does not repeat: the same deals gave other moves\n";
  if (screening.faults.empty()) return varying;
  return concat(varying, "faulty\tin ", screening.fault_count(), " of ",
                counted(screening.matches(), "trial match", "trial matches"), ": ",
                report::cause_in_a_line(screening.faults.front().fault.message));
}

void try_entry(Trial& trial, store::Store* store) {
  const entries::Limits& limits = trial.plan->limits;
  std::string opponents;
  for (const tournament::Entrant& each : trial.plan->opponents) opponents += each.identity;
  const std::string key =
      sha256(Value::list({"trial", trial.entrant->identity, opponents, trial.plan->game_identity,
                          limits.move_seconds, limits.match_seconds, limits.start_seconds,
                          limits.memory_mb})
                 .to_json());
  const auto known = store != nullptr ? store->find(store::Shelf::screenings, key) : std::nullopt;
  trial.verdict = known ? *known : verdict_on(*trial.entrant, *trial.plan);
  if (store != nullptr && !known) store->keep(store::Shelf::screenings, key, trial.verdict);
}

class RollList {
 public:
  void add(const std::string& word, const std::string& who, const std::string& why = {}) {
    lines_[word].insert(why.empty() ? who : concat(who, ": ", why));
  }

  std::string text(std::int64_t entries) const {
    std::vector<std::string> counts;
    std::string list;
    for (const char* word : {"missing", "late", "broken", "faulty", "erratic", "ignored"}) {
      if (!lines_.contains(word)) continue;
      counts.push_back(concat(lines_.at(word).size(), " ", word));
      for (const std::string& line : lines_.at(word)) {
        list += concat("  ", word, std::string(9 - std::string_view(word).size(), ' '), line, "\n");
      }
    }
    return concat(counted(entries, "entry", "entries"), " built and tried: ",
                  counts.empty() ? "none is missing, late or broken" : joined(counts), "\n", list);
  }

 private:
  std::map<std::string, std::set<std::string>> lines_;
};

}  // namespace

void RollCall::add_to(Outcome& outcome) const {
  for (results::Tournament& played : outcome.results.tournaments) {
    std::vector<std::string> names;
    for (const auto& [tournament, name] : unrepeatable) {
      if (tournament == played.name) names.push_back(name);
    }
    for (results::EntryRecord& record : played.entries) {
      record.repeats = !unrepeatable.contains({played.name, record.entrant});
    }
    if (names.empty()) continue;
    outcome.warnings.push_back(concat(
        played.name, ": ", listed(names), names.size() == 1 ? " does" : " do",
        " not repeat: the same deals gave other moves, so playing anew would give other figures"));
    outcome.results.warnings.push_back(outcome.warnings.back());
  }
}

RollCall roll_call(const scenario::Scenario& scenario, const Options& options) {
  std::vector<Trial> trials;
  std::set<std::string> names;
  for (const scenario::TournamentItem& item : scenario.tournaments) {
    if (!item.single) continue;
    for (const tournament::Entrant& entrant : item.single->plan.entrants) {
      if (!entrant.entry) continue;
      trials.push_back({&item.single->plan, &entrant});
      names.insert(entrant.name);
    }
  }
  if (trials.empty()) return {};
  Progress progress("trying the entries", static_cast<double>(trials.size()),
                    options.shows_progress);
  scenario.environment().pool.for_each(std::ssize(trials), [&](std::int64_t index) {
    try_entry(trials[static_cast<std::size_t>(index)], options.store);
    progress.advance(1);
  });

  RollCall roll;
  RollList list;
  for (const Trial& trial : trials) {
    if (trial.entrant->entry->student.is_late) list.add("late", trial.entrant->name);
    for (const std::string& line : split(trial.verdict, '\n')) {
      const auto tab = line.find('\t');
      if (tab == std::string::npos) continue;
      list.add(line.substr(0, tab), trial.entrant->name, line.substr(tab + 1));
      if (line.starts_with("erratic")) {
        roll.unrepeatable.emplace(trial.plan->name, trial.entrant->name);
      }
    }
  }
  if (scenario.grading) {
    for (const auto& absent : scenario.grading->missing())
      list.add("missing", concat(absent.name, " (", absent.id, ")"));
    for (const auto& candidate : scenario.grading->candidates) {
      if (candidate.student.is_late) list.add("late", candidate.entrant);
    }
  }
  for (const std::string& name : scenario.entries().empty_handed()) {
    if (!scenario.grading || !scenario.grading->lists(name))
      list.add("missing", name, "the folder is empty");
  }
  for (const std::string& line : scenario.entries().ignored()) list.add("ignored", line);
  roll.text = list.text(std::ssize(names));
  return roll;
}

}  // namespace agon::run
