#pragma once

#include <agon/any_game.hpp>

#include "knowledge.hpp"
#include "tree.hpp"

namespace agon::solvers {

/// The search for one decision. It starts from what the seat knows, never from the true state.
class Search {
 public:
  /// It takes over `tree`, with room for `simulations`.
  Search(const AnyGame& game, const Situation& known, SearchTree& tree, int simulations,
         float exploration, Rng& rng);

  /// Goes down the tree, plays on at random, and rewards each seat's moves with its own payoff.
  void simulate();
  /// The deciding seat's moves that have been tried.
  std::span<const SearchTree::Edge> results() const {
    return tree_.edges(*root_).first(root_->tried);
  }

 private:
  struct Step {
    SearchTree::EdgeIndex edge = 0;
    Seat seat = 0;
  };

  void descend();
  Move decide(Seat seat, bool is_joint);
  std::uint64_t decision_key(Seat seat, std::span<const Move> moves) const;
  void back_up();

  const AnyGame& game_;
  const Situation& known_;
  SearchTree& tree_;
  Rng& rng_;
  const float exploration_;
  const bool is_hidden_;
  const double lowest_payoff_;
  const double reward_per_payoff_;

  Position start_;
  Position position_;
  MoveBuffer moves_;
  std::vector<Move> by_seat_;
  std::vector<Ratio> payoffs_;
  Knowledge knowledge_;
  std::vector<Step> path_;
  std::int64_t depth_ = 0;
  bool left_tree_ = false;
  SearchTree::Node* root_ = nullptr;
};

}  // namespace agon::solvers
