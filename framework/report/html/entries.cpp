// What went wrong with other people's entries, and which files they were.
#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "report/cause.hpp"
#include "report/html/page.hpp"
#include "report/html/sections.hpp"
#include "report/html/table.hpp"
#include "report/sentences.hpp"

namespace agon::report {
namespace {

using results::EntryRecord;

// Limit (Report): causes of an entry's faults
constexpr std::size_t most_causes_of_an_entry = 5;
constexpr std::size_t most_troubles_in_sight = 12;

Markup trouble_html(const results::Standing& standing, const EntryRecord* entry,
                    const PageContext& context) {
  const std::size_t most_bytes = std::max<std::size_t>(context.limit(4000), 200);
  Markup details;
  std::string summary = counted(standing.faults, "fault");
  if (!standing.problem.empty()) {
    summary =
        concat(problem_name(standing), ": ", shortened(cause_in_a_line(standing.problem), 120));
    if (!standing.faulted_out) details = preformatted(standing.problem, most_bytes);
  }
  std::vector<std::string> kinds;
  for (std::size_t i = 0; entry != nullptr && i < entry->faults.size(); ++i) {
    const char* kind = fault_name(entry->faults[i].fault.kind);
    if (std::ranges::find(kinds, kind) == kinds.end()) kinds.emplace_back(kind);
    if (i < most_causes_of_an_entry) details += fault_html(entry->faults[i], most_bytes);
  }
  if (standing.problem.empty() && !kinds.empty()) summary += ": " + joined(kinds);
  return tucked_away(shortened(standing.entrant, 200) + " " + tag("small", summary), details);
}

Markup troubles_html(const results::Tournament& tournament, const PageContext& context) {
  std::map<std::string_view, const EntryRecord*> entries;
  for (const EntryRecord& entry : tournament.entries) entries[entry.entrant] = &entry;
  std::vector<const results::Standing*> troubled;
  for (const results::Standing& standing : tournament.standings) {
    if (standing.faults != 0 || !standing.problem.empty()) troubled.push_back(&standing);
  }
  if (troubled.empty()) return {};
  std::ranges::stable_partition(troubled,
                                [](auto* standing) { return !standing->problem.empty(); });

  const std::size_t shown = std::min(troubled.size(), context.limit(4096));
  Markup first, rest;
  for (std::size_t i = 0; i < shown; ++i) {
    (i < most_troubles_in_sight ? first : rest) +=
        trouble_html(*troubled[i], entries[troubled[i]->entrant], context);
  }
  if (!rest.empty()) first += tucked_away(concat(shown - most_troubles_in_sight, " more"), rest);
  if (shown < troubled.size()) {
    first += tag("p.aside",
                 concat("The other ", troubled.size() - shown, " are in the standings' CSV file."));
  }
  return tag("h3", "Problems and faults") + first;
}

Table entries_table(const std::vector<EntryRecord>& entries) {
  Table table{.name = "The entries", .columns = {"entrant", "handed in", "files' hash"}};
  const bool has_quality =
      std::ranges::any_of(entries, [](auto& entry) { return !!entry.quality; });
  if (has_quality) table.columns.emplace_back("best moves");
  for (const EntryRecord& entry : entries) {
    table.rows.push_back(
        {entry.entrant, entry.student.is_late ? "late" : "", entry.hash.substr(0, 12)});
    if (!has_quality) continue;
    table.rows.back().push_back(
        entry.quality ? Value(concat(entry.quality->best, " of ", entry.quality->decisions))
                      : Value());
  }
  return table;
}

}  // namespace

Markup entries_html(const results::Tournament& tournament, const PageContext& context) {
  Markup html = troubles_html(tournament, context);
  if (tournament.entries.empty()) return html;
  return html + table_html(entries_table(tournament.entries),
                           {.most_rows = context.limit(2048), .is_folded = true});
}

}  // namespace agon::report
