#include "engine/run/marks_note.hpp"

#include <algorithm>

#include "base/packing.hpp"

namespace agon::run {
namespace {

constexpr const char* marks_note = ".marks";

}  // namespace

std::optional<MarksNote> MarksNote::in(const fs::path& folder) {
  if (std::error_code closed; !fs::exists(folder / "grades.csv", closed)) return std::nullopt;
  try {
    const std::string bytes = read_file(folder / marks_note, 1 << 30);
    Unpacker packed(bytes);
    MarksNote note;
    note.scenario_paths = packed.texts();
    for (const std::string& one : packed.texts()) note.given.insert(one);
    note.seed = static_cast<std::uint64_t>(packed.number());
    note.has_secret_seed = packed.number() != 0;
    for (const auto& one : packed.list([&] { return std::pair{packed.text(), packed.text()}; }))
      note.entrants.insert(one);
    return note;
  } catch (const Refusal&) {
    return MarksNote();
  }
}

void MarksNote::write(const fs::path& folder) const {
  Packer out;
  out.texts(scenario_paths).texts({given.begin(), given.end()});
  out.number(static_cast<std::int64_t>(seed)).number(has_secret_seed ? 1 : 0);
  out.list(entrants, [&](const auto& one) { out.text(one.first).text(one.second); });
  write_file(folder / marks_note, out.bytes());
}

bool MarksNote::is_of(const fs::path& scenario, const fs::path& folder) const {
  return std::ranges::any_of(scenario_paths, [&](const std::string& path) {
    std::error_code missing;
    return fs::equivalent(folder / path, scenario, missing);
  });
}

fs::path usual_results_folder(const fs::path& scenario) {
  return "results/" + safe_file_name(scenario.stem().string());
}

std::optional<fs::path> folder_with_marks_of(const fs::path& scenario, const fs::path& out) {
  const auto has_them = [&](const fs::path& folder) {
    const auto note = MarksNote::in(folder);
    return note && note->is_of(scenario, folder);
  };
  if (has_them(out)) return out;
  for (fs::path home = fs::absolute(scenario).lexically_normal(); home.has_relative_path();) {
    home = home.parent_path();
    if (has_them(home / out)) return fs::proximate(home / out);
  }
  return std::nullopt;
}

}  // namespace agon::run
