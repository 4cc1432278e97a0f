#include "tournament/contest.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <numeric>

#include "tournament/ratings.hpp"
#include "tournament/schedule.hpp"

namespace agon::tournament {
namespace {

bool sits_at_any(const Table& table, const std::vector<int>& entrants) {
  return std::ranges::find_first_of(table.entrants, entrants) != table.entrants.end();
}

/// Whether chance moved anyone's mean, if only by who sat where.
bool is_uncertain(const Ledger& ledger, std::int64_t deals) {
  return std::ranges::count(ledger.drew_luck, true) > 0 ||
         (deals > 1 && std::ranges::any_of(ledger.entrants, [&](const Score& score) {
            return score.payoff.count() > 0 && score.payoff.estimate(deals).standard_error > 0;
          }));
}

class Organiser {
 public:
  Organiser(const Plan& plan, const Field& field, Runner& runner)
      : plan_(plan),
        field_(field),
        runner_(runner),
        sides_(plan.game.info().sides()),
        play_apart_(plan.format == Format::gauntlet || sides_ == 1),
        entrants_(plan.entrants.size()),
        leavers_(field.size(), plan.game.seats()),
        contest_{leavers_, std::vector<Contest::Fate>(field.size())} {
    std::iota(entrants_.begin(), entrants_.end(), 0);
  }

  Contest hold(bool in_detail) {
    drop_non_starters();
    for (;;) {
      play_format();
      Runner::Yield yield = runner_.finish(entrants_);
      const std::vector<int> broken = most_plainly_broken(yield.conduct);
      if (!can_do_without(broken)) return conclude(std::move(yield), in_detail);
      drop(broken, yield);
    }
  }

 private:
  /// The tables, if the format has no draw and no rounds.
  std::optional<std::vector<Table>> fixed_tables() const {
    if (plan_.format == Format::gauntlet) return gauntlet_tables(entrants_, plan_);
    if (plan_.format != Format::round_robin) return std::nullopt;
    if (is_selective(std::ssize(entrants_), sides_, plan_.tables)) return std::nullopt;
    if (plan_.self_play && entrants_.size() == 1) return with_self_play({});
    return with_self_play(all_tables(entrants_, sides_));
  }

  std::vector<Table> with_self_play(std::vector<Table> tables) const {
    if (!plan_.self_play) return tables;
    std::ranges::transform(entrants_, std::back_inserter(tables), Table::of_self_play);
    return tables;
  }

  void play_format() {
    contest_.findings = {};
    if (auto tables = fixed_tables()) {
      runner_.play(std::move(*tables));
    } else if (plan_.format == Format::round_robin) {
      runner_.play(with_self_play(
          balanced_tables(entrants_, sides_, *plan_.tables, plan_.seed, runner_.stop())));
    } else {
      const Rounds rounds{plan_, field_,
                          drawn_by_lot(entrants_, field_, derive_seed(plan_.seed, "draw")),
                          [&](std::vector<Table> drawn) { return runner_.play(std::move(drawn)); },
                          contest_.findings};
      const std::vector<double> points =
          plan_.format == Format::swiss ? play_swiss(rounds) : play_knockout(rounds);
      for (const int entrant : entrants_) contest_.fates[entrant].points = points[entrant];
    }
  }

  /// They forfeit the tables that are theirs without a draw, and are left out of any draw.
  void drop_non_starters() {
    std::vector<int> broken = entrants_;
    std::erase_if(broken,
                  [&](int entrant) { return runner_.attendance().problem(entrant).empty(); });
    if (!can_do_without(broken)) return;
    std::vector<Table> tables = fixed_tables().value_or(std::vector<Table>());
    std::erase_if(tables, [&](const Table& table) { return !sits_at_any(table, broken); });
    runner_.play(std::move(tables));
    Runner::Yield yield = runner_.finish(broken);
    drop(broken, yield);
  }

  /// A sound entry may fail only when it meets a stand-in's random moves, so those that leave no
  /// doubt go first. The rest are judged again without them.
  std::vector<int> most_plainly_broken(const std::vector<Conduct>& conduct) const {
    std::map<int, std::vector<int>> by_doubt;
    for (const int entrant : entrants_) {
      const Conduct& own = conduct[entrant];
      if (!own.mostly_forfeits()) continue;
      const int doubt = !own.is_itself_to_blame() ? 2 : own.forfeits < own.matches ? 1 : 0;
      by_doubt[play_apart_ ? 0 : doubt].push_back(entrant);
    }
    return by_doubt.empty() ? std::vector<int>() : by_doubt.begin()->second;
  }

  bool can_do_without(const std::vector<int>& broken) const {
    return !broken.empty() && entrants_.size() - broken.size() >= (play_apart_ ? 1U : 2U);
  }

  void judge(int entrant, const Conduct& conduct) {
    Contest::Fate& fate = contest_.fates[entrant];
    fate.problem = runner_.attendance().problem(entrant);
    fate.faulted_out = fate.problem.empty() && conduct.mostly_forfeits();
    if (!fate.faulted_out) return;
    fate.problem = concat("it forfeited ", grouped(conduct.forfeits), " of ",
                          counted(conduct.matches, "match", "matches"), " through faults");
  }

  void drop(const std::vector<int>& broken, Runner::Yield& yield) {
    for (const int entrant : broken) {
      judge(entrant, yield.conduct[entrant]);
      contest_.fates[entrant].left_after = attempt_;
      leavers_.adopt(entrant, yield.ledger);
      contest_.entries.insert(yield.entries.extract(entrant));
      std::erase(entrants_, entrant);
    }
    for (TableResult& result : yield.tables) {
      if (sits_at_any(result.table, broken))
        contest_.tables_of_leavers.push_back(std::move(result));
    }
    ++attempt_;
  }

  Contest conclude(Runner::Yield yield, bool in_detail) {
    for (const int entrant : entrants_) judge(entrant, yield.conduct[entrant]);
    const std::vector<Estimate> ratings =
        rate(yield.ledger, in_detail && is_uncertain(yield.ledger, plan_.deals), runner_.stop());
    contest_.ledger = std::move(yield.ledger);
    for (int entrant = 0; entrant < std::ssize(field_); ++entrant) {
      contest_.fates[entrant].rating = ratings[entrant];
      if (contest_.has_left(entrant)) contest_.ledger.adopt(entrant, leavers_);
    }
    contest_.tables = std::move(yield.tables);
    contest_.entries.merge(yield.entries);
    return std::move(contest_);
  }

  const Plan& plan_;
  const Field& field_;
  Runner& runner_;
  int sides_;
  bool play_apart_;            ///< No two entrants meet.
  std::vector<int> entrants_;  ///< Those that are still in.
  int attempt_ = 0;
  Ledger leavers_;
  Contest contest_;
};

}  // namespace

Contest hold_contest(const Plan& plan, const Field& field, Runner& runner, bool in_detail) {
  return Organiser(plan, field, runner).hold(in_detail);
}

}  // namespace agon::tournament
