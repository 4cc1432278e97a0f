#include "course/marks.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <map>

#include "base/abridged.hpp"
#include "report/closeness.hpp"

namespace agon::course {
namespace {

constexpr std::size_t most_students_named = 8;

/// Luck matters when a typical grade's interval is this wide.
void warn_of_luck(double width, std::string_view verb, const Grading& grading,
                  std::vector<std::string>& warnings) {
  constexpr double tolerable_share = 0.15;
  if (width <= tolerable_share * grading.full_points()) return;
  warnings.push_back(
      concat("with so few deals, luck moves the marks: a grade's 95% interval ", verb, " ",
             points_text(width), " of ", points_text(grading.full_points()),
             " points wide; four times the deals would halve each payoff's interval"));
}

std::vector<std::string> warnings_on_the_class(const Grading& grading) {
  std::vector<std::string> warnings = grading.warnings;
  for (const Participant& absent : grading.missing()) {
    if (absent.grade.empty() || absent.is_excused()) continue;
    warnings.push_back(concat(absent.name.empty() ? absent.id : absent.name,
                              " has no entry, but keeps the grade ", absent.grade,
                              " that the worksheet came with"));
  }
  std::vector<std::string> starters;
  for (const Candidate& candidate : grading.candidates) {
    if (candidate.is_starter) starters.push_back(candidate.entrant);
  }
  if (!starters.empty()) {
    warnings.push_back(listed(abridged(starters, most_students_named)) +
                       " handed in the untouched starter");
  }
  return warnings;
}

/// What a rule needs of its tournament, by entrant.
struct RuleResults {
  const results::Tournament* tournament = nullptr;
  std::map<std::string_view, const results::Standing*> standings;
  std::map<std::string_view, Estimate> payoffs;
};

RuleResults results_for(const Rule& rule, const results::Run& run) {
  const auto& tournament =
      *std::ranges::find(run.tournaments, rule.tournament, &results::Tournament::name);
  RuleResults found;
  found.tournament = &tournament;
  for (const results::Standing& standing : tournament.standings) {
    found.standings[standing.entrant] = &standing;
    if (rule.against.empty()) found.payoffs[standing.entrant] = standing.payoff;
  }
  for (const results::HeadToHead& pair : tournament.head_to_head) {
    if (pair.opponent == rule.against) found.payoffs[pair.entrant] = pair.payoff;
  }
  return found;
}

RuleScore score_of(const Rule& rule, const Estimate& payoff) {
  const Estimate points{rule.points_for(payoff.mean), rule.points_for(payoff.low),
                        rule.points_for(payoff.high)};
  return {&rule, payoff, points, rule.from == rule.to && points.low != points.high};
}

Place place_of(const results::Standing& own, const results::Tournament& tournament) {
  const bool ranks_by_payoff = !own.points && tournament.format != "knockout";
  Place place{own.rank, own.rank, own.rank};
  for (const results::Standing& other : tournament.standings) {
    if (!other.problem.empty()) continue;
    ++place.field;
    if (&other == &own) continue;
    place.sharers += other.rank == own.rank ? 1 : 0;
    if (!ranks_by_payoff || !report::are_close(own, other, tournament.deals)) continue;
    other.rank < own.rank ? --place.best : ++place.worst;
  }
  return place;
}

/// An entry that is out is only listed last, and has no rank to be paid for.
RuleScore score_by_rank(const Rule& rule, const results::Standing& own,
                        const results::Tournament& tournament) {
  if (!own.problem.empty()) return {&rule, own.payoff, {}, false};
  const Place place = place_of(own, tournament);
  const Rule scale = rule.among(place.field);
  const Estimate points{scale.points_for(place.rank), scale.points_for(place.worst),
                        scale.points_for(place.best)};
  return {&rule, own.payoff, points, scale.from == scale.to && points.low != points.high, place};
}

results::Grade grade_of(const Marks& marks, const Member& member, const Grading& grading) {
  results::Grade grade{marks.candidate->entrant, member.id};
  for (const RuleScore& score : marks.scores) {
    grade.grade += score.points.mean;
    grade.low += score.points.low;
    grade.high += score.points.high;
    grade.is_borderline = grade.is_borderline || score.is_borderline;
  }
  if (std::ranges::any_of(member.adjustments, &Adjustment::sets_grade)) grade.is_borderline = false;
  double highest =
      member.participant ? grading.worksheet->highest_grade_for(*member.participant) : HUGE_VAL;
  // Rules that are worth more than the assignment are on another scale, which a cap would hide.
  if (rounded_to(grading.full_points(), 2) > highest) highest = HUGE_VAL;
  for (double* points : {&grade.grade, &grade.low, &grade.high})
    *points = std::max(0.0, std::min(highest, rounded_to(member.adjusted(*points), 2)));
  return grade;
}

}  // namespace

std::string Place::in_words() const {
  return concat(rank, " of ", field,
                sharers == 0 ? "" : ", shared with " + counted(sharers, "other"));
}

double Marks::earned() const {
  double points = 0;
  for (const RuleScore& score : scores) points += score.points.mean;
  return points;
}

double rounded_to(double number, int places) {
  const double scale = std::pow(10, places);
  return std::round(number * scale) / scale;
}

std::string rule_name(const Rule& rule, const Grading& grading) {
  const bool has_one_tournament = std::ranges::all_of(
      grading.rules, [&](const Rule& other) { return other.tournament == rule.tournament; });
  if (rule.is_by_rank) return "by rank in " + rule.tournament;
  if (rule.against.empty()) return "in " + rule.tournament;
  return concat("against ", rule.against, has_one_tournament ? "" : " in " + rule.tournament);
}

std::vector<Marks> marks_of(const Grading& grading, const results::Run& run) {
  std::vector<RuleResults> by_rule;
  for (const Rule& rule : grading.rules) by_rule.push_back(results_for(rule, run));
  std::vector<Marks> all;
  for (const Candidate& candidate : grading.candidates) {
    Marks& marks = all.emplace_back();
    marks.candidate = &candidate;
    if (!candidate.has_entry) marks.problem = "no entry";
    std::map<std::string_view, std::int64_t> faults_by_tournament;
    for (std::size_t i = 0; i < by_rule.size(); ++i) {
      const Rule& rule = grading.rules[i];
      const auto standing = by_rule[i].standings.find(candidate.entrant);
      const auto payoff = by_rule[i].payoffs.find(candidate.entrant);
      bool has_played = candidate.has_entry && standing != by_rule[i].standings.end();
      if (has_played) {
        faults_by_tournament[rule.tournament] = standing->second->faults;
        const results::Standing& own = *standing->second;
        if (!own.problem.empty() && (marks.problem.empty() || marks.faulted_out)) {
          marks.problem = own.problem;
          marks.faulted_out = own.faulted_out;
        }
        has_played = (own.problem.empty() || own.faulted_out) && payoff != by_rule[i].payoffs.end();
      }
      if (!has_played) {
        marks.scores.push_back({&rule, {}, {}, false});
      } else if (rule.is_by_rank) {
        marks.scores.push_back(score_by_rank(rule, *standing->second, *by_rule[i].tournament));
      } else {
        marks.scores.push_back(score_of(rule, payoff->second));
      }
    }
    for (const auto& [tournament, faults] : faults_by_tournament) marks.faults += faults;
    for (const Member& member : candidate.members)
      marks.grades.push_back(grade_of(marks, member, grading));
  }
  return all;
}

std::vector<std::string> warnings_before_play(const Grading& grading,
                                              const PlanCalled& plan_called) {
  double width = 0;
  for (const Rule& rule : grading.rules) {
    const tournament::Plan& plan = plan_called(rule.tournament);
    const GameInfo& game = plan.game.info();
    // Only wins and losses have a spread that is known beforehand.
    if (rule.is_by_rank || rule.from == rule.to || plan.opponents.empty() ||
        game.lowest_payoff != 0 || game.highest_payoff != 1)
      continue;
    const double middle = std::max(0.0, (rule.from + rule.to) / 2);
    const double matches = static_cast<double>(plan.deals) * game.sides() *
                           static_cast<double>(rule.against.empty() ? plan.opponents.size() : 1);
    const double reach = 1.96 * std::sqrt(middle * (1 - middle) / matches);
    width += rule.points_for(middle + reach) - rule.points_for(middle - reach);
  }
  std::vector<std::string> warnings = warnings_on_the_class(grading);
  warn_of_luck(width, "may be", grading, warnings);
  return warnings;
}

std::vector<std::string> grading_warnings(const Grading& grading, const std::vector<Marks>& marks,
                                          const results::Run& run) {
  std::vector<std::string> warnings = warnings_on_the_class(grading);
  if (run.seed) {
    warnings.emplace_back(
        "grades come from an open seed, from which a bot can work out what is hidden; "
        "without `seed` and --seed, the final gets a secret one");
  }
  std::vector<std::string> borderline;
  std::vector<std::string> too_high;
  std::map<std::string, std::vector<std::string>> not_entered;
  double widths = 0;
  int players = 0;
  for (const Marks& one : marks) {
    if (one.grades.front().is_borderline) borderline.push_back(one.candidate->entrant);
    if (one.problem.empty()) {
      widths += one.grades.front().high - one.grades.front().low;
      ++players;
    }
    for (std::size_t i = 0; i < one.grades.size(); ++i) {
      const Member& member = one.candidate->members[i];
      if (!member.participant) continue;
      const double grade = one.grades[i].grade;
      if (const std::string why = grading.why_not_entered(member, grade); !why.empty()) {
        not_entered[why].push_back(concat(member.name, " (", points_text(grade), ")"));
      } else if (grade > member.participant->highest_grade.value_or(HUGE_VAL)) {
        too_high.push_back(member.name);
      }
    }
  }
  warn_of_luck(widths / std::max(1, players), "is on average", grading, warnings);
  if (!borderline.empty()) {
    warnings.push_back(concat("the interval straddles a threshold for ",
                              listed(abridged(borderline, most_students_named)),
                              "; see grades.csv"));
  }
  if (!too_high.empty()) {
    warnings.push_back(concat("the grade is above the points possible for ",
                              listed(abridged(too_high, most_students_named))));
  }
  for (const auto& [why, names] : not_entered) {
    warnings.push_back(concat("the grade of ", listed(abridged(names, most_students_named)),
                              " is not entered on ", grading.worksheet_name, ": ", why,
                              "; see grades.csv"));
  }
  return warnings;
}

}  // namespace agon::course
