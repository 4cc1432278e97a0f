#include "engine/run/grounds.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/hash.hpp"
#include "course/marks.hpp"

namespace agon::run {
namespace {

using course::Grounds;

std::string digest_of(const Value& value) { return sha256(value.to_json()).substr(0, 16); }

/// One graded tournament, as all its entrants meet it.
class Terms {
 public:
  Terms(const LoadedScenario& loaded, const std::string& name, const results::Run& run)
      : reader_(loaded.entries()), plan_(loaded.plan_called(name)) {
    const auto& played = *std::ranges::find(run.tournaments, name, &results::Tournament::name);
    Value opponents = Value::list();
    for (const tournament::Entrant& one : plan_.opponents) opponents.push(one.spec);
    for (const tournament::Entrant& one : plan_.entrants) {
      entrants_[one.name] = &one;
      field_ += one_way_seed(one.spec.to_json());
    }
    meets_rivals_ = plan_.format != tournament::Format::gauntlet ||
                    std::ranges::any_of(loaded.grading()->rules, [&](const course::Rule& rule) {
                      return rule.is_by_rank && rule.tournament == name;
                    });
    shared_ = {{"game " + name, {digest_of(played.game), "the game changed"}},
               {"opponents " + name, {digest_of(opponents), "other opponents"}},
               {"deals " + name, {concat(plan_.deals), "another number of deals"}},
               {"seed " + name, {digest_of(std::to_string(plan_.seed)), "another seed"}},
               {"settings " + name,
                {digest_of(Value::list({played.format, played.settings})),
                 "the tournament's format or limits changed"}}};
  }

  void add_play(const std::string& entrant, Grounds& grounds) const {
    if (!entrants_.contains(entrant)) return;
    const tournament::Entrant& own = *entrants_.at(entrant);
    grounds.of_play.insert(shared_.begin(), shared_.end());
    if (meets_rivals_)
      grounds.of_play["rivals " + plan_.name] = {rivals_of(own), "other entries changed"};
    if (!own.entry) {
      grounds.of_play["entry"] = {digest_of(own.spec), "another strategy"};
      return;
    }
    const entries::Reader::Amendments& amended = reader_.amendments_to(*own.entry);
    if (!amended.replacement.empty())
      grounds.arrival = "the hand-in was replaced by " + amended.replacement;
    grounds.of_play["entry"] = {amended.own_hash, grounds.arrival};
    grounds.of_play["provided " + plan_.name] = {amended.provided_hash,
                                                 "the provided files changed"};
    grounds.of_play["options " + plan_.name] = {digest_of(own.entry->options),
                                                "its options changed"};
  }

 private:
  /// A sum of hashes, so that neither the order nor a name matters.
  std::string rivals_of(const tournament::Entrant& own) const {
    return std::to_string(field_ - one_way_seed(own.spec.to_json()));
  }

  const entries::Reader& reader_;
  const tournament::Plan& plan_;
  std::map<std::string, const tournament::Entrant*> entrants_;
  bool meets_rivals_ = false;  ///< At a table, or in the ranking.
  std::uint64_t field_ = 0;
  Grounds::Named shared_;
};

Grounds::Ground adjustments_of(const course::Member& member) {
  const double points = member.adjusted(0);
  const bool is_set = std::ranges::any_of(member.adjustments, &course::Adjustment::sets_grade);
  std::vector<std::string> reasons;
  for (const course::Adjustment& adjustment : member.adjustments) {
    if (!adjustment.reason.empty()) reasons.push_back(adjustment.reason);
  }
  if (member.adjustments.empty()) return {concat(points), "an adjustment was taken back"};
  return {concat(is_set ? "=" : "", points),
          concat(is_set ? "an adjustment to " : "an adjustment of ", course::points_text(points),
                 reasons.empty() ? "" : ": ", joined(reasons))};
}

}  // namespace

std::vector<Grounds> grounds_of(const LoadedScenario& loaded, const results::Run& run) {
  const course::Grading& grading = *loaded.grading();
  std::map<std::string, Terms> tournaments;
  Value rules = Value::list();
  for (const course::Rule& rule : grading.rules) {
    tournaments.try_emplace(rule.tournament, loaded, rule.tournament, run);
    // The rank that a share stands for moves with the size of the class.
    rules.push(Value::list(
        {rule.tournament, rule.against, rule.from_share > 0 ? -rule.from_share : rule.from,
         rule.to_share > 0 ? -rule.to_share : rule.to, rule.points, rule.is_by_rank}));
  }
  const Grounds::Ground of_rules{digest_of(rules), "the rules changed"};
  std::vector<Grounds> all;
  for (const course::Marks& marks : course::marks_of(grading, run)) {
    Grounds shared{"", "", 0, "a new hand-in"};
    for (const auto& [name, terms] : tournaments) terms.add_play(marks.candidate->entrant, shared);
    for (const course::RuleScore& score : marks.scores) {
      shared.payoffs[concat(score.rule->tournament, "\n", score.rule->against)] =
          score.payoff ? Value(score.payoff->mean).to_json() : "";
      if (score.rule->is_by_rank)
        shared.payoffs["rank in " + score.rule->tournament] =
            score.place
                ? concat(score.place->rank, " of ",
                         score.rule->to_share + score.rule->from_share > 0 ? score.place->field : 0)
                : "";
    }
    shared.of_marking["rules"] = of_rules;
    for (std::size_t i = 0; i < marks.grades.size(); ++i) {
      const course::Member& member = marks.candidate->members[i];
      Grounds& own = all.emplace_back(shared);
      own.student = member.name;
      own.id = member.id;
      own.grade = marks.grades[i].grade;
      const Grounds::Ground adjustments = adjustments_of(member);
      own.of_marking["sum of adjustments"] = adjustments;
      if (marks.candidate->has_entry) continue;
      own.arrival = adjustments.change;
      own.of_play["entry"] = {"", "there is no entry"};
    }
  }
  return all;
}

}  // namespace agon::run
