// Plain data as compact bytes that read the same on every machine. Run stores hold them, so the
// encoding is fixed. A reader ignores what follows the last thing that it asks for, which lets a
// later release add to the end of a record.
#pragma once

#include <agon/error.hpp>
#include <agon/value.hpp>
#include <cstdint>
#include <string>
#include <string_view>

namespace agon {

/// All but `value` is inline, for the warden, which links no library of ours.
class Packer {
 public:
  /// One byte from -64 to 63, and one more for each further seven bits.
  Packer& number(std::int64_t number) {
    auto bits =
        (static_cast<std::uint64_t>(number) << 1) ^ static_cast<std::uint64_t>(number >> 63);
    for (; bits >= 0x80; bits >>= 7) bytes_ += static_cast<char>(bits | 0x80);
    bytes_ += static_cast<char>(bits);
    return *this;
  }
  Packer& text(std::string_view text) {
    number(std::ssize(text)).bytes_ += text;
    return *this;
  }
  Packer& texts(const std::vector<std::string>& texts) {
    return list(texts, [&](const std::string& each) { text(each); });
  }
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

  std::int64_t number() {
    std::uint64_t bits = 0;
    for (int shift = 0;; shift += 7) {
      require(!rest_.empty() && shift < 64);
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      bits |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return static_cast<std::int64_t>((bits >> 1) ^ -(bits & 1));
    }
  }
  /// A number from 0 to `count` - 1.
  int index(std::size_t count) {
    const auto index = static_cast<std::uint64_t>(number());
    require(index < count);
    return static_cast<int>(index);
  }
  std::string text() {
    const std::size_t size = length();
    std::string text(rest_.substr(0, size));
    rest_.remove_prefix(size);
    return text;
  }
  template <class Unpack>
  auto list(const Unpack& unpack) {
    std::vector<decltype(unpack())> items;
    for (std::size_t left = length(); left > 0; --left) items.push_back(unpack());
    return items;
  }
  std::vector<std::string> texts() {
    return list([&] { return text(); });
  }
  Value value() { return value_at(0); }
  /// An earlier release's record may end before what a later one adds.
  bool is_at_end() const { return rest_.empty(); }

  /// Only a store's bytes come from outside the running program.
  static void require(bool is_sound) {
    if (!is_sound) throw Refusal("run.sqlite is damaged; run with --fresh to play all anew");
  }

 private:
  std::size_t length() {
    const auto length = static_cast<std::size_t>(number());
    require(length <= rest_.size());
    return length;
  }
  Value value_at(int depth);

  std::string_view rest_;
};

}  // namespace agon
