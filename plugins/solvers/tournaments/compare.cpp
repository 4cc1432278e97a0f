#include "compare.hpp"

#include <agon/detail/luck.hpp>
#include <cmath>

#include "entrants.hpp"

namespace agon::solvers {
namespace {

/// The deals with which a true difference of this size gets a verdict four times in five.
/// Nothing if there is no difference, or only one deal to go by.
std::optional<std::int64_t> deals_for_verdict(const Estimate& difference, std::int64_t deals,
                                              double range) {
  constexpr double normal_80_percent = 0.8416;
  constexpr double beyond_reach = 1e18;
  const double size = std::abs(difference.mean);
  if (size > 0 && difference.low == difference.high) return 1;
  const double errors = (student_t_975(Tally::bucket_count - 1) + normal_80_percent) *
                        difference.standard_error / size;
  // As in `Tally::estimate`, deals that all agree leave room for one as bad as the range allows.
  const double needed = difference.standard_error > 0
                            ? errors * errors * static_cast<double>(deals)
                            : std::log(0.025) / std::log1p(-size / (range + size));
  if (size == 0 || !(needed < beyond_reach)) return std::nullopt;
  return static_cast<std::int64_t>(std::ceil(std::max(needed, 2.0)));
}

bool met_the_same_others(const TournamentRecord& record, std::size_t a, std::size_t b) {
  // A very large field's record does not say who met whom.
  for (std::size_t other = 0; other < record.entrants[a].against.size(); ++other) {
    if (other == a || other == b) continue;
    if (std::isnan(record.entrants[a].against.at(other)) !=
        std::isnan(record.entrants[b].against.at(other))) {
      return false;
    }
  }
  return true;
}

std::string conclusion(const std::string& a, const std::string& b, const Estimate& difference,
                       std::int64_t deals, std::optional<std::int64_t> needed) {
  const bool a_leads = difference.mean >= 0;
  const std::string& leader = a_leads ? a : b;
  const std::string lead = concat(
      decimal(std::abs(difference.mean)), " a match more than ", a_leads ? b : a, " (",
      decimal(a_leads ? difference.low : -difference.high), " to ",
      decimal(a_leads ? difference.high : -difference.low), ") over ", counted(deals, "deal"), ".");
  if (difference.low > 0 || difference.high < 0)
    return concat(leader, " is better: it gets ", lead);
  return concat(
      "Undecided: ", leader, " gets ", lead,
      needed ? concat(" If that lead is real, about ", counted(*needed, "deal"), " would show it.")
             : "");
}

}  // namespace

Compare::Compare(Params& params)
    : tournament_(tournament_parameter(params)),
      a_(params.required("a", Shape::text(), "One entrant, by name")),
      b_(params.required("b", Shape::text(), "The other")) {}

void Compare::prepare(Lab& lab) const {
  const TournamentRecord record = lab.tournament(tournament_);
  if (find_entrant(record, tournament_, a_.as_text()) ==
      find_entrant(record, tournament_, b_.as_text())) {
    throw Refusal("a and b are the same entrant; name two");
  }
}

void Compare::run(Lab& lab, Findings& findings) const {
  const TournamentRecord record = lab.tournament(tournament_);
  const std::size_t a = find_entrant(record, tournament_, a_.as_text());
  const std::size_t b = find_entrant(record, tournament_, b_.as_text());
  for (const std::size_t index : {a, b}) {
    if (record.entrants[index].payoff.count() > 0) continue;
    throw Refusal(concat(record.entrants[index].name, " has no results in tournament ", tournament_,
                         "; compare two entrants of its standings"));
  }
  const std::string& a_name = record.entrants[a].name;
  const std::string& b_name = record.entrants[b].name;
  const AnyGame game = lab.tournament_game(tournament_);
  const double range =
      game.info().highest_payoff.to_double() - game.info().lowest_payoff.to_double();
  Estimate difference = estimate_difference(record.entrants[a].payoff, record.entrants[b].payoff,
                                            record.deals, range);
  if (!record.entrants[a].drew_luck && !record.entrants[b].drew_luck) {
    difference = detail::without_luck(difference);
  }
  const std::optional<std::int64_t> needed = deals_for_verdict(difference, record.deals, range);

  findings.conclude(conclusion(a_name, b_name, difference, record.deals, needed));
  findings.value("difference", difference.mean,
                 concat("Mean payoff of ", a_name, " less that of ", b_name));
  findings.value("low", difference.low, "The lower end of its 95% interval, paired by deal");
  findings.value("high", difference.high, "The upper end");
  findings.value("verdict", difference.low > 0 ? "a" : (difference.high < 0 ? "b" : "undecided"),
                 concat("Which is better: a is ", a_name, ", b is ", b_name));
  findings.value("deals_needed", needed,
                 "Deals with which a difference of this size gets a verdict four times in five");
  if (!met_the_same_others(record, a, b)) {
    findings.note(
        "The two did not meet the same opponents, so the difference reflects their draw as well. "
        "A round robin, or a gauntlet with both as entrants, compares like with like.");
  }
}

}  // namespace agon::solvers
