// Plain data as compact bytes that read the same on every machine.
#pragma once

#include <agon/value.hpp>
#include <cstdint>
#include <string>
#include <string_view>

namespace agon::store {

class Packer {
 public:
  /// One byte from -64 to 63, and one more for each further seven bits.
  Packer& number(std::int64_t number);
  Packer& text(std::string_view text);
  Packer& value(const Value& value);
  /// The length, then `pack(item)` for each.
  template <class Items, class Pack>
  Packer& list(const Items& items, const Pack& pack) {
    number(std::ssize(items));
    for (const auto& item : items) pack(item);
    return *this;
  }

  const std::string& bytes() const { return bytes_; }

 private:
  std::string bytes_;
};

/// Reads in the order of packing. Bytes that were not packed so throw Refusal.
class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  std::int64_t number();
  /// A number from 0 to `count` - 1.
  int index(std::size_t count);
  std::string text();
  Value value() { return value_at(0); }
  template <class Unpack>
  auto list(const Unpack& unpack) {
    std::vector<decltype(unpack())> items;
    for (std::size_t left = length(); left > 0; --left) items.push_back(unpack());
    return items;
  }

  static void require(bool is_sound);

 private:
  std::size_t length();
  Value value_at(int depth);

  std::string_view rest_;
};

}  // namespace agon::store
