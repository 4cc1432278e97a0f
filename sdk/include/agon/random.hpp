// Luck that is the same under every compiler and standard library. Not for secrets.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <utility>

namespace agon {

/// Scrambles a number so that near inputs give unrelated outputs (SplitMix64's constants).
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// The seed numbered `index` under `seed`, such as that of a deal.
constexpr std::uint64_t derive_seed(std::uint64_t seed, std::uint64_t index) {
  return mix(seed + (index + 1) * 0xd1342543de82ef95);
}

constexpr std::uint64_t derive_seed(std::uint64_t seed, std::string_view name) {
  seed = derive_seed(seed, name.size());
  for (const char letter : name) seed = derive_seed(seed, static_cast<unsigned char>(letter));
  return seed;
}

/// A stream of random numbers that costs nothing to seed.
class Rng {
 public:
  constexpr Rng() = default;
  constexpr explicit Rng(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

  /// From 0 to `count` - 1, uniform to within count / 2^64.
  template <class Integer>
  constexpr Integer below(Integer count) {
    __extension__ using Wide = unsigned __int128;
    return static_cast<Integer>((Wide{next()} * static_cast<std::uint64_t>(count)) >> 64);
  }

  /// From 0 up to, but not including, 1.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1.0p-53; }

  template <class Items>
  constexpr auto pick(const Items& items) {
    return items[below(items.size())];
  }

  template <class Items>
  constexpr void shuffle(Items&& items) {
    for (auto left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace agon
