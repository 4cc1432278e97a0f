#pragma once

#include "common/key_table.hpp"
#include "common/stated_odds.hpp"
#include "common/walk.hpp"
#include "solver.hpp"

namespace agon::solvers {

/// For games in which positions come round again. It finds each knot of positions that lead to one
/// another (Tarjan), last knot first, and goes over it until its payoffs stand still.
///
/// Each payoff is approached from below and from above at once. Where the two meet, that proves it.
/// Where they do not, it depends on what a match that never ends is worth.
class Iteration final : public Solver {
 public:
  Iteration(const AnyGame& game, const Lab& lab, SolverTask task);

  std::unique_ptr<Solver> blank() const override;
  Worth work_out(const Position& position) override;
  Worth find(const Position& position) const override { return table_.find(position.data()); }
  Exact payoff(Worth worth, Seat seat) const override;
  bool is_exact() const override { return false; }
  bool is_best_step(Worth from, Worth to) const override;
  std::int64_t positions() const override { return table_.size(); }
  std::string caveat() const override;

 private:
  struct Bounds {
    double low = 0;
    double high = 0;
  };
  struct Edge {
    double chance = 0;
    Worth to = none;
  };
  /// A position whose knot is not settled. Meanwhile its note is its place in `open_`.
  struct Open {
    Worth entry = none;
    std::uint32_t reaches = 0;  ///< The earliest place that it is known to lead back to.
    std::uint32_t first = 0;    ///< Its part of `edges_`.
    std::uint32_t next = 0;
    std::uint32_t end = 0;
    Seat chooser = no_seat;  ///< None where the edges are averaged.
  };
  static constexpr std::uint32_t settled = none - 1;

  Worth intern(const Position& position);
  void open(Worth entry);
  Seat offer_choices();
  void add_edges(double chance);
  void settle(std::uint32_t root);
  bool is_free_of_luck(std::span<const std::uint32_t> knot) const;
  void apply_convention(Worth worth);
  double revise(const Open& node);
  double revise_for_several(const Open& node);
  void count_steps_to_end(std::span<const std::uint32_t> knot);
  void charge_sweep(std::uint32_t root);

  std::span<const Edge> edges_of(const Open& node) const {
    return std::span(edges_).subspan(node.first, node.end - node.first);
  }
  Bounds* bounds_of(Worth worth) { return &bounds_[worth * width_]; }
  const Bounds* bounds_of(Worth worth) const { return &bounds_[worth * width_]; }
  bool is_proven(Worth worth) const;
  /// Throws Refusal if it depends on endless matches in a way that no convention settles.
  void require_value(Worth worth) const;
  double value(Worth worth, std::size_t part) const { return bounds_of(worth)[part].low; }
  bool is_equal(Worth a, Worth b) const;

  AnyGame game_;
  Lab lab_;
  SolverTask task_;
  std::size_t width_;  ///< Payoffs per position: in a duel, only seat 0's.
  Bounds widest_;
  double scale_;  ///< The size of the payoffs, for what counts as no difference.
  double draw_;
  bool has_chosen_ = false;
  bool has_used_convention_ = false;
  Walk walk_;
  StatedOdds stated_odds_;
  Position position_;

  KeyTable table_;
  std::vector<Bounds> bounds_;
  /// With `visits_all`: the turns in which best play can make the match end, or `none`.
  std::vector<std::uint32_t> steps_to_end_;
  std::vector<Open> open_;
  std::vector<Edge> edges_;
  std::vector<std::uint32_t> finished_;  ///< Places in `open_`, each after those that it led to.
  std::int64_t steps_ = 0;
  std::int64_t revisions_ = 0;
};

}  // namespace agon::solvers
