// What a strategy for Werewolf sees and plays.
#pragma once

#include <agon/rules.hpp>
#include <array>

namespace agon::werewolf {

/// The first five are special: a game has at most one of each.
enum class Role : std::uint8_t { seer, healer, witch, hunter, cupid, villager, wolf };
inline constexpr int special_roles = 5;
inline constexpr std::array role_names{"seer",  "healer",   "witch", "hunter",
                                       "cupid", "villager", "wolf"};
constexpr int index_of(Role role) { return static_cast<int>(role); }
constexpr const char* name_of(Role role) { return role_names[index_of(role)]; }

/// A seat is asked to move in `binding`, `hunt`, `potions`, `shot`, `talk` and `vote`.
enum class Phase : std::uint8_t {
  deal,
  binding,
  hunt,
  wolves_lot,
  potions,
  shot,
  talk,
  vote,
  village_lot,
  over
};

enum class Side : std::uint8_t { village, wolves, lovers };

/// Who has which role, as far as it is known.
struct Cast {
  Seats known = nobody;
  Seats wolves = nobody;
  /// By special role; the rest is padding.
  std::array<std::int8_t, 8> holders{-1, -1, -1, -1, -1, -1, -1, -1};

  /// `no_seat` if that special role is not known to be anyone's.
  Seat holder(Role role) const { return holders[index_of(role)]; }
  /// Of a seat in `known`.
  Role role_of(Seat seat) const {
    for (int role = 0; role < special_roles; ++role) {
      if (holders[role] == seat) return static_cast<Role>(role);
    }
    return contains(wolves, seat) ? Role::wolf : Role::villager;
  }
};

/// What was said and how the votes went is in the log.
struct View {
  static constexpr auto name = "werewolf";
  static constexpr int revision = 1;

  Cast cast;  ///< One's own role, the dead's, a wolf's pack, and those the seer has inspected.
  Seats alive = nobody;
  Seats harmless = nobody;  ///< Known to be no wolves.
  Seats lovers = nobody;    ///< Known to them and to cupid, and to all once they are dead.
  Role role = Role::villager;
  Phase phase = Phase::deal;
  std::uint8_t day = 0;            ///< The days begun so far.
  std::int8_t victim = no_seat;    ///< Tonight's, for the wolves and the witch.
  std::int8_t shielded = no_seat;  ///< The healer's latest choice, for the healer.
  bool has_cure = false;
  bool has_poison = false;
  bool night = false;  ///< True until the night's last death, a hunter's shot included.
};

/// A move, taken apart.
struct Act {
  enum Kind : std::uint8_t {
    pass,
    bind,
    attack,
    inspect,
    shield,
    cure,
    poison,
    cure_and_poison,
    shoot,
    claim,
    accuse,
    clear,
    accuse_as_seer,
    clear_as_seer,
    vote
  };

  Kind kind = pass;
  Seat target = 0;  ///< For `claim`, the role's index.
  Seat second = 0;  ///< For `bind`, the lover with the higher seat.

  static constexpr Act of(Move move) {
    return {static_cast<Kind>(move >> 12), move & 63, move >> 6 & 63};
  }
  constexpr Move move() const { return kind << 12 | second << 6 | target; }

  constexpr bool has_target() const { return kind != pass && kind != cure && kind != claim; }
  constexpr bool cures() const { return kind == cure || kind == cure_and_poison; }
  constexpr bool poisons() const { return kind == poison || kind == cure_and_poison; }
  constexpr std::optional<Role> claimed_role() const {
    if (kind == accuse_as_seer || kind == clear_as_seer) return Role::seer;
    return kind == claim ? std::optional(static_cast<Role>(target)) : std::nullopt;
  }
};

struct Dealt {
  static constexpr auto name = "role", says = "is dealt a role: {role}";
  Role role = Role::villager;
  void describe(Fields& fields) const { fields.add("role", name_of(role), "Your own role"); }
};

/// To the wolves, once all roles are dealt.
struct Met {
  static constexpr auto name = "pack", says = "The wolves meet: {wolves}";
  Seats wolves = nobody;
};

/// To cupid and the lovers.
struct Bound {
  static constexpr auto name = "lovers", says = "The lovers meet: {lovers}";
  Seats lovers = nobody;
};

struct Dusk {
  static constexpr auto name = "night", says = "Night falls";
};

/// To the seer, about the seat inspected.
struct Seen {
  static constexpr auto name = "vision", says = "is seen by the seer: {role}";
  Role role = Role::villager;
  void describe(Fields& fields) const {
    fields.add("role", name_of(role), "That seat's true role");
  }
};

/// To the living wolves and the witch, about the victim.
struct Attacked {
  static constexpr auto name = "victim", says = "is the wolves' victim";
};

struct Dawn {
  static constexpr auto name = "dawn";
  Seats dead = nobody;
};

struct Day {
  static constexpr auto name = "day", says = "Day {day} begins";
  std::uint8_t day = 0;
  void describe(Fields& fields) const { fields.add("day", day, "From 1"); }
};

struct Tied {
  static constexpr auto name = "tie", says = "The lot decides among {seats}";
  Seats seats = nobody;
};

struct Died {
  static constexpr auto name = "death";
  /// Nobody is told whether it was the wolves or the poison that killed in the `night`.
  enum Cause : std::uint8_t { night, vote, shot, grief };
  Role role = Role::villager;
  Cause cause = night;
  bool lover = false;
  void describe(Fields& fields) const {
    constexpr std::array causes{"night", "vote", "shot", "grief"};
    fields.add("role", name_of(role), "The role that the dead player shows");
    fields.add("cause", causes[cause], "night (wolves or poison), vote, shot or grief");
    fields.add("lover", lover, "Whether the dead player was one of the lovers");
  }
};

struct Won {
  static constexpr auto name = "win", says = "The match goes to the {side}";
  Side side = Side::village;
  void describe(Fields& fields) const {
    constexpr std::array sides{"village", "wolves", "lovers"};
    fields.add("side", sides[static_cast<int>(side)], "village, wolves or lovers");
  }
};

}  // namespace agon::werewolf
