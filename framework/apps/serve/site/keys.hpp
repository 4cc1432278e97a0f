// The secrets in links. Each is signed, so a made-up one is told from ours without a search.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace agon::serve {

/// From the system's source of randomness.
std::uint64_t secret_number();

class Keys {
 public:
  explicit Keys(std::string secret) : secret_(std::move(secret)) {}

  /// 32 hexadecimal digits, the same for the same purpose, also after a restart.
  std::string key_for(std::string_view purpose) const;
  std::string fresh_key() const;
  bool is_ours(std::string_view key) const;

  std::string host_key() const { return key_for("host"); }
  bool is_hosts(std::string_view key) const;

 private:
  std::string signed_key(std::string_view name) const;

  std::string secret_;
};

}  // namespace agon::serve
