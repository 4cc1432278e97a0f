// The CSV and SVG files beside the report.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "model/results.hpp"

namespace agon::report {

class Attachments {
 public:
  struct File {
    std::string path;  ///< Within the output folder, such as "tables/league-standings.csv".
    const Findings* findings = nullptr;
    const Table* table = nullptr;  ///< One of these two is set.
    const Chart* chart = nullptr;

    std::string content() const;
  };

  /// The run must outlive it. A page that travels alone has no links to them.
  explicit Attachments(const results::Run& run, bool are_linked = true);
  Attachments(const Attachments&) = delete;
  Attachments& operator=(const Attachments&) = delete;

  const std::vector<File>& files() const { return files_; }
  const Findings& overview(const results::Tournament& tournament) const;
  /// A relative URL, or nothing if there is no such file.
  std::string link(const Table* table) const { return link_to(table); }
  std::string link(const Chart* chart) const { return link_to(chart); }

 private:
  void add(const std::string& part, const Findings& findings, bool with_folded_tables);
  void add(File file, const std::string& stem);
  std::string link_to(const void* source) const;

  std::map<const results::Tournament*, Findings> overviews_;
  std::vector<File> files_;
  std::map<const void*, std::string> paths_;
  std::set<std::string> taken_;
};

}  // namespace agon::report
