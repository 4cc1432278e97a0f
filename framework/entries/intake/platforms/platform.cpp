#include "entries/intake/platforms/platform.hpp"

#include <agon/words.hpp>

namespace agon::intake {

bool is_id(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string joined_from(const std::vector<std::string>& parts, std::size_t first,
                        std::string_view separator) {
  return joined({parts.begin() + static_cast<std::ptrdiff_t>(first), parts.end()}, separator);
}

}  // namespace agon::intake
