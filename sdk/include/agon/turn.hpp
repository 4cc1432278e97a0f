// Seats, and who acts next.
#pragma once

#include <bit>
#include <cstdint>

namespace agon {

using Seat = std::int32_t;  ///< From 0.
inline constexpr Seat no_seat = -1;
inline constexpr int max_seats = 64;

using Seats = std::uint64_t;  ///< A set of seats, one bit each.
inline constexpr Seats nobody = 0;
inline constexpr Seats everyone = ~Seats{0};

constexpr Seats only(Seat seat) { return Seats{1} << seat; }
constexpr Seats first_seats(int count) { return count >= max_seats ? everyone : only(count) - 1; }
constexpr bool contains(Seats seats, Seat seat) { return ((seats >> seat) & 1) != 0; }

/// The members of a set in rising order: `for (Seat seat : EachSeat(alive))`.
class EachSeat {
 public:
  constexpr explicit EachSeat(Seats seats) : left_(seats) {}
  constexpr EachSeat begin() const { return *this; }
  static constexpr EachSeat end() { return EachSeat(nobody); }
  constexpr Seat operator*() const { return std::countr_zero(left_); }
  constexpr void operator++() { left_ &= left_ - 1; }
  constexpr bool operator==(const EachSeat&) const = default;

 private:
  Seats left_;
};

struct Turn {
  enum class Kind : std::int32_t { over, seat, joint, chance };

  Kind kind = Kind::over;
  Seat seat = no_seat;         ///< Who moves, when a single seat does.
  Seats movers = nobody;       ///< Who moves, whether one seat or several.
  Seats witnesses = everyone;  ///< Who may know the move or outcome. A mover knows its own.
  std::uint64_t luck = 0;      ///< Which of the deal's draws this is; 0 means simply the next.

  static constexpr Turn over() { return {}; }
  static constexpr Turn of(Seat seat) { return {Kind::seat, seat, only(seat)}; }
  /// All of `seats` choose at once, none knowing another's choice.
  static constexpr Turn joint(Seats seats) { return {Kind::joint, no_seat, seats}; }
  static constexpr Turn chance() { return {Kind::chance}; }
  /// A draw named by up to three numbers, such as round, seat and die. It comes out the same in
  /// every match of a deal however play went before, so no two draws of a match may share a name.
  static constexpr Turn chance(std::int64_t a, std::int64_t b = 0, std::int64_t c = 0) {
    return {Kind::chance, no_seat, nobody, everyone,
            0x2545f4914f6cdd1d + static_cast<std::uint64_t>(a) * 0xda942042e4dd58b5 +
                static_cast<std::uint64_t>(b) * 0xaf251af3b0f025b5 +
                static_cast<std::uint64_t>(c) * 0xb564ef22ec7aece5};
  }

  /// Makes the move or outcome a secret of `seats` until an event discloses it.
  constexpr Turn seen_by(Seats seats) const { return {kind, seat, movers, seats, luck}; }
  constexpr Turn secret() const { return seen_by(nobody); }

  constexpr bool is_over() const { return kind == Kind::over; }
  constexpr bool is_chance() const { return kind == Kind::chance; }
  constexpr bool is_joint() const { return kind == Kind::joint; }
  constexpr bool operator==(const Turn&) const = default;
};

}  // namespace agon
