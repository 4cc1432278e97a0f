// Results as text for a terminal.
#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "report/cause.hpp"
#include "report/numbers.hpp"
#include "report/report.hpp"
#include "report/sentences.hpp"

namespace agon::report {
namespace {

constexpr std::size_t line_width = 100;
// Limit (Report): standings: entrants in the terminal
constexpr std::size_t most_summary_standings = 50;
constexpr std::size_t most_summary_rows = 25;
constexpr std::size_t most_summary_bytes = 300;

std::string indented(std::string_view lines) {
  while (lines.ends_with('\n')) lines.remove_suffix(1);
  return "  " + replace_all(printable(lines), "\n", "\n  ") + "\n";
}

std::string sentence_line(std::string_view text) {
  return text.empty() ? "" : "  " + on_one_line(trimmed(text)) + "\n";
}

class TextGrid {
 public:
  void add_column(std::vector<std::string> cells, bool is_right_aligned, const char* gap = "  ") {
    std::size_t width = 0;
    for (std::string& cell : cells)
      width = std::max(width, display_width(cell = on_one_line(cell)));
    if (width == 0) return;
    lines_.resize(cells.size());
    for (std::size_t row = 0; row < cells.size(); ++row) {
      const std::string padding(width - display_width(cells[row]), ' ');
      lines_[row] += gap + (is_right_aligned ? padding + cells[row] : cells[row] + padding);
    }
  }

