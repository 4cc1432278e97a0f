// The host's messages to the runner of a C++ entry.
#pragma once

#include <cstring>
#include <span>

#include "base/packing.hpp"

namespace agon::cpp_runner {

/// The first number of each. The answer to a request is a bare value.
enum class Message : std::uint8_t {
  greeting,  ///< A value: a map of `game`, `facts`, `view` and `options`.
  match,     ///< The seat and the seed.
  turn,      ///< The id, and as raw bytes the view, the new events and the moves.
  finish,    ///< The same, with a value for the moves: the payoffs.
};

inline Packer message_of(Message kind) { return Packer().number(static_cast<int>(kind)); }

/// Host and runner are built together, so they lay out plain data alike.
template <class Plain>
std::string_view raw_bytes(std::span<const Plain> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

template <class Plain>
void append_raw(std::string_view bytes, std::vector<Plain>& items) {
  for (; bytes.size() >= sizeof(Plain); bytes.remove_prefix(sizeof(Plain))) {
    std::memcpy(&items.emplace_back(), bytes.data(), sizeof(Plain));
  }
}

/// Its size, then the message.
inline std::string framed(const Packer& message) {
  const std::size_t size = message.bytes().size();
  return std::string(raw_bytes(std::span(&size, 1))) + message.bytes();
}

}  // namespace agon::cpp_runner
