#pragma once

#include <agon/agon.hpp>

#include "forms/extensive_form.hpp"

namespace agon::textbook {

class TreeDrawing {
 public:
  static constexpr auto name = "tree";
  static constexpr auto about =
      "Draws a small game as a tree, with its information sets and the path of a subgame-perfect "
      "equilibrium. It can save the tree for Gambit.";

  explicit TreeDrawing(Params& params);
  void prepare(Lab& lab) const;
  std::vector<std::string> gives() const;
  void run(Lab& lab, Findings& findings) const;

 private:
  std::optional<Behaviour> equilibrium(const ExtensiveForm& tree, const Lab& lab) const;

  AnyGame game_;
  std::optional<int> number_;
  std::optional<std::string> save_;
};

}  // namespace agon::textbook
