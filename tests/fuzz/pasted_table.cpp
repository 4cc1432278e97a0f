#include "engine/pasted_table.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "targets.hpp"

namespace agon::fuzz {

void pasted_table(std::string_view bytes) {
  const std::string text = decode_text(bytes);
  const std::vector<std::string> readings = engine::readings_of_table(text);
  require(!readings.empty(), "a table has a reading");
  for (const std::string& reading : readings) {
    require(std::ranges::count(reading, '\n') == std::ranges::count(text, '\n'),
            "a reading keeps the numbers of the lines");
    require(reading.size() <= text.size(), "a reading adds nothing");
  }
}

}  // namespace agon::fuzz
