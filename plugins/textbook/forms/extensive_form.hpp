#pragma once

#include "normal_form.hpp"

namespace agon::textbook {

/// A game as a tree. A joint turn is a decision for each mover, who does not see the earlier ones.
/// An information set is all the decisions at which a seat has the same log.
struct ExtensiveForm {
  static constexpr std::size_t none = -1;

  struct Node {
    std::size_t parent = none;
    std::size_t set = none;  ///< None at a draw and at an end.
    std::string label{};     ///< The move or outcome that leads here.
    Exact chance = 1;        ///< Of that outcome.
    std::vector<std::size_t> children{};
    std::vector<Exact> payoffs{};  ///< At an end, by seat.
  };
  struct Choice {
    std::size_t set = none;
    std::size_t move = 0;
  };
  struct InformationSet {
    std::size_t seat = 0;
    Choice after{};      ///< The seat's last choice on the way here, if any.
    std::string name{};  ///< What the seat knows, such as "jack, check". Unique for the seat.
    std::vector<std::string> moves{};
    std::vector<std::size_t> nodes{};
  };

  std::size_t seats = 0;
  std::vector<Node> nodes{};           ///< Depth first: each is followed by all below it.
  std::vector<InformationSet> sets{};  ///< In the order of their first nodes.
};

/// By information set. An empty mixture leaves open what the seat does where its own moves never
/// lead.
using Behaviour = std::vector<Mixture>;

/// Refuses a game that is too large, or in which a seat forgets.
ExtensiveForm read_extensive_form(const AnyGame& game);

/// The tree in which only `seat` decides, and the others' strategies draw like chance. `stated`
/// gets what its own strategy does.
ExtensiveForm read_tree_against(const AnyGame& game, const std::vector<AnyStrategy>& strategies,
                                Seat seat, Behaviour& stated);

}  // namespace agon::textbook
