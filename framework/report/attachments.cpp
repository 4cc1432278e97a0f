#include "report/attachments.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "report/columns.hpp"
#include "report/csv.hpp"
#include "report/overview.hpp"
#include "report/svg/chart.hpp"

namespace agon::report {
namespace {

std::string url_of(std::string_view path) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./";
  std::string url;
  for (const char letter : path) {
    const auto byte = static_cast<unsigned char>(letter);
    if (plain.find(letter) != std::string_view::npos) {
      url += letter;
    } else {
      url += {'%', "0123456789ABCDEF"[byte / 16], "0123456789ABCDEF"[byte % 16]};
    }
  }
  return url;
}

}  // namespace

std::string Attachments::File::content() const {
  return table != nullptr ? csv_text(*table) : chart_svg(*chart, *findings).source() + "\n";
}

Attachments::Attachments(const results::Run& run, bool are_linked) {
  for (const results::Tournament& tournament : run.tournaments) {
    add(tournament.name, overviews_[&tournament] = overview_of(tournament), false);
    add(tournament.name, tournament.findings, true);
  }
  for (const results::Analysis& analysis : run.analyses)
    add(analysis.name, analysis.findings, true);
  if (!are_linked) paths_.clear();
}

const Findings& Attachments::overview(const results::Tournament& tournament) const {
  return overviews_.at(&tournament);
}

void Attachments::add(const std::string& part, const Findings& findings, bool with_folded_tables) {
  const auto stem = [&](const std::string& table) {
    return safe_file_name(part) + "-" + safe_file_name(table);
  };
  for (const Table& table : findings.tables) {
    if (table.folded && !with_folded_tables) continue;
    add({"", &findings, &table, nullptr}, "tables/" + stem(table.name));
  }
  for (const Chart& chart : findings.charts) {
    std::string path =
        "charts/" + stem(with_folded_tables ? chart.table : replace_all(chart.table, "_chart", ""));
    if (!chart.figure && std::ranges::count(findings.charts, chart.table, &Chart::table) > 1) {
      path += "-" + shortened(safe_file_name(column_drawn(chart)), 60);
    }
    add({"", &findings, nullptr, &chart}, path);
  }
}

void Attachments::add(File file, const std::string& stem) {
  const char* extension = file.table != nullptr ? ".csv" : ".svg";
  file.path = stem + extension;
  for (int number = 2; !taken_.insert(case_folded(file.path)).second; ++number) {
    file.path = concat(stem, "-", number, extension);
  }
  paths_[file.table != nullptr ? static_cast<const void*>(file.table) : file.chart] = file.path;
  files_.push_back(std::move(file));
}

std::string Attachments::link_to(const void* source) const {
  const auto found = paths_.find(source);
  return found == paths_.end() ? "" : url_of(found->second);
}

}  // namespace agon::report
