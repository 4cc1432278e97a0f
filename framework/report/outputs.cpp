#include "base/text.hpp"
#include "report/csv.hpp"
#include "report/markup.hpp"
#include "report/overview.hpp"
#include "report/report.hpp"

namespace agon::report {

void write_outputs(const results::Run& run, const fs::path& folder) {
  write_file(folder / "results.json", results_document(run).to_json(1) + "\n");
  const auto write_tables = [&](const std::string& name, const Findings& findings) {
    for (const Table& table : findings.tables) {
      write_file(folder / "tables" / (safe_file_name(name + "-" + table.name) + ".csv"),
                 csv_text(table));
    }
  };
  for (const auto& part : run.tournaments) {
    write_tables(part.name, overview_of(part));
    write_tables(part.name, part.findings);
  }
  for (const auto& part : run.analyses) write_tables(part.name, part.findings);
  const Markup page =
      Markup::verbatim("<!DOCTYPE html><meta charset=\"utf-8\">") + tag("pre", summary_text(run));
  write_file(folder / "report.html", page.source());
}

}  // namespace agon::report
