// The files of an output folder.
#include "base/own_files.hpp"
#include "report/attachments.hpp"
#include "report/html/report_page.hpp"
#include "report/report.hpp"

namespace agon::report {

void write_outputs(const results::Run& run, const fs::path& folder, const Addenda& addenda) {
  write_file(folder / "results.json", results_document(run).to_json(2) + "\n");

  const Attachments attachments(run);
  std::vector<std::string> paths;
  for (const Attachments::File& file : attachments.files()) paths.push_back(file.path);
  claim_files(folder, "tables/.written", paths);
  for (const Attachments::File& file : attachments.files()) {
    write_file(folder / file.path, file.content());
  }
  write_file(folder / "report.html", report_page(run, attachments, addenda));
}

}  // namespace agon::report
