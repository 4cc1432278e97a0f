#pragma once

#include "common/walk.hpp"
#include "tree.hpp"

namespace agon::solvers::cfr {

/// What one seat met in a stretch of a walk, in order: its decisions, and the leaves.
struct Trail {
  struct Stop {
    std::uint32_t decisions_before = 0;  ///< The seat's own, in this match.
    std::uint32_t last_choice = 0;       ///< The place of its move in the last of those.
    std::uint32_t move_count = 0;        ///< 0 at a leaf.
    std::uint32_t event_count = 0;       ///< Since its last decision.
    std::uint32_t view_hash = 0;
  };
  std::vector<Stop> stops;
  /// Those of all decisions, one after another.
  std::vector<Move> moves;
  std::vector<Event> events;
  std::vector<std::uint64_t> views;  ///< Only for a strategy.
};

/// Walks through its share of a game, a stretch at a time. It touches no tree, and only writes
/// down what it meets, so any number of explorers can work at once.
class alignas(cache_line) Explorer {
 public:
  struct Stretch {
    std::vector<Trail> trails;  ///< By seat.
    Leaves leaves;              ///< Their sequences are yet to be filled in.
    std::int64_t histories = 0;
  };

  /// Its share is the whole game. `for_strategy` asks for the views and exact weights too.
  Explorer(const AnyGame& game, bool for_strategy);

  /// Replaces `stretch` by the next one, which has at most this many histories.
  void explore(std::int64_t histories);
  Stretch& stretch() { return stretch_; }
  bool is_done() const { return path_.empty(); }

  /// False once a weight has not fitted a Ratio.
  bool is_exact() const { return is_exact_; }
  void give_up_exactness() { is_exact_ = false; }

  /// The less, the more work `split` is likely to give away. `none` if it cannot.
  std::size_t depth_to_split() const;
  /// An explorer that takes over some of this one's share.
  Explorer split();

  std::size_t bytes() const {
    return walk_.bytes() + path_.size() * (sizeof(Step) + seats_ * sizeof(Past));
  }
  std::size_t words_per_view() const { return (game_.info().view_size + 7) / 8; }

 private:
  struct Past {
    std::uint32_t decisions = 0;
    std::uint32_t last_choice = 0;
    std::uint32_t log_length = 0;  ///< At the last decision.
  };
  struct Step {
    double reach = 1;
    Ratio exact_reach = 1;
    std::int64_t total_weight = 0;  ///< Of chance's outcomes here.
  };

  Past& past_of(Seat seat) { return pasts_[(path_.size() - 1) * seats_ + seat]; }
  void descend();
  void enter();
  void note_leaf(const Step& step);
  void note_decision();
  Ratio exact_product(Ratio a, Ratio b);

  AnyGame game_;
  int seats_;
  int paid_;
  bool keeps_views_;
  bool is_exact_;
  bool has_begun_ = false;
  Walk walk_;
  std::vector<Step> path_;
  std::vector<Past> pasts_;  ///< For each step of the path, and each seat.
  Stretch stretch_;
};

}  // namespace agon::solvers::cfr
