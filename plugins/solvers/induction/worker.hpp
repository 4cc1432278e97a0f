#pragma once

#include "common/stated_odds.hpp"
#include "common/walk.hpp"
#include "memo.hpp"

namespace agon::solvers {

inline constexpr auto unshared = ", since no positions are shared when a strategy reads the log";

/// One thread's part in an induction: it works out a position depth first, and can pause anywhere.
///
/// Which successors a position needs follows from their worths alone, so workers that share a memo
/// meet the same positions in all, however they interleave. Two may be at one position at once, but
/// only the first counts it. So the totals of their `counts` do not depend on the threads either.
class alignas(cache_line) Worker {
 public:
  struct Counts {
    std::int64_t steps = 0;
    std::int64_t positions = 0;
    std::int64_t worths = 0;  ///< Those that are kept.
  };

  Worker(const AnyGame& game, const SolverTask& task, Memo& memo, std::size_t number);

  /// Whether equal positions are worked out once, as they are unless a strategy reads its log.
  bool merges() const { return merges_; }
  /// Where the choices at `position` lead, if the memo can hold that.
  std::vector<Position> successors(const Position& position);

  /// It adds at most one position and one worth to the memo, as each unit of `effort` does.
  void begin(const Position& position);
  void go_on(std::int64_t effort);
  bool is_busy() const { return !path_.empty(); }
  /// Of the position that it began with, once it is no longer busy.
  Worth result() const { return found_; }
  /// To be called now and then, while no worker is at work.
  void adapt_to_memo();

  const Counts& counts() const { return counts_; }
  std::size_t path_bytes() const;
  bool ties_matter() const { return ties_matter_; }

 private:
  static constexpr std::size_t scouted_at_once = 12;

  struct Step {
    std::uint32_t entry = none;  ///< In the memo, if it is remembered.
    Worth best = none;
    bool averages = false;
    bool counts = true;
  };

  Worth enter();
  void offer_choices(Step& step);
  void scout();
  void absorb(Worth child);
  void prefer(Worth child, Step& step);
  Worth leave();
  Worth conclude(const Step& step, Worth worth);
  void keep(const Step& step, Worth worth);
  void charge(const Step& step, std::int64_t steps);
  void charge_for(const Step& step, const Exact& number);

  const AnyGame& game_;
  const SolverTask& task_;
  Memo& memo_;
  std::size_t number_;
  bool merges_;
  bool scouts_ = false;
  bool ties_matter_ = false;
  std::int64_t step_cost_;
  Walk walk_;
  StatedOdds stated_odds_;
  std::array<Position, scouted_at_once> scouted_;
  std::vector<Step> path_;
  std::vector<Exact> sums_;  ///< The memo's width of them for each averaging step of the path.
  Worth found_ = none;       ///< Of the walk's step, or `none` while its choices are being walked.
  std::int64_t effort_left_ = 0;
  Counts counts_;
};

}  // namespace agon::solvers
