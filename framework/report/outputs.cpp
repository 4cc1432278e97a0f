// The files of an output folder.
#include <set>

#include "base/text.hpp"
#include "report/attachments.hpp"
#include "report/html/report_page.hpp"
#include "report/report.hpp"

namespace agon::report {
namespace {

/// Lists the tables and charts that we wrote, so that a later run removes no file of the user's.
constexpr const char* list_of_files = "tables/.written";
constexpr std::size_t most_list_bytes = 64 << 20;

void remove_stale_files(const fs::path& folder, const std::set<std::string>& current) {
  std::error_code ignored;
  if (!fs::is_regular_file(folder / list_of_files, ignored)) return;
  for (const std::string& line : split(read_file(folder / list_of_files, most_list_bytes), '\n')) {
    const fs::path file = line;
    const bool is_ours = (file.parent_path() == "tables" && file.extension() == ".csv") ||
                         (file.parent_path() == "charts" && file.extension() == ".svg");
    if (is_ours && !current.contains(line)) fs::remove(folder / file, ignored);
  }
}

}  // namespace

void write_outputs(const results::Run& run, const fs::path& folder) {
  write_file(folder / "results.json", results_document(run).to_json(2) + "\n");

  const Attachments attachments(run);
  std::set<std::string> paths;
  std::string list;
  for (const Attachments::File& file : attachments.files()) {
    paths.insert(file.path);
    list += file.path + "\n";
  }
  remove_stale_files(folder, paths);
  write_file(folder / list_of_files, list);
  for (const Attachments::File& file : attachments.files()) {
    write_file(folder / file.path, file.content());
  }
  write_file(folder / "report.html", report_page(run, attachments));
}

}  // namespace agon::report
