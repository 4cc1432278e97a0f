#pragma once

#include <agon/agon.hpp>

#include "formula/stage.hpp"

namespace agon::formula {

class ByFormula {
 public:
  static constexpr auto name = "formula.formula";
  static constexpr auto about =
      "Plays the move nearest to a formula, the lower of two: a fixed number, a bid such as "
      "`value / 2`, or an answer to the round before such as `others_max`.";
  using View = formula::View;

  explicit ByFormula(Params& params);
  void prepare(const AnyGame& game, Lab& lab);
  Move choose(const Decision<View>& known) const;

 private:
  std::optional<Expression> move_;
  std::optional<Expression> first_;
  Stage stage_;
  std::vector<Move> rising_;
};

class BestResponse {
 public:
  static constexpr auto name = "formula.best_response";
  static constexpr auto about =
      "Plays the lowest move that would do best if the others repeated their last, as Cournot's "
      "firms do. At first it takes them to play the middle move, and always to have its own value.";
  using View = formula::View;

  void prepare(const AnyGame& game, Lab& lab);
  Move choose(const Decision<View>& known) const;

 private:
  Stage stage_;
  std::vector<Move> rising_;
};

}  // namespace agon::formula