  std::string text() const {
    std::string all;
    for (const std::string& line : lines_) {
      all += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return all;
  }

 private:
  std::vector<std::string> lines_;
};

std::string standings_text(const results::Tournament& tournament) {
  const std::vector<results::Standing>& standings = tournament.standings;
  using Row = const results::Standing&;
  const std::size_t shown = std::min(standings.size(), most_summary_standings);
  if (shown == 0) return "";
  TextGrid grid;
  const auto column = [&](const char* heading, auto cell, bool is_right_aligned = true) {
    std::vector<std::string> cells{heading};
    for (std::size_t i = 0; i < shown; ++i) cells.push_back(cell(standings[i]));
    grid.add_column(std::move(cells), is_right_aligned);
  };
  column("rank", [](Row s) { return concat(s.rank); });
  column("entrant", [](Row s) { return shortened(s.entrant, 60); }, false);
  if (standings.front().points) column("points", [](Row s) { return value_text(s.points); });
  column("mean payoff", [](Row s) { return fixed(s.payoff.mean, 3); });
  column("95% interval", [](Row s) { return span_text(s.payoff.low, s.payoff.high); });
  if (shows_ratings(tournament)) column("rating", [](Row s) { return fixed(s.rating.mean, 0); });
  column("wins", [](Row s) { return grouped(s.wins); });
  column("draws", [](Row s) { return grouped(s.draws); });
  column("losses", [](Row s) { return grouped(s.losses); });
  if (std::ranges::any_of(standings, [](Row s) { return s.faults != 0; })) {
    column("faults", [](Row s) { return grouped(s.faults); });
  }
  std::string text = "\n" + grid.text();
  if (shown < standings.size()) {
    text += concat("  … and ", standings.size() - shown, " more in the report\n");
  }
  for (Row s : standings) {
    if (s.problem.empty()) continue;
    text +=
        sentence_line(concat(s.entrant, " ", problem_name(s), ": ", cause_in_a_line(s.problem)));
  }
  return text;
}

std::string table_text(const Table& table) {
  std::array<const char*, 3> signs{"*", "+", "#"};
  // Before a number, a plus reads as its sign, so the star is not left unused.
  if (!table.legend.empty() && table.legend[0].empty()) std::swap(signs[0], signs[1]);
  std::map<std::pair<std::size_t, std::size_t>, const char*> marks;
  for (const Table::Mark& mark : table.marks) {
    marks[{mark.row, mark.column}] = signs[static_cast<std::size_t>(mark.kind) % signs.size()];
  }
  TextGrid grid;
  for (const ShownColumn& column : shown_columns(table)) {
    const bool is_right_aligned = column.is_numeric || table.compact;
    const bool has_marks = std::ranges::any_of(table.marks, [&](const Table::Mark& mark) {
      return static_cast<std::size_t>(mark.column) == column.index;
    });
    // Text starts after the signs; a number's sign stands right before it.
    const char* no_sign = has_marks && !is_right_aligned ? " " : "";
    std::vector<std::string> cells{no_sign + table.columns[column.index]};
    std::vector<std::string> asides(1);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      const auto mark = marks.find({row, column.index});
      cells.push_back((mark == marks.end() ? no_sign : mark->second) +
                      column.text(table.rows[row]));
      asides.push_back(column.aside(table.rows[row]));
    }
    const bool is_tight = table.compact && column.index != 0;
    grid.add_column(std::move(cells), is_right_aligned, is_tight ? " " : "  ");
    grid.add_column(std::move(asides), false, " ");
  }
  std::string text = "\n" + sentence_line(table.title.empty() ? table.name : table.title);
  text += grid.text();
  for (std::size_t kind = 0; kind < std::min(table.legend.size(), signs.size()); ++kind) {
    if (table.legend[kind].empty()) continue;
    text += sentence_line(concat(signs[kind], " ", table.legend[kind]));
  }
  return text;
}

std::string figures_text(const Findings& findings, bool in_full) {
  std::vector<std::string> names;
  std::vector<std::string> texts;
  for (const Figure& figure : figures_of(findings)) {
    std::string text = figure.text;
    if (!figure.interval.empty()) text += " (" + figure.interval + ")";
    if (in_full && has_long_fraction(figure.value)) text += ", exactly " + figure.value.to_string();
    names.push_back(figure.name);
    texts.push_back(in_full ? text : shortened(text, most_summary_bytes));
  }
  TextGrid grid;
  grid.add_column(std::move(names), false);
  grid.add_column(std::move(texts), false);
  return grid.text();
}

/// The values, and the tables that are small enough to take in at a glance.
std::string brief_findings_text(const Findings& findings) {
  std::string text = figures_text(findings, false);
  std::vector<std::string> left_out;
  for (const Table& table : findings.tables) {
    const bool is_short = !table.folded && !table.compact && table.rows.size() <= most_summary_rows;
    const std::string lines = is_short ? table_text(table) : "";
    const auto fits = [](const std::string& line) { return display_width(line) <= line_width; };
    if (is_short && std::ranges::all_of(split(lines, '\n'), fits)) {
      text += lines;
    } else {
      left_out.push_back(concat(table.name, " (", counted(std::ssize(table.rows), "row"), ")"));
    }
  }
  return text + sentence_line(left_out.empty() ? "" : "In the report: " + listed(left_out) + ".");
}

std::string expectations_text(const results::Run& run) {
  const std::size_t count = count_expectations(run);
  if (count == 0) return "";
  const std::vector<std::string> missed = missed_expectations(run);
  std::string text = "\n";
  for (const std::string& miss : missed) text += "MISSED " + on_one_line(miss) + "\n";
  return text + concat("Expectations met: ", count - missed.size(), " of ", count, ".\n");
}

}  // namespace

std::string summary_text(const results::Run& run) {
  std::string text = run.title.empty() ? "" : on_one_line(run.title) + "\n";
  for (const results::Tournament& tournament : run.tournaments) {
    text += "\n" + on_one_line(tournament.name + ": " + outline(tournament)) + "\n";
    text += sentence_line(verdict(tournament)) + sentence_line(repetition_notice(tournament));
    text += standings_text(tournament) + brief_findings_text(tournament.findings);
  }
  for (const results::Analysis& analysis : run.analyses) {
    text += "\n" + on_one_line(analysis.name) + "\n" + sentence_line(analysis.findings.conclusion);
    text += brief_findings_text(analysis.findings);
  }
  if (run.grades) text += "\n" + grades_verdict(*run.grades) + "\n";
  return text + expectations_text(run);
}

std::string analysis_text(const results::Analysis& analysis) {
  const Findings& findings = analysis.findings;
  std::string text = findings.conclusion.empty() ? "" : on_one_line(findings.conclusion) + "\n\n";
  text += figures_text(findings, true);
  for (const Findings::Block& block : findings.blocks) {
    using enum Findings::Block::Kind;
    if (block.kind == note) text += "\n" + indented(block.text);
    if (block.kind == working)
      text += "\n" + on_one_line(block.title) + "\n" + indented(block.text);
    if (block.kind != table) continue;
    const Table& shown = findings.tables.at(block.index);
    constexpr std::size_t most_columns = 16;
    const bool is_small =
        shown.rows.size() <= most_summary_rows && shown.columns.size() <= most_columns;
    text += !shown.folded || is_small
                ? table_text(shown)
                : "\n" + sentence_line(concat("Table ", shown.name, " has ",
                                              counted(std::ssize(shown.rows), "row"),
                                              ": see --json or --out."));
  }
  return text;
}

std::string match_text(const results::MatchRecord& match) {
  std::string text =
      on_one_line(concat("Deal ", match.deal, ": ", joined(match.seats, " v "))) + "\n";
  for (const results::MatchRecord::Line& line : match.lines) {
    std::string words = line.text;
    if (line.seat != no_seat) {
      words = on_one_line(actor_name(match, line)) + (line.is_move ? ": " : " ") + words;
    }
    const std::string secret = on_one_line(secrecy(match, line));
    text += indented(secret.empty() ? words : words + "  [" + secret + "]");
  }
  if (match.lines_left_out > 0) {
    text += sentence_line("… " + counted(match.lines_left_out, "more line"));
  }
  return text + sentence_line(payoffs_text(match));
}

}  // namespace agon::report
