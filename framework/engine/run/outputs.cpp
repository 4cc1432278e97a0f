#include "engine/run/outputs.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/own_files.hpp"
#include "course/course.hpp"
#include "engine/run/copies.hpp"
#include "report/csv.hpp"
#include "report/html/report_page.hpp"
#include "report/html/table.hpp"
#include "report/report.hpp"

namespace agon::run {
namespace {

report::Addenda addenda_for(const Oversight& oversight) {
  report::Addenda addenda;
  if (const std::int64_t count = std::ssize(oversight.changes.rows); count != 0) {
    addenda.push_back({"Changed grades",
                       counted(count, "grade differs", "grades differ") + " from the last run's.",
                       "", report::table_html(oversight.changes, {.csv_link = "changes.csv"})});
  }
  if (!oversight.twins.empty()) addenda.push_back(course::twins_addendum(oversight.twins));
  return addenda;
}

/// To a tool that compares them, an empty folder is a submission all the same.
void remove_empty_folders(const fs::path& folder) {
  if (!fs::is_directory(fs::symlink_status(folder))) return;
  for (const fs::directory_entry& item : fs::directory_iterator(folder))
    remove_empty_folders(item.path());
  if (fs::is_empty(folder)) fs::remove(folder);
}

}  // namespace

void write_outputs(const LoadedScenario& loaded, const Oversight& oversight, const fs::path& folder,
                   Outcome& outcome) {
  const results::Run& results = outcome.results;
  report::write_outputs(results, folder, addenda_for(oversight));
  const course::Aliases aliases =
      loaded.uses_aliases() ? course::aliases_for(results, loaded.scenario().secret_for("aliases"))
                            : course::Aliases();
  course::Files files;
  const auto point_to = [&](const std::string& what, const std::string& path) {
    outcome.files.emplace_back(what, folder / path);
  };
  if (loaded.grading()) {
    files = course::course_files(*loaded.grading(), results, aliases);
    point_to("Grades", "grades.csv");
    if (loaded.grading()->worksheet)
      point_to("Worksheet to upload" + course::worksheet_shortfall(*loaded.grading(), results),
               "grades/" + loaded.grading()->worksheet_name);
    point_to("Feedback to upload", "feedback.zip");
    files.emplace_back("changes.csv", report::csv_text(oversight.changes));
    if (!oversight.changes.rows.empty())
      point_to(counted(std::ssize(oversight.changes.rows), "changed grade"), "changes.csv");
    files.emplace_back("twins.csv", report::csv_text(course::twins_table(oversight.twins)));
    if (!oversight.twins.empty())
      point_to(counted(std::ssize(oversight.twins), "possible copy", "possible copies"),
               "twins.csv");
    std::ranges::move(source_files(loaded), std::back_inserter(files));
  }
  if (loaded.uses_aliases()) {
    const results::Run published = course::under_aliases(results, aliases);
    files.emplace_back("published.html",
                       report::report_page(published, report::Attachments(published, false)));
    point_to("Report with aliases", "published.html");
  }
  std::vector<std::string> paths;
  for (const auto& [path, content] : files) paths.push_back(path);
  claim_files(folder, ".course-files", paths);
  remove_empty_folders(folder / "entries");
  for (const auto& [path, content] : files) write_file(folder / path, content);
  point_to("Report", "report.html");
}

}  // namespace agon::run
