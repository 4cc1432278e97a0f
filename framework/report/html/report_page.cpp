#include "report/html/report_page.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "report/columns.hpp"
#include "report/html/page.hpp"
#include "report/html/sections.hpp"
#include "report/html/table.hpp"
#include "report/numbers.hpp"
#include "report/sentences.hpp"

namespace agon::report {
namespace {

// Limit (Report): bytes in the page; matches lose pictures, then all limits halve, until it fits
constexpr std::size_t most_page_bytes = 9'500'000;
constexpr int most_halvings = 12;
constexpr std::size_t most_spec_bytes = 2000;

struct Section {
  std::string name;
  std::string outline;
  std::string verdict;
  std::string about;
  Markup content;
};

Markup expectations_html(const std::vector<results::Expectation>& expectations) {
  if (expectations.empty()) return {};
  Table table{.name = "", .columns = {"value", "expected", "found", "result"}};
  for (const auto& [path, wanted, got, met, names_a_value] : expectations) {
    if (!met) table.marks.push_back({static_cast<int>(table.rows.size()), 3, 0});
    table.rows.push_back({path, wanted, value_text(got), met ? "met" : "missed"});
  }
  table.name = concat("Expectations: ", expectations.size() - table.marks.size(), " of ",
                      expectations.size(), " met");
  return table_html(table, {.is_folded = table.marks.empty()});
}

Markup parameters_html(const results::Tournament& tournament, const PageContext& context) {
  Table table{.name = "Parameters", .columns = {"part", "resolved as"}};
  table.rows.push_back({"game", spec_text(tournament.game)});
  if (!tournament.game_about.empty()) table.rows.push_back({"rules", tournament.game_about});
  table.rows.push_back(
      {"payoffs", rounded(tournament.lowest_payoff) + " to " + rounded(tournament.highest_payoff)});
  if (tournament.settings.size() != 0)
    table.rows.push_back({"settings", spec_text(tournament.settings)});
  for (const results::Entrant& entrant : tournament.entrants) {
    table.rows.push_back(
        {(entrant.is_opponent ? "opponent " : "entrant ") + entrant.name, spec_text(entrant.spec)});
  }
  return table_html(table, {.most_rows = context.limit(256), .is_folded = true});
}

Section grades_section(const std::vector<results::Grade>& grades, const PageContext& context) {
  Table table{.name = "Grades, with 95% intervals",
              .columns = {"entrant", "id", "grade", "grade_low", "grade_high"}};
  for (const auto& [entrant, id, grade, low, high, is_borderline, student] : grades) {
    if (is_borderline) table.marks.push_back({static_cast<int>(table.rows.size()), 2, 0});
    table.rows.push_back({entrant, id, grade, low, high});
  }
  if (!table.marks.empty()) table.legend = {"borderline: luck could move it across a threshold"};
  const std::size_t rows = context.limit(2048);
  return {"Grades", "", grades_verdict(grades), "",
          table_html(table, {.csv_link = "grades.csv", .most_rows = rows, .most_cells = 3 * rows})};
}

std::vector<Section> sections_of(const results::Run& run, PageContext& context) {
  std::vector<Section> sections;
  for (const results::Tournament& part : run.tournaments) {
    Markup content = tournament_html(part, context);
    content +=
        tag("div.appendix", expectations_html(part.expectations) + parameters_html(part, context));
    sections.push_back({part.name, shortened(outline(part, true), most_spec_bytes), verdict(part),
                        part.about, std::move(content)});
  }
  for (const results::Analysis& part : run.analyses) {
    sections.push_back(
        {part.name, shortened(spec_text(part.spec), most_spec_bytes), verdict(part), part.about,
         findings_html(part.findings, context) + expectations_html(part.expectations)});
  }
  if (run.grades) sections.push_back(grades_section(*run.grades, context));
  return sections;
}

Markup alerts_html(const results::Run& run) {
  const std::vector<std::string> missed = missed_expectations(run);
  std::vector<std::string> warnings = run.warnings;
  for (const results::Tournament& tournament : run.tournaments) {
    // A page for the class has no records of entries, and should not open with who failed.
    const std::string trouble = tournament.entries.empty() ? "" : trouble_notice(tournament);
    if (!trouble.empty()) warnings.push_back(tournament.name + ": " + trouble);
  }
  const std::size_t count = count_expectations(run);
  return notice(Tone::failure, concat("Expectations missed: ", missed.size(), " of ", count),
                missed) +
         notice(Tone::warning, warnings.size() == 1 ? "Warning" : "Warnings", warnings);
}

/// The findings, which are the table of contents too.
Markup contents_html(const std::vector<Section>& sections) {
  if (sections.size() < 2) return {};
  Markup items;
  for (std::size_t i = 0; i < sections.size(); ++i) {
    const Section& section = sections[i];
    const std::string& line = section.verdict.empty() ? section.about : section.verdict;
    items += tag("li", tag("a", {{"href", concat("#part", i + 1)}}, title_in_words(section.name)) +
                           tag("span", shortened(line.empty() ? section.outline : line, 600)));
  }
  return tag("nav", {{"aria-label", "Contents"}}, tag("h2", "Findings") + tag("ol", items));
}

Markup section_html(const Section& section, std::size_t number) {
  const Markup verdict = section.verdict.empty() ? Markup() : tag("p.verdict", section.verdict);
  const std::string title = title_in_words(section.name);
  // Commands and files know the part by its name.
  const bool is_named = title == section.name || section.outline.starts_with(section.name + " (");
  const Markup name = is_named ? Markup() : tag("code", section.name) + " · ";
  return tag("section", {{"id", concat("part", number)}},
             tag("header", tag("h2", title) + tag("p.aside", name + section.outline)) +
                 paragraphs(section.about) + verdict + section.content);
}

Markup footer_html(const results::Run& run) {
  const std::size_t count = count_expectations(run);
  const std::string seed = run.seed ? "seed " + std::to_string(*run.seed) : "a secret seed";
  Markup words = concat("Made by agon ", run.version, " with ", seed, ". ");
  if (count != 0 && missed_expectations(run).empty()) {
    words += concat("Expectations met: ", count, " of ", count, ". ");
  }
  words += "Ranges in brackets are 95% intervals. Every figure and parameter is in " +
           tag("a", {{"href", "results.json"}}, "results.json") + ".";
  if (!run.command.empty()) words += " To reproduce it: " + tag("code", run.command);
  return tag("footer", tag("p", words));
}

std::string page_within_limits(const results::Run& run, const Addenda& addenda,
                               PageContext context) {
  const std::string title = run.title.empty() ? "Results" : run.title;
  std::vector<Section> sections = sections_of(run, context);
  for (const auto& [name, verdict, about, content] : addenda)
    sections.push_back({name, "", verdict, about, content});
  Markup body = tag("header", tag("h1", title) + paragraphs(run.about));
  body += alerts_html(run) + contents_html(sections);
  for (std::size_t i = 0; i < sections.size(); ++i) body += section_html(sections[i], i + 1);
  return page(title, body + footer_html(run));
}

std::string inset_within_limits(const results::Run& run, PageContext context) {
  Markup body = alerts_html(run);
  for (std::size_t number = 0; const Section& section : sections_of(run, context)) {
    body += section_html(section, ++number);
  }
  return page(run.title, tag("div.inset", body));
}

std::string cut_to_fit(auto make, const results::Run& run, const Attachments& attachments) {
  std::string html = make(run, {attachments});
  if (html.size() <= most_page_bytes) return html;
  for (int halvings = 0;; ++halvings) {
    html = make(run, {.attachments = attachments, .halvings = halvings, .with_pictures = false});
    if (html.size() <= most_page_bytes || halvings == most_halvings) return html;
  }
}

}  // namespace

std::string report_page(const results::Run& run, const Attachments& attachments,
                        const Addenda& addenda) {
  const auto make = [&](const results::Run& whole, PageContext context) {
    return page_within_limits(whole, addenda, context);
  };
  return cut_to_fit(make, run, attachments);
}

std::string inset_page(const results::Run& run) {
  return cut_to_fit(inset_within_limits, run, Attachments(run, false));
}

}  // namespace agon::report
