#include "base/own_files.hpp"

#include <agon/words.hpp>
#include <set>

#include "base/text.hpp"

namespace agon {

void claim_files(const fs::path& folder, const std::string& list,
                 const std::vector<std::string>& paths) {
  constexpr std::size_t most_list_bytes = 64 << 20;
  std::error_code ignored;
  if (fs::is_regular_file(folder / list, ignored)) {
    const std::set<std::string> current(paths.begin(), paths.end());
    for (const std::string& line : split(read_file(folder / list, most_list_bytes), '\n')) {
      const fs::path file = fs::path(line).lexically_normal();
      const bool is_inside = !file.empty() && file.is_relative() && *file.begin() != "..";
      if (is_inside && !current.contains(line)) fs::remove(folder / file, ignored);
    }
  }
  if (paths.empty()) {
    fs::remove(folder / list, ignored);
  } else {
    write_file(folder / list, joined(paths, "\n") + "\n");
  }
}

}  // namespace agon
