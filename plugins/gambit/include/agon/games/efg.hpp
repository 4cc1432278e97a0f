// What a strategy for a Gambit game tree sees. A move is an action's number among all of the
// file's.
#pragma once

#include <agon/rules.hpp>

namespace agon::efg {

struct View {
  static constexpr auto name = "efg";
  static constexpr int revision = 1;

  /// The file's number of the information set at which the seat is to move, or -1 if it is not.
  std::int64_t information_set = -1;

  void describe(Fields& fields) const {
    fields.add("information_set", information_set < 0 ? Value() : Value(information_set),
               "The file's number for the seat's information set; null if it is not to move");
  }
};

/// Told to a seat as its turn comes, unless that is the first of the match.
struct Reached {
  static constexpr auto name = "reach";
  static constexpr auto says = "reaches information set {information_set}";
  std::int64_t information_set = 0;

  void describe(Fields& fields) const {
    fields.add("information_set", information_set, "Its number in the file");
  }
};

struct Drew {
  static constexpr auto name = "draw";
  static constexpr auto says = "Chance draws {outcome}";
  Move outcome = 0;
};

}  // namespace agon::efg
