#include "run/outputs.hpp"

#include <agon/words.hpp>

#include "base/own_files.hpp"
#include "course/course.hpp"
#include "report/html/report_page.hpp"
#include "report/report.hpp"

namespace agon::run {

std::string write_outputs(const scenario::Scenario& scenario, const results::Run& results,
                          const fs::path& folder) {
  report::write_outputs(results, folder);
  const course::Aliases aliases = scenario.uses_aliases
                                      ? course::aliases_for(results, scenario.secret_for("aliases"))
                                      : course::Aliases();
  course::Files files;
  std::string pointers;
  const auto point_to = [&](const std::string& what, const std::string& path) {
    pointers += concat(what, ": ", (folder / path).string(), "\n");
  };
  if (scenario.grading) {
    files = course::course_files(*scenario.grading, results, aliases);
    point_to("Grades", "grades.csv");
    if (scenario.grading->worksheet)
      point_to("Worksheet to upload" + course::worksheet_shortfall(*scenario.grading, results),
               "grades/" + scenario.grading->worksheet_name);
    point_to("Feedback to upload", "feedback.zip");
  }
  if (scenario.uses_aliases) {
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
  return pointers;
}

}  // namespace agon::run
