#include "course/feedback_page.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "report/html/page.hpp"
#include "report/html/table.hpp"
#include "report/numbers.hpp"
#include "report/svg/axis.hpp"

namespace agon::course {
namespace {

using report::Markup;
using report::tag;
using results::EntryRecord;

std::string rule_in_words(const Rule& rule) {
  if (rule.is_by_rank) {
    return rule.from == rule.to
               ? concat("all for rank ", rule.to, rule.to > 1 ? " or better" : "", ", else none")
               : concat("none at rank ", rule.from, ", rising evenly to all at rank ", rule.to);
  }
  if (rule.from == rule.to) return concat("all from ", rule.to, ", else none");
  return concat("none up to ", rule.from, ", rising evenly to all at ", rule.to);
}

std::string figure_in_words(const RuleScore& score) {
  if (!score.payoff) return "did not play";
  if (!score.rule->is_by_rank) return "mean payoff " + report::estimate_text(*score.payoff);
  if (!score.place) return "no rank, since it is out";
  const Place& place = *score.place;
  return concat(
      "rank ", place.in_words(),
      place.best == place.worst ? "" : concat(" (", place.best, " to ", place.worst, ")"));
}

Markup grade_section(const Marks& marks, const Grading& grading) {
  Table table{.name = "grade",
              .title = "Points by rule",
              .columns = {"result", "yours (95% interval)", "rule", "points"}};
  for (const RuleScore& score : marks.scores) {
    table.rows.push_back(
        {rule_name(*score.rule, grading), figure_in_words(score),
         rule_in_words(score.place ? score.rule->among(score.place->field) : *score.rule),
         concat(points_text(score.points.mean), " of ", points_text(score.rule->points))});
  }
  Markup section = tag("h2", "How the grade came about") + report::table_html(table);
  if (std::ranges::any_of(grading.rules, &Rule::is_by_rank)) {
    section += tag("p.aside",
                   "A rank is a place among all entrants, the course's own included. Those who tie "
                   "all get the better rank. Ranks in brackets are those that other deals might "
                   "have given you; they move no points.");
  }
  const std::vector<Member>& members = marks.candidate->members;
  if (members.size() == 1) {
    for (const Adjustment& one : members.front().adjustments) section += tag("p", one.in_words());
  } else {
    section += tag("p",
                   "These are the team's points. Any adjustment for one member is in that member's "
                   "grade alone.");
  }
  return section;
}

Markup opponents_table(const results::Tournament& tournament, const std::string& entrant) {
  std::set<std::string_view> classmates;
  for (const EntryRecord& record : tournament.entries) classmates.insert(record.entrant);
  for (const results::Entrant& one : tournament.entrants) {
    if (one.is_opponent) classmates.erase(one.name);
  }
  std::vector<results::HeadToHead> shown;
  for (const results::HeadToHead& pair : tournament.head_to_head) {
    if (pair.entrant != entrant) continue;
    if (pair.opponent == entrant)
      shown.push_back({entrant, "a copy of itself", pair.payoff, pair.matches});
    if (!classmates.contains(pair.opponent)) shown.push_back(pair);
  }
  const auto standing =
      std::ranges::find(tournament.standings, entrant, &results::Standing::entrant);
  if (standing != tournament.standings.end())
    shown.push_back({entrant, "all opponents", standing->payoff, standing->matches});
  // Chances keep their whole range; other payoffs' bounds may be far from any mean.
  report::Extent track{.low = 0, .high = tournament.payoff_is_win_chance ? 1.0 : 0.0};
  for (const results::HeadToHead& row : shown) {
    for (const double end : {row.payoff.low, row.payoff.mean, row.payoff.high}) track.include(end);
  }
  Markup rows;
  for (const results::HeadToHead& row : shown) {
    rows += tag("tr", tag("td", row.opponent) + tag("td.number", grouped(row.matches)) +
                          tag("td.number", report::estimate_text(row.payoff)) +
                          tag("td", report::interval_bar(row.payoff, track.low, track.high)));
  }
  return report::table_of(tag("th", "against") + tag("th.number", "matches") +
                              tag("th.number", "mean payoff (95% interval)") + tag("th", ""),
                          rows);
}

/// The entry's own row of the game's measures.
Markup measures_section(const results::Tournament& tournament, const std::string& entrant) {
  const Table* all = tournament.findings.find_table("measures");
  if (all == nullptr) return {};
  Table own{.name = all->name, .title = "How your bot played", .columns = all->columns};
  std::ranges::copy_if(all->rows, std::back_inserter(own.rows),
                       [&](const std::vector<Value>& row) { return row.front() == entrant; });
  return own.rows.empty() ? Markup() : report::table_html(own);
}

Markup faults_section(const EntryRecord& record) {
  if (record.faults.empty()) return tag("p", "Your bot had no faults.");
  Markup section =
      tag("h3", "Faults") + tag("p", "A crash, a timeout or an illegal move forfeits that match.");
  for (const EntryRecord::FaultCase& one : record.faults) {
    section += report::fault_html(one);
    if (one.fault.question.empty()) continue;
    section += report::tucked_away(
        "Reproduce it", tag("p",
                            "Save the text below as question.json beside your bot and agon_bot.py "
                            "from the course's kit, and run " +
                                tag("code", "python3 agon_bot.py bot.py question.json") +
                                ". For a bot in another language, feed it the output of " +
                                tag("code", "python3 agon_bot.py --lines question.json") + ".") +
                            report::preformatted(one.fault.question, 1'000'000));
  }
  return section;
}

Markup quality_section(const EntryRecord::MoveQuality& quality) {
  if (quality.decisions == 0) return {};
  Markup section = tag("h3", "Your moves beside perfect play") +
                   tag("p", concat("Of ", counted(quality.decisions, "decision"),
                                   " at which some moves were better than others, ",
                                   "your bot found a best move in ", grouped(quality.best), " (",
                                   percent(static_cast<double>(quality.best) /
                                           static_cast<double>(quality.decisions)),
                                   ")."));
  for (const EntryRecord::Mistake& mistake : quality.costliest) {
    section += report::preformatted(mistake.position) +
               tag("p", "Here it played " + tag("code", mistake.played) + ", but " +
                            tag("code", mistake.better) +
                            concat(" is worth ", report::rounded(mistake.cost),
                                   " more against perfect play."));
  }
  return section;
}

Markup tournament_section(const results::Tournament& tournament, const EntryRecord& record,
                          int& matches_shown) {
  Markup section =
      tag("h2", concat("The tournament “", tournament.name, "”")) +
      tag("p", concat(report::spec_text(tournament.game), ", ", counted(tournament.deals, "deal"),
                      " at each table, each deal played from every seat."));
  if (record.problem.empty())
    section += opponents_table(tournament, record.entrant) +
               measures_section(tournament, record.entrant) + faults_section(record);
  if (!record.repeats) {
    section += tag("h3", "Your bot does not repeat") + tag("p", results::advice_on_repeating);
  }
  if (record.quality) section += quality_section(*record.quality);
  if (!record.lost_matches.empty()) section += tag("h3", "Some matches that you lost");
  for (const results::MatchRecord& match : record.lost_matches) {
    section += report::tucked_away(concat("Deal ", match.deal, ": ", listed(match.seats)),
                                   report::match_html(match, {concat("m", ++matches_shown)}));
  }
  if (!record.log.empty()) {
    section +=
        report::tucked_away("The start of what your bot printed", report::preformatted(record.log));
  }
  return section + tag("p", "The hash of your entry as it was played: " +
                                tag("code", record.hash.substr(0, 16)));
}

}  // namespace

std::string feedback_page(const Marks& marks, const Grading& grading, const results::Run& run,
                          const std::string& alias) {
  const Candidate& candidate = *marks.candidate;
  const double points = marks.grades.size() == 1 ? marks.grades.front().grade : marks.earned();

  const std::string title = "Feedback for " + candidate.entrant;
  Markup body = tag("h1", title) + report::paragraphs(run.title) +
                tag("p", tag("b", concat(points_text(points), " of ",
                                         points_text(grading.full_points()), " points")));
  if (!alias.empty())
    body += tag("p", "In the published standings you are " + tag("b", alias) + ".");
  if (candidate.is_starter) body += tag("p", "You handed in the starter, unchanged.");
  if (!candidate.has_entry) {
    body += tag("p", "You handed in no entry.");
  } else if (marks.faulted_out) {
    body += report::notice(
        report::Tone::failure, "Your entry is listed last",
        {concat(marks.earned() > 0 ? "It keeps the points that its payoffs earned, but "
                                   : "That is because ",
                marks.problem, ".")});
  } else if (!marks.problem.empty()) {
    body +=
        report::notice(report::Tone::failure, "Your entry could not play", {"The cause follows."}) +
        report::preformatted(marks.problem);
  }
  body += grade_section(marks, grading);
  int matches_shown = 0;
  for (const results::Tournament& tournament : run.tournaments) {
    const auto record =
        std::ranges::find(tournament.entries, candidate.entrant, &EntryRecord::entrant);
    if (record == tournament.entries.end()) continue;
    body += tournament_section(tournament, *record, matches_shown);
  }
  return report::page(title, body);
}

}  // namespace agon::course
