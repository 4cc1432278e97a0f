// The classic strategies of the repeated dilemma. In any other matrix with two moves a seat, the
// first counts as cooperating; with more than two seats, "the other" defects when any other does.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/matrix.hpp>
#include <algorithm>

namespace agon::matrix {

struct DilemmaStrategy {
  using View = matrix::View;
  using Known = Decision<View>;

  void prepare(const AnyGame& game, Lab&) const {
    MoveBuffer moves = game.move_buffer();
    for (Seat seat = 0; seat < game.seats(); ++seat) {
      game.moves(game.start(), seat, moves);
      if (moves.size() == 2) continue;
      throw Refusal(concat("the dilemma's strategies need two moves for each seat, but seat ", seat,
                           " has ", moves.size(), "; random and mcts play any matrix"));
    }
  }

  template <class Holds>
  static bool other(const Known& known, Holds holds) {
    if (known.view().players == 2) [[likely]] {
      return holds(known.view().records[1 - known.seat()]);
    }
    bool found = false;
    for (Seat seat = 0; seat < known.view().players; ++seat) {
      found |= (seat != known.seat()) & holds(known.view().records[seat]);
    }
    return found;
  }
  static bool other_defected(const Known& known) {
    return other(known, [](const Record& record) { return record.last == defect; });
  }
  static Move own_last(const Known& known) { return known.view().records[known.seat()].last; }
  static Move defect_if(bool condition) { return condition ? defect : cooperate; }
  static void cooperate_with(Ratio chance, Weights& weights) {
    weights.add(cooperate, chance.numerator());
    weights.add(defect, chance.denominator() - chance.numerator());
  }
};

struct Cooperator : DilemmaStrategy {
  static constexpr auto name = "matrix.cooperator";
  static constexpr auto about = "Always cooperates.";

  Move choose(const Known&) const { return cooperate; }
};

struct Defector : DilemmaStrategy {
  static constexpr auto name = "matrix.defector";
  static constexpr auto about = "Always defects.";

  Move choose(const Known&) const { return defect; }
};

struct Alternator : DilemmaStrategy {
  static constexpr auto name = "matrix.alternator";
  static constexpr auto about = "Cooperates first, then does the opposite of its own last move.";

  Move choose(const Known& known) const { return defect_if(own_last(known) == cooperate); }
};

struct TitForTat : DilemmaStrategy {
  static constexpr auto name = "matrix.tit_for_tat";
  static constexpr auto about = "Cooperates first, then repeats the other's last move.";

  Move choose(const Known& known) const { return defect_if(other_defected(known)); }
};

struct SuspiciousTitForTat : DilemmaStrategy {
  static constexpr auto name = "matrix.suspicious_tit_for_tat";
  static constexpr auto about = "Defects first, then repeats the other's last move.";

  Move choose(const Known& known) const {
    return defect_if(known.view().rounds_played == 0 || other_defected(known));
  }
};

struct TitForTwoTats : DilemmaStrategy {
  static constexpr auto name = "matrix.tit_for_two_tats";
  static constexpr auto about = "Defects only when the other has just defected twice running.";

  Move choose(const Known& known) const {
    return defect_if(other(known, [](const Record& record) {
      return record.last == defect && record.before_last == defect;
    }));
  }
};

struct GenerousTitForTat : DilemmaStrategy {
  static constexpr auto name = "matrix.generous_tit_for_tat";
  static constexpr auto about = "Plays tit for tat, but now and then lets a defection pass.";

  Ratio forgiveness;

  explicit GenerousTitForTat(Params& params)
      : forgiveness(params.number("forgiveness", Ratio(1, 3), {0, 1},
                                  "The chance that it cooperates after a defection")) {}

  void policy(const Known& known, Weights& weights) const {
    cooperate_with(other_defected(known) ? forgiveness : 1, weights);
  }
};

struct Grudger : DilemmaStrategy {
  static constexpr auto name = "matrix.grudger";
  static constexpr auto about = "Cooperates until the other defects once, and then never again.";

  Move choose(const Known& known) const {
    return defect_if(other(known, [](const Record& record) { return record.defections > 0; }));
  }
};

struct WinStayLoseShift : DilemmaStrategy {
  static constexpr auto name = "matrix.win_stay_lose_shift";
  static constexpr auto about =
      "Cooperates first, then keeps its move if the other cooperated and changes it if not.";

  Move choose(const Known& known) const {
    return defect_if((own_last(known) == defect) != other_defected(known));
  }
};

/// Johann Joss's entry in Axelrod's first tournament.
struct Joss : DilemmaStrategy {
  static constexpr auto name = "matrix.joss";
  static constexpr auto about =
      "Plays tit for tat, but now and then defects although the other has just cooperated.";

  Ratio loyalty;

  explicit Joss(Params& params)
      : loyalty(1 - params.number("sneakiness", Ratio(1, 10), {0, 1},
                                  "The chance that it defects after the other cooperated")) {}

  void policy(const Known& known, Weights& weights) const {
    if (known.view().rounds_played == 0) return weights.add(cooperate);
    cooperate_with(other_defected(known) ? 0 : loyalty, weights);
  }
};

/// The default is the example of Press and Dyson (2012).
struct MemoryOne : DilemmaStrategy {
  static constexpr auto name = "matrix.memory_one";
  static constexpr auto about =
      "Cooperates with a chance that depends on the last round alone. By default it is an "
      "extortioner: in the long run it earns three times as much above 1 a round as the other.";

  std::array<Ratio, 4> chances;
  Ratio first;

  explicit MemoryOne(Params& params) {
    const Value given = params.value(
        "chances", Shape::list(Shape::number(Range<Ratio>{0, 1}), {4, 4}),
        Value::list({Ratio(11, 13), Ratio(1, 2), Ratio(7, 26), 0}),
        "That it cooperates after both cooperated, only it did, only the other did, and neither");
    std::ranges::transform(given.items(), chances.begin(), &Value::as_ratio);
    first = params.number("first", 1, {0, 1}, "The chance that it cooperates in the first round");
  }

  void policy(const Known& known, Weights& weights) const {
    const int outcome = (own_last(known) == defect ? 2 : 0) + (other_defected(known) ? 1 : 0);
    cooperate_with(known.view().rounds_played == 0 ? first : chances[outcome], weights);
  }
};

}  // namespace agon::matrix
