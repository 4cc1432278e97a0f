#include "report/sentences.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>

#include "base/abridged.hpp"
#include "base/text.hpp"
#include "report/closeness.hpp"
#include "report/numbers.hpp"

namespace agon::report {
namespace {

using results::Standing;

std::string brief_list(const std::vector<std::string>& names) {
  return listed(abridged(names, 3, "others"));
}

/// " against weigh" in a gauntlet, and otherwise nothing.
std::string against_whom(const results::Tournament& tournament) {
  std::vector<std::string> opponents;
  for (const results::Entrant& one : tournament.entrants) {
    if (one.is_opponent) opponents.push_back(one.name);
  }
  return opponents.empty() ? "" : " against " + brief_list(opponents);
}

std::string lead_sentence(const results::Tournament& tournament, const Standing& leader) {
  const std::string payoff =
      "a mean payoff of " + estimate_text(leader.payoff) + against_whom(tournament);
  if (tournament.format == "knockout") {
    return concat(leader.entrant, " wins the knockout, with ", payoff, ".");
  }
  if (!leader.points) return concat(leader.entrant, " leads with ", payoff, ".");
  return concat(leader.entrant, " leads with ", rounded(*leader.points),
                *leader.points == 1 ? " point and " : " points and ", payoff, ".");
}

/// A wide interval further down may reach the leader's although the runner-up's does not.
std::string separation_sentence(const std::vector<const Standing*>& field, bool ranks_by_payoff,
                                std::int64_t deals) {
  const Standing& leader = *field[0];
  const Standing& next = *field[1];
  std::vector<std::string> close;
  std::vector<std::string> close_by_deal;
  for (const Standing* other : field) {
    const bool is_below = other->payoff.high < leader.payoff.low;
    if (other == &leader || is_below) continue;
    close.push_back(other->entrant);
    if (are_close(leader, *other, deals)) close_by_deal.push_back(other->entrant);
  }
  if (close.empty()) {
    return concat("The 95% intervals separate it from the next, ", next.entrant, ", at ",
                  estimate_text(next.payoff), ".");
  }
  if (!ranks_by_payoff) {
    return concat("The 95% intervals do not put its mean payoff above that of ", brief_list(close),
                  ".");
  }
  if (close_by_deal.empty()) {
    return concat("Its interval overlaps that of ", brief_list(close),
                  ", but compared deal by deal it is clearly ahead.");
  }
  if (close_by_deal != close) {
    return concat("Compared deal by deal, it is not clearly ahead of ", brief_list(close_by_deal),
                  ", so the lead may be luck.");
  }
  return concat("The 95% intervals do not separate it from ", brief_list(close),
                ", so the lead may be luck.");
}

std::string findings_verdict(const Findings& findings) {
  constexpr std::size_t most_figures = 3;
  if (!findings.conclusion.empty()) return findings.conclusion;
  std::vector<std::string> parts;
  for (const Figure& figure : figures_of(findings)) {
    if (parts.size() == most_figures) break;
    parts.push_back(figure.name + " is " + shortened(figure.text, 80));
  }
  return parts.empty() ? "" : listed(parts) + ".";
}

}  // namespace

std::string verdict(const results::Tournament& tournament) {
  if (tournament.standings.empty()) return findings_verdict(tournament.findings);
  std::vector<const Standing*> field;
  std::vector<std::string> leaders;
  for (const Standing& standing : tournament.standings) {
    if (!standing.problem.empty() || !std::isfinite(standing.payoff.mean)) continue;
    field.push_back(&standing);
    if (standing.rank == field.front()->rank) leaders.push_back(standing.entrant);
  }
  if (field.empty()) {
    return std::ranges::any_of(tournament.standings, &Standing::faulted_out)
               ? "Every entrant is out."
               : "No entrant could play.";
  }
  const Standing& leader = *field.front();
  if (field.size() == 1) {
    return concat(leader.entrant, " has a mean payoff of ", estimate_text(leader.payoff),
                  against_whom(tournament), ".");
  }
  const bool ranks_by_payoff = !leader.points && tournament.format != "knockout";
  if (leaders.size() > 1) {
    return brief_list(leaders) + " share first place" +
           (!ranks_by_payoff ? "."
                             : ", with a mean payoff of " + fixed(leader.payoff.mean, 3) +
                                   against_whom(tournament) + ".");
  }
  return lead_sentence(tournament, leader) + " " +
         separation_sentence(field, ranks_by_payoff, tournament.deals);
}

std::string verdict(const results::Analysis& analysis) {
  return findings_verdict(analysis.findings);
}

std::string grades_verdict(const std::vector<results::Grade>& grades) {
  if (grades.empty()) return "Nobody was graded.";
  double sum = 0;
  for (const results::Grade& grade : grades) sum += grade.grade;
  const auto [lowest, highest] = std::ranges::minmax_element(grades, {}, &results::Grade::grade);
  const auto borderline = std::ranges::count_if(grades, &results::Grade::is_borderline);
  return concat(counted(std::ssize(grades), "grade"), " from ",
                span_text(lowest->grade, highest->grade, 2), ", averaging ",
                fixed(sum / static_cast<double>(grades.size()), 2), "; ", borderline,
                " borderline.");
}

std::string seat_verdict(const results::Tournament& tournament) {
  const std::vector<Estimate>& seats = tournament.by_seat;
  if (seats.size() < 2) return "";
  const auto [worst, best] = std::ranges::minmax_element(seats, {}, &Estimate::mean);
  if (!(best->low > worst->high)) return "The 95% intervals show no effect of the seat.";
  return concat("The seat matters: seat ", best - seats.begin(), " averages ", fixed(best->mean, 3),
                ", and seat ", worst - seats.begin(), " only ", fixed(worst->mean, 3),
                ". Seats rotate, so this favours no entrant.");
}

std::string outline(const results::Tournament& tournament, bool with_parameters) {
  const Value& game = with_parameters ? tournament.game : tournament.game["type"];
  std::vector<std::string> parts{
      spec_text(game), replace_all(tournament.format, "_", " "),
      tournament.deals == 0 ? "deals swept" : counted(tournament.deals, "deal"),
      counted(tournament.matches, "match", "matches")};
  std::erase(parts, "");
  return joined(parts);
}

std::string repetition_notice(const results::Tournament& tournament) {
  if (tournament.repetitive_tables.empty()) return "";
  std::vector<std::string> tables;
  for (const auto& table : tournament.repetitive_tables) tables.push_back(joined(table, " v "));
  return concat("All deals were the same match at ", counted(std::ssize(tables), "table"), ": ",
                brief_list(tables),
                ". Nothing was left to chance there, so more deals add no evidence.");
}

std::string trouble_notice(const results::Tournament& tournament) {
  std::vector<std::string> broken, out, faulty, parts;
  for (const Standing& standing : tournament.standings) {
    if (standing.problem.empty() && standing.faults == 0) continue;
    (standing.problem.empty() ? faulty
     : standing.faulted_out   ? out
                              : broken)
        .push_back(standing.entrant);
  }
  if (!broken.empty()) parts.push_back(brief_list(broken) + " could not play");
  if (!out.empty()) parts.push_back(brief_list(out) + " went out for faults in most matches");
  if (!faulty.empty()) parts.push_back(brief_list(faulty) + " forfeited matches through faults");
  return parts.empty() ? "" : joined(parts, "; ") + ".";
}

const char* problem_name(const Standing& standing) {
  return standing.faulted_out ? "is out" : "could not play";
}

bool shows_ratings(const results::Tournament& tournament) {
  return tournament.is_about_winning &&
         std::ranges::any_of(tournament.standings,
                             [](const Standing& one) { return !std::isnan(one.rating.mean); });
}

std::vector<std::string> missed_expectations(const results::Run& run) {
  std::vector<std::string> sentences;
  const auto add = [&](const auto& part) {
    for (const results::Expectation& expectation : part.expectations) {
      if (expectation.met) continue;
      const Value& got = expectation.got;
      // Rounded, a near miss would read as the very value that was wanted.
      const bool is_real = got.kind() == Value::Kind::real;
      const std::string found = is_real ? got.to_string() : value_text(got);
      const std::string instead = got.is_null() ? ", but it has no value" : ", but it is " + found;
      // For an unknown path, what is wanted says so already.
      sentences.push_back(concat(part.name, ": expected ", expectation.path, " to be ",
                                 expectation.wanted, expectation.names_a_value ? instead : ""));
    }
  };
  std::ranges::for_each(run.tournaments, add);
  std::ranges::for_each(run.analyses, add);
  return sentences;
}

std::size_t count_expectations(const results::Run& run) {
  std::size_t count = 0;
  for (const auto& tournament : run.tournaments) count += tournament.expectations.size();
  for (const auto& analysis : run.analyses) count += analysis.expectations.size();
  return count;
}

const char* fault_name(results::Fault::Kind kind) {
  using enum results::Fault::Kind;
  switch (kind) {
    case crash: return "crash";
    case timeout: return "timeout";
    case illegal_move: return "illegal move";
    case memory: return "out of memory";
    case protocol: return "protocol error";
    case not_played: return "not played";
  }
  return "fault";
}

std::string seat_name(const results::MatchRecord& match, Seat seat) {
  if (seat < 0 || seat >= std::ssize(match.seats)) return concat("Seat ", seat);
  const std::string& name = match.seats[seat];
  return std::ranges::count(match.seats, name) == 1 ? name : concat(name, " (seat ", seat, ")");
}

std::string actor_name(const results::MatchRecord& match, const results::MatchRecord::Line& line) {
  return line.by_stand_in ? concat("stand-in (seat ", line.seat, ")") : seat_name(match, line.seat);
}

std::string secrecy(const results::MatchRecord& match, const results::MatchRecord::Line& line) {
  const Seats table = first_seats(static_cast<int>(match.seats.size()));
  if ((line.audience & table) == table) return "";
  std::vector<std::string> names;
  for (const Seat seat : EachSeat(line.audience & table)) {
    names.push_back(seat == line.seat ? actor_name(match, line) : seat_name(match, seat));
  }
  return names.empty() ? "seen by nobody" : "seen only by " + brief_list(names);
}

std::string payoffs_text(const results::MatchRecord& match) {
  std::vector<std::string> parts;
  for (Seat seat = 0; seat < std::ssize(match.payoffs); ++seat) {
    parts.push_back(concat(seat_name(match, seat), " ", match.payoffs[seat]));
  }
  return parts.empty() ? "" : "Payoffs: " + joined(parts);
}

}  // namespace agon::report
