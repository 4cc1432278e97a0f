#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace agon::entries {

/// An entry's answer to one message of docs/protocol.md.
struct Reply {
  enum class Kind : std::uint8_t { ready, move, error, out_of_memory };

  Kind kind = Kind::ready;
  std::string text;          ///< The move or the error.
  std::size_t position = 0;  ///< Where it begins in its line, after stray printing.
  bool will_reload = false;  ///< After an error: agon_bot.py offers to go on, with the bot reset.
  bool restarts = false;     ///< When ready: agon's runner wants a `start` before every match.
};

/// The answer to message `id` with which this line ends, if any.
std::optional<Reply> find_reply(std::string_view line, std::int64_t id);

}  // namespace agon::entries
