// Python values by their content. Unlike `hash`, a digest is the same in every process.
#pragma once

#include <array>
#include <cstdint>

#include "bridge/interpreter.hpp"

namespace agon::python {

/// As long as an event's payload. Among a billion values, two share one with odds of 10^-11.
struct Digest {
  std::array<std::uint32_t, 3> words{};

  bool operator==(const Digest&) const = default;
  /// The digest of this and then `word`.
  Digest with(std::uint64_t word) const;

  static Digest from_bytes(py::handle bytes);
  py::bytes to_bytes() const;

  struct Hash {
    std::size_t operator()(const Digest& digest) const noexcept {
      return std::size_t{digest.words[0]} << 32 | digest.words[1];
    }
  };
};

/// A Python function from any state or view to the bytes of its digest.
py::object digest_function();

}  // namespace agon::python
