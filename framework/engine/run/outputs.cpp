#include "engine/run/outputs.hpp"

#include <agon/words.hpp>

#include "base/own_files.hpp"
#include "course/course.hpp"
#include "report/html/report_page.hpp"
#include "report/report.hpp"

namespace agon::run {

void write_outputs(const LoadedScenario& loaded, const fs::path& folder, Outcome& outcome) {
  const results::Run& results = outcome.results;
  report::write_outputs(results, folder);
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
  for (const auto& [path, content] : files) write_file(folder / path, content);
  point_to("Report", "report.html");
}

}  // namespace agon::run
