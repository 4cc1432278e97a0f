// Dice and bids, as Bluff and Liar's Dice share them.
#pragma once

#include <cstdint>
#include <vector>

namespace agon::cup {

/// "At least `quantity` dice show `face`."
struct Bid {
  std::uint8_t quantity = 0;
  std::uint8_t face = 0;
  bool operator==(const Bid&) const = default;
};

/// One player's dice, in no order: four bits count each face, from 1.
struct Hand {
  static constexpr int most_dice = 15;
  static constexpr int most_sides = 16;

  std::uint64_t counts = 0;

  constexpr void add(int face, int dice = 1) { counts += std::uint64_t(dice) << shift(face); }
  constexpr int count(int face) const { return static_cast<int>(counts >> shift(face) & 15); }
  /// The dice that show `face` or the `wild` face.
  constexpr int count(int face, int wild) const {
    return count(face) + (face == wild ? 0 : count(wild));
  }
  /// The product adds up all the counts in its top four bits.
  constexpr int size() const { return static_cast<int>(counts * 0x1111111111111111 >> 60); }
  constexpr bool empty() const { return counts == 0; }

  /// In rising order.
  std::vector<int> faces() const {
    std::vector<int> all;
    for (int face = 1; face <= most_sides; ++face) all.insert(all.end(), count(face), face);
    return all;
  }

  friend constexpr Hand operator+(Hand a, Hand b) { return {a.counts + b.counts}; }
  bool operator==(const Hand&) const = default;

 private:
  static constexpr int shift(int face) { return 4 * (face - 1); }
};

}  // namespace agon::cup
