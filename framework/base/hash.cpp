#include "base/hash.hpp"

#include <nettle/sha2.h>

#include <array>

#include "base/files.hpp"

namespace agon {

std::string sha256(std::string_view bytes) {
  sha256_ctx context;
  std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
  sha256_init(&context);
  sha256_update(&context, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
  sha256_digest(&context, digest.size(), digest.data());
  std::string digits;
  for (const unsigned char byte : digest) {
    digits += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  }
  return digits;
}

std::string hash_of_file(const fs::path& path) {
  // Limit (Plugins): bytes in a library
  constexpr std::size_t most_bytes = std::size_t{2} << 30;
  return sha256(read_file(path, most_bytes));
}

std::uint64_t one_way_seed(std::string_view bytes) {
  return std::stoull(sha256(bytes).substr(0, 16), nullptr, 16);
}

}  // namespace agon
