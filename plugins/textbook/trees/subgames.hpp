// Subgame perfection, by working backwards through a tree's subgames.
#pragma once

#include "forms/extensive_form.hpp"

namespace agon::textbook {

class Subgames {
 public:
  struct Found {
    std::vector<Behaviour> equilibria;  ///< Each has a mixture at every set.
    bool is_all = true;                 ///< Whether no limit cut the search short.
  };

  /// The tree outlives this.
  Subgames(const ExtensiveForm& tree, const Lab& lab);

  /// Whether there is a choice in any subgame but the whole.
  bool has_proper_ones() const;

  /// Those made of an extreme equilibrium of each subgame, up to `most`. None only if a subgame is
  /// too large to solve.
  Found perfect_equilibria(std::size_t most);

  /// Fills in what an equilibrium leaves open so that it is subgame-perfect, if that can be done.
  /// `tolerance` is the regret that counts as none.
  Found completion_of(const Behaviour& equilibrium, const Exact& tolerance);

 private:
  /// A subgame, in which those inside it stand as ends.
  struct Piece {
    ExtensiveForm tree;
    std::vector<std::size_t> sets{};                           ///< Their places in the whole tree.
    std::vector<std::pair<std::size_t, std::size_t>> inner{};  ///< An end, and its piece.
    std::map<std::vector<Exact>, Found> solved{};              ///< By the payoffs of those ends.
  };
  struct Outcome {
    Behaviour behaviour;               ///< In its piece.
    std::vector<std::size_t> inner{};  ///< Which outcome of each inner piece follows.
    std::vector<Exact> payoffs{};
  };
  using Outcomes = std::vector<std::vector<Outcome>>;

  Found search(const Behaviour* given, const Exact& tolerance, std::size_t most);
  const Found& equilibria_of(Piece& piece);
  Found agreeing_with(Piece& piece, const Behaviour& given, const Exact& tolerance);
  Behaviour assemble(const Outcomes& outcomes, std::size_t first) const;

  const ExtensiveForm& tree_;
  Lab lab_;
  std::vector<Piece> pieces_;  ///< Each before those inside it.
};

/// One subgame-perfect equilibrium, with a mixture at every set: pure where that is easily had, and
/// exact unless more than two seats mix. Nothing if a subgame is too large to solve.
std::optional<Behaviour> perfect_equilibrium(const ExtensiveForm& tree, const Lab& lab);

}  // namespace agon::textbook
