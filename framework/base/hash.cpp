#include "base/hash.hpp"

// The newer EVP calls load providers and a configuration file at every start.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <openssl/sha.h>

#include <array>

#include "base/files.hpp"

namespace agon {

std::string sha256(std::string_view bytes) {
  SHA256_CTX context;
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256_Init(&context);
  SHA256_Update(&context, bytes.data(), bytes.size());
  SHA256_Final(digest.data(), &context);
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
