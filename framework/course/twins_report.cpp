#include "course/twins_report.hpp"

#include <agon/words.hpp>

#include "course/marks.hpp"
#include "report/html/page.hpp"
#include "report/html/table.hpp"

namespace agon::course {
namespace {

report::Markup examples_html(const TwinCase& twins) {
  constexpr std::size_t most_position_bytes = 1500;
  report::Markup html;
  for (const TwinCase::Example& example : twins.examples) {
    html += report::preformatted(example.position, most_position_bytes);
    html += report::tag(
        "p",
        "Both: " + report::tag("b", example.answer) +
            concat(", as ", counted(example.others_alike, "other entry", "other entries"), " did.",
                   example.commonest_count == 0
                       ? ""
                       : concat(" The commonest other answer, from ", example.commonest_count, ": ",
                                example.commonest, ".")));
  }
  return report::tucked_away(concat(twins.a, " and ", twins.b), html);
}

}  // namespace

Table twins_table(const std::vector<TwinCase>& cases) {
  Table table{
      .name = "twins",
      .title = "Pairs, most alike first",
      .columns = {"a", "b", "agreement", "questions", "telling", "tournament", "same", "group"}};
  for (const TwinCase& one : cases) {
    table.rows.push_back({one.a, one.b, rounded_to(one.agreement, 3), one.questions, one.telling,
                          one.tournament, one.same, one.same.empty() ? Value() : Value(one.group)});
  }
  return table;
}

report::Addendum twins_addendum(const std::vector<TwinCase>& cases) {
  // Limit (Report): pairs that answer alike, with examples
  constexpr std::size_t most_shown = 100;
  report::Markup content =
      report::table_html(twins_table(cases), {.csv_link = "twins.csv", .most_rows = most_shown});
  report::Markup examples;
  bool has_examples = false;
  for (std::size_t i = 0; i < cases.size() && i < most_shown; ++i) {
    if (cases[i].examples.empty()) continue;
    examples += examples_html(cases[i]);
    has_examples = true;
  }
  if (has_examples) content += report::tag("h3", "Some of their telling answers") + examples;
  return {
      "Possible copies", counted(std::ssize(cases), "pair is", "pairs are") + " alike.",
      "Every entry was asked the same questions, with the same luck. A pair's answer is telling if "
      "it is neither the right one nor that of the classmate or known strategy that comes closest "
      "to them. In a group with the same source, or the same answers throughout, each is paired "
      "with the first. The same answers with none telling are often just the obvious strategy.\n\n"
      "This moves no mark, and proves nothing: two people can have one idea, or one source. Read "
      "their files in entries/.",
      content};
}

}  // namespace agon::course
