#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>

namespace agon::solvers {

/// Continues `hash` over some bytes, sixteen for each multiplication. No product waits for another.
inline std::uint64_t hash_bytes(std::uint64_t hash, std::span<const std::byte> bytes) {
  using Block = std::array<std::uint64_t, 2>;
  std::uint64_t salt = hash + bytes.size() * 0xd1342543de82ef95;
  hash = 0;
  const auto absorb = [&](const Block& block) {
    __extension__ using Wide = unsigned __int128;
    salt += 0x9e3779b97f4a7c15;
    const Wide product = Wide{block[0] ^ salt ^ 0x2d358dccaa6c78a5} * (block[1] ^ salt);
    hash += static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
  };
  Block block{};
  if (bytes.size() >= sizeof block) {
    // The last block may overlap the one before, as may the halves of a shorter one below.
    for (std::size_t at = 0; at + sizeof block < bytes.size(); at += sizeof block) {
      std::memcpy(&block, &bytes[at], sizeof block);
      absorb(block);
    }
    std::memcpy(&block, bytes.last(sizeof block).data(), sizeof block);
  } else if (constexpr std::size_t half = sizeof block / 2; bytes.size() >= half) {
    std::memcpy(&block[0], bytes.data(), half);
    std::memcpy(&block[1], bytes.last(half).data(), half);
  } else {
    for (const std::byte byte : bytes) block[0] = block[0] << 8 | std::to_integer<unsigned>(byte);
  }
  absorb(block);
  return hash;
}

}  // namespace agon::solvers
