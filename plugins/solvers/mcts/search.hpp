#pragma once

#include <agon/any_game.hpp>
#include <agon/boundary/estimator.hpp>

#include "knowledge.hpp"
#include "tree.hpp"

namespace agon::solvers {

/// The search for one decision. It starts from what the seat knows, never from the true state.
class Search {
 public:
  struct Settings {
    int simulations = 0;
    float exploration = 0;
    const Estimator* estimator = nullptr;
    double estimates_share = 0;
    bool proves = false;
  };
  struct Result {
    Move move = 0;
    std::uint32_t visits = 0;
    double reward = 0;
    bool is_proven = false;
  };

  /// Allowing for the rounding of a reward.
  static bool is_win(double reward) { return reward > 1 - 1e-15; }

  /// It takes over `tree`.
  Search(const AnyGame& game, const Situation& known, SearchTree& tree, const Settings& settings,
         Rng& rng);

  /// Goes down the tree, judges where it comes out, and rewards each seat's moves with its own
  /// payoff.
  void simulate();
  bool is_proven() const { return root_->ending != nowhere; }
  /// The deciding seat's moves that have been tried.
  std::vector<Result> results() const;

 private:
  using Node = SearchTree::Node;
  using EdgeIndex = SearchTree::EdgeIndex;
  static constexpr std::uint32_t nowhere = SearchTree::nowhere;

  struct Step {
    Node* node = nullptr;
    EdgeIndex edge = 0;
  };

  void descend();
  void follow_links(Node* node);
  void link_last_step(std::uint32_t to, bool is_ending);
  void reach_end();
  Node* node_for(Seat seat);
  Move decide(Seat seat, bool is_joint);
  std::uint64_t decision_key(Seat seat, std::span<const Move> moves) const;
  void judge();
  double reward_for(double payoff) const;
  void read_rewards();
  void prove();
  double reward_in(std::uint32_t ending, Seat seat) const { return endings_[ending + seat]; }

  const AnyGame& game_;
  const Situation& known_;
  SearchTree& tree_;
  Rng& rng_;
  const Settings settings_;
  const bool is_hidden_;
  const double lowest_payoff_;
  const double range_;

  Position start_;
  Position position_;
  MoveBuffer moves_;
  std::vector<Move> by_seat_;
  std::vector<Ratio> payoffs_;
  std::vector<double> guesses_;
  std::vector<double> rewards_;  ///< Of this simulation, by seat.
  std::vector<double> endings_;  ///< Rewards by seat, for one ending after another.
  Knowledge knowledge_;
  Node* root_ = nullptr;
  bool root_has_links_ = false;

  std::vector<Step> path_;
  std::int64_t depth_ = 0;
  /// The moves without choice since the last step, or -1 once that step could have led elsewhere.
  int forced_ = -1;
  bool left_tree_ = false;
  std::uint32_t ending_ = nowhere;
};

}  // namespace agon::solvers
