#pragma once

#include <agon/exact.hpp>

#include "key_table.hpp"
#include "walk.hpp"

namespace agon::solvers::exact {

/// Exact expected payoffs, worked out backwards from the ends of a game. Each seat either follows
/// a strategy or, seeing the whole position, makes the first of its best moves.
class Induction {
 public:
  /// Stands for the expected payoffs of all seats.
  using Worth = std::uint32_t;

  struct Setup {
    /// By seat. A seat whose strategy is missing or empty plays its best.
    std::vector<AnyStrategy> strategies{};
    /// Whether to go on to a seat's other moves once one gets all that there is to win.
    bool visits_all = false;
    std::string advice;  ///< What to use instead, for a refusal.
  };

  Induction(const AnyGame& game, const Lab& lab, Setup setup);

  /// Throws Refusal if the game is cyclic or too large, and is of no use after that.
  Worth work_out(const Position& position);
  /// `none` unless it has been worked out.
  Worth find(const Position& position) const;

  Exact payoff(Worth worth, Seat seat) const;
  std::vector<Exact> payoffs(Worth worth) const;
  bool same(Worth a, Worth b) const;

  std::int64_t positions() const { return merges_ ? positions_.size() : visited_; }
  /// Whether a seat had best moves that were not all the same to the other seats.
  bool ties_matter() const { return ties_matter_; }

 private:
  static constexpr Worth unfinished = none - 1;

  struct Step {
    std::uint32_t entry = none;  ///< In `positions_`, if it is remembered.
    Worth best = none;
    bool averages = false;
  };

  Worth enter();
  void offer_choices(const Turn& turn, Step& step);
  void scout();
  void absorb(Worth child);
  void prefer(Worth child, Step& step);
  Worth leave();
  Worth remember(std::uint32_t entry, Worth worth);
  void charge_for(const Exact& number);
  void check_limits();
  [[noreturn]] void refuse(const std::string& reason) const;

  AnyGame game_;
  Lab lab_;
  Setup setup_;
  bool merges_;
  /// Payoffs kept per worth: only seat 0's where the other's follows from a constant sum.
  std::size_t width_;
  std::int64_t step_cost_;
  Walk walk_;
  PolicyReader policies_;
  KeyTable positions_;
  Position scouted_;
  std::vector<Step> path_;
  std::vector<Exact> sums_;    ///< `width_` for each averaging step of the path.
  std::vector<Exact> worths_;  ///< A `Worth` is the index of the first of `width_`.
  std::size_t kept_ = 0;       ///< Nothing remembered refers to worths from here on.
  std::int64_t visited_ = 0;
  std::int64_t work_ = 0;
  std::int64_t next_check_ = 0;
  bool ties_matter_ = false;
};

/// Refuses a game in which a seat must move without knowing the whole position.
void require_open_game(const AnyGame& game, std::string_view solver);

/// The position after the move of the one seat whose turn it is.
void make_move(const AnyGame& game, const Turn& turn, Move move, Position& position);

/// "63/100 (0.6300)", or only the decimal if the fraction is too long to read.
std::string in_words(const Exact& number);

}  // namespace agon::solvers::exact
