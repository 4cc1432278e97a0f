// A tournament on the page: standings, head to head, seats and sample matches.
#include <agon/words.hpp>
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "report/html/page.hpp"
#include "report/html/sections.hpp"
#include "report/html/table.hpp"
#include "report/numbers.hpp"
#include "report/overview.hpp"
#include "report/sentences.hpp"
#include "report/svg/axis.hpp"
#include "report/svg/palette.hpp"

namespace agon::report {
namespace {

using results::Standing;
using results::Tournament;

// Limit (Report): standings: entrants in sight, of a large field
constexpr std::size_t most_rows_in_sight = 30;
// Limit (Report): standings: entrants
constexpr std::size_t most_rows_on_the_page = 2048;
// Limit (Report): head to head: opponents in a table; more make a heat map
constexpr std::size_t most_opponents_in_a_table = 14;
constexpr std::size_t most_open_sample_lines = 40;

/// The first rows, and the rest tucked away.
Markup long_table(const Markup& headings, const std::vector<Markup>& rows, std::size_t all_rows,
                  const char* style) {
  const std::size_t in_sight =
      rows.size() > most_rows_in_sight + 10 ? most_rows_in_sight : rows.size();
  Markup first, rest;
  for (std::size_t i = 0; i < rows.size(); ++i) (i < in_sight ? first : rest) += rows[i];
  Markup html = table_of(headings, first, style);
  if (!rest.empty()) {
    const std::string summary = "The next " + counted(std::ssize(rows) - in_sight, "entrant");
    html += tag("div.printed", tucked_away(summary, table_of(headings, rest, style)));
  }
  if (rows.size() < all_rows) {
    html += tag("p.aside", concat("The other ", all_rows - rows.size(), " are in the CSV file."));
  }
  return html;
}

Markup heading(const char* text, const Findings& overview, const char* table,
               const PageContext& context) {
  return tag("h3", concat(text, " ") +
                       file_link(context.attachments.link(overview.find_table(table)), "CSV"));
}

/// The ends of the track that interval bars are drawn on.
struct Track {
  double low = 0;
  double high = 1;

  /// Chances keep their whole range; other payoffs' bounds may be far from any mean.
  Track(const Tournament& tournament, const std::vector<Estimate>& estimates) {
    if (tournament.payoff_is_win_chance) return;
    Extent extent;
    for (const Estimate& estimate : estimates) {
      for (const double end : {estimate.mean, estimate.low, estimate.high}) extent.include(end);
    }
    const Axis axis = Axis::numeric(extent, false, Axis::Ends::round);
    low = axis.low();
    high = axis.high();
  }

  Markup headings() const {
    return tag("th", "Mean payoff") +
           tag("th.track", tag("div", tag("span", rounded(low)) + tag("span", rounded(high)))) +
           tag("th.extra", "95% interval");
  }

