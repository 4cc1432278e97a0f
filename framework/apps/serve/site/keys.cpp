#include "apps/serve/site/keys.hpp"

#include <agon/words.hpp>
#include <random>

#include "base/hash.hpp"

namespace agon::serve {
namespace {

constexpr std::size_t name_digits = 20;
constexpr std::size_t signature_digits = 12;

/// How long it takes tells nothing of where they differ.
bool are_same_secret(std::string_view a, std::string_view b) { return sha256(a) == sha256(b); }

}  // namespace

std::uint64_t secret_number() {
  std::random_device source("/dev/urandom");
  return std::uint64_t{source()} << 32 | source();
}

std::string Keys::signed_key(std::string_view name) const {
  return concat(name, sha256(concat(secret_, " signs ", name)).substr(0, signature_digits));
}

std::string Keys::key_for(std::string_view purpose) const {
  return signed_key(sha256(concat(secret_, " names ", purpose)).substr(0, name_digits));
}

std::string Keys::fresh_key() const {
  return key_for(concat("fresh ", secret_number(), " ", secret_number()));
}

bool Keys::is_ours(std::string_view key) const {
  return are_same_secret(key, signed_key(key.substr(0, name_digits)));
}

bool Keys::is_hosts(std::string_view key) const { return are_same_secret(key, host_key()); }

}  // namespace agon::serve
