#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace agon::entries {

/// The keys of an `imagine`.
struct Request {
  std::int64_t world = 0;
  std::vector<std::int64_t> play{};
  std::optional<std::int64_t> view{};
  std::int64_t playouts = 0;
  std::int64_t luck = 0;
  bool varies = false;
  std::string mistake{};  ///< Why it cannot be answered, if its form is wrong.
};

/// An entry's answer to one message of docs/protocol.md.
struct Reply {
  enum class Kind : std::uint8_t { ready, move, error, out_of_memory, imagine, time };

  Kind kind = Kind::ready;
  std::string text;          ///< The move or the error.
  std::size_t position = 0;  ///< Where it begins in its line, after stray printing.
  bool will_reload = false;  ///< After an error: agon_bot.py offers to go on, with the bot reset.
  bool restarts = false;     ///< When ready: agon's runner wants a `start` before every match.
  bool finishes = false;     ///< When ready: it wants a `finish` after every match.
  Request request{};

  /// Whether it wants something first, and has yet to answer.
  bool is_request() const { return kind == Kind::imagine || kind == Kind::time; }
};

/// Whether it is ASCII that a JSON string holds without an escape.
bool is_plain_in_json(std::string_view text);

/// The answer to message `id` with which this line ends, if any.
std::optional<Reply> find_reply(std::string_view line, std::int64_t id);

}  // namespace agon::entries