  Markup cells(const Estimate& payoff) const {
    const std::string interval = std::isnan(payoff.mean) ? "" : span_text(payoff.low, payoff.high);
    return tag("td", tag("b", fixed(payoff.mean, 3)) + tag("small.instead", interval)) +
           tag("td.track", interval_bar(payoff, low, high)) + tag("td.extra aside", interval);
  }
};

Markup standings_html(const Tournament& tournament, const PageContext& context) {
  const std::vector<Standing>& standings = tournament.standings;
  const bool has_points = standings.front().points.has_value();
  const bool has_draws = std::ranges::any_of(standings, [](auto& s) { return s.draws != 0; });
  const bool has_faults = std::ranges::any_of(standings, [](auto& s) { return s.faults != 0; });
  const bool has_ratings = shows_ratings(tournament);
  std::vector<Estimate> payoffs;
  for (const Standing& standing : standings) payoffs.push_back(standing.payoff);
  const Track track(tournament, payoffs);
  const auto only_if = [](bool holds, const Markup& cell) { return holds ? cell : Markup(); };

  const Markup headings =
      tag("th", "#") + tag("th.name", "Entrant") + only_if(has_points, tag("th", "Points")) +
      track.headings() + only_if(has_ratings, tag("th.extra", "Rating")) + tag("th.extra", "Wins") +
      only_if(has_draws, tag("th.extra", "Draws")) + tag("th.extra", "Losses") +
      only_if(has_faults, tag("th.extra", "Faults"));
  std::vector<Markup> rows;
  for (const Standing& s : standings) {
    if (rows.size() == context.limit(most_rows_on_the_page)) break;
    const Markup name = shortened(s.entrant, 200) +
                        only_if(!s.problem.empty(), " " + tag("small.flag", problem_name(s)));
    const Markup rating =
        fixed(s.rating.mean, 0) +
        only_if(!std::isnan(s.rating.mean),
                " " + tag("small", "(" + span_text(s.rating.low, s.rating.high, 0) + ")"));
    rows.push_back(tag(
        "tr", tag("td", concat(s.rank)) + tag("td.name", name) +
                  only_if(has_points, tag("td", value_text(s.points))) + track.cells(s.payoff) +
                  only_if(has_ratings, tag("td.extra", rating)) + tag("td.extra", grouped(s.wins)) +
                  only_if(has_draws, tag("td.extra", grouped(s.draws))) +
                  tag("td.extra", grouped(s.losses)) +
                  only_if(has_faults, tag("td.extra", grouped(s.faults)))));
  }
  return long_table(headings, rows, standings.size(), "standings");
}

Markup crosstable_cell(const results::HeadToHead* result, const Extent& extent) {
  if (result == nullptr || std::isnan(result->payoff.mean)) return tag("td.none", "");
  const Estimate& payoff = result->payoff;
  const double share = extent.share(payoff.mean);
  return tag("td",
             {{"style", concat("background:", heat_colour(share), ";color:", ink_on_heat(share))},
              {"title", concat(estimate_text(payoff), " in ",
                               counted(result->matches, "match", "matches"))}},
             fixed(payoff.mean, std::max(-extent.low, extent.high) < 100 ? 2 : 0));
}

Markup head_to_head_html(const Tournament& tournament, const Findings& overview,
                         PageContext& context) {
  const Crosstable cross = crosstable_of(tournament, context.limit(most_rows_on_the_page),
                                         most_opponents_in_a_table + 1);
  const Markup key = tag("p.aside",
                         "The mean payoff of the row's entrant at tables with the column's. Darker "
                         "is higher; hatched pairs did not meet.");
  if (cross.columns.size() > most_opponents_in_a_table) {
    return key +
           chart_html(*std::ranges::find(overview.charts, Chart::Kind::heat_map, &Chart::kind),
                      overview, context);
  }
  Extent extent;
  if (tournament.payoff_is_win_chance) extent = {.low = 0, .high = 1};
  for (const auto& result : tournament.head_to_head) extent.include(result.payoff.mean);
  Markup headings = tag("th", "");
  for (const std::string& name : cross.columns)
    headings += tag("th", tag("span", shortened(name, 60)));
  std::vector<Markup> rows;
  for (std::size_t row = 0; row < cross.rows.size(); ++row) {
    Markup cells = tag("th.name", shortened(cross.rows[row], 200));
    for (const results::HeadToHead* result : cross.cells[row])
      cells += crosstable_cell(result, extent);
    rows.push_back(tag("tr", cells));
  }
  return key + long_table(headings, rows, tournament.standings.size(),
                          cross.columns.size() > 6 ? "cross upright" : "cross");
}

Markup seats_html(const Tournament& tournament) {
  const Track track(tournament, tournament.by_seat);
  Markup rows;
  for (std::size_t seat = 0; seat < tournament.by_seat.size(); ++seat) {
    rows += tag("tr", tag("td", concat(seat)) + track.cells(tournament.by_seat[seat]));
  }
  const Markup table = table_of(tag("th", "Seat") + track.headings(), rows, "standings seats");
  return tag("p", seat_verdict(tournament)) +
         (tournament.by_seat.size() > 12 ? tucked_away("Each seat", table) : table);
}

Markup samples_html(const Tournament& tournament, PageContext& context) {
  Markup html;
  for (std::size_t i = 0; i < std::min(tournament.samples.size(), context.limit(32)); ++i) {
    const results::MatchRecord& match = tournament.samples[i];
    const bool is_short =
        (match.film && context.with_pictures) || match.lines.size() <= most_open_sample_lines;
    const MatchOptions options{concat("m", ++context.matches_shown), context.limit(1000),
                               context.with_pictures};
    const std::string title = concat("Deal ", match.deal, ": ", joined(match.seats, " v "));
    html += tag("details", {{"open", i == 0 && is_short ? "open" : ""}},
                tag("summary", shortened(title, 200)) + match_html(match, options));
  }
  return html.empty() ? html : tag("h3", "Sample matches") + html;
}

}  // namespace

Markup tournament_html(const Tournament& tournament, PageContext& context) {
  const Findings& overview = context.attachments.overview(tournament);
  Markup html;
  if (!tournament.repetitive_tables.empty()) {
    html +=
        notice(Tone::warning, "The same match again and again", {repetition_notice(tournament)});
  }
  if (!tournament.standings.empty()) {
    html +=
        heading("Standings", overview, "standings", context) + standings_html(tournament, context);
  }
  if (!tournament.head_to_head.empty()) {
    html += heading("Head to head", overview, "head_to_head", context) +
            head_to_head_html(tournament, overview, context);
  }
  if (tournament.by_seat.size() > 1) {
    html +=
        heading("The effect of the seat", overview, "by_seat", context) + seats_html(tournament);
  }
  if (!tournament.standings.empty()) html += paragraphs(tournament.findings.conclusion);
  if (tournament.findings.find_table("measures") != nullptr) html += tag("h3", "How they played");
  html += findings_html(tournament.findings, context);
  return html + samples_html(tournament, context) + entries_html(tournament, context);
}

}  // namespace agon::report
