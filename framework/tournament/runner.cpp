#include "tournament/runner.hpp"

#include <agon/detail/luck.hpp>
#include <algorithm>
#include <utility>

namespace agon::tournament {
namespace {

/// Enough that no thread idles long at the end, even with slow strategies at a single table.
constexpr std::int64_t units_per_thread = 64;
/// Keeps the progress bar moving.
constexpr std::int64_t most_deals_per_unit = 1 << 16;
/// Blocks are listed for so many deals at a time, so that memory does not grow with the deals.
constexpr std::int64_t deals_listed_at_once = 256 * deals_per_block;

std::int64_t divide_up(std::int64_t a, std::int64_t b) { return (a + b - 1) / b; }

/// By seat; an entry's is empty.
std::vector<AnyStrategy> strategies_in(const Lineup& lineup, const Table& table,
                                       const Field& field) {
  std::vector<AnyStrategy> strategies;
  for (Seat seat = 0; seat < lineup.seats(); ++seat) {
    strategies.push_back(field[table.entrants[lineup.member_in(seat)]]->strategy);
  }
  return strategies;
}

/// An entry's own luck shows only in matches that differ, so a single deal cannot rule it out.
bool block_draws_luck(const Plan& plan, const Field& field, const Unit& unit, const Block& block) {
  const auto match = std::ranges::find(block.matches, nobody, &PlayedMatch::faulted);
  if (match == block.matches.end()) return false;
  Lineup lineup(unit.table, plan.game.info(), unit.rotation, plan.seed);
  lineup.arrange(unit.first_deal + (match - block.matches.begin()));
  return plan.deals == 1 ||
         detail::draws_luck(plan.game, strategies_in(lineup, unit.table, field), match->moves);
}

}  // namespace

Runner::Runner(const Plan& plan, const Field& field, Context& context, Venue& venue,
               const Options& options)
    : plan_(plan),
      field_(field),
      context_(context),
      venue_(venue),
      options_(options),
      attendance_(plan, field, context.pool, venue),
      ledger_(field.size(), plan.game.seats()),
      has_entries_(std::ranges::any_of(field, [](const Entrant* one) { return !!one->entry; })) {
  if (options.in_detail && has_entries_) feedback_.emplace(plan, field);
  if (plan.keep_matches) sheet_.emplace(plan, field);
}

std::span<const TableResult> Runner::play(std::vector<Table> tables) {
  std::vector<std::size_t> of_plugins;
  std::vector<std::size_t> with_entries;
  for (Table& table : tables) {
    const std::size_t number = tables_.size();
    const Table& added = tables_.emplace_back(std::move(table), plan_.game.info().sides()).table;
    if (const auto known = plugins_sums_.find(added.entrants); known != plugins_sums_.end()) {
      for (const auto& [rotation, sums] : known->second) add_sums(number, rotation, sums);
    } else {
      (has_entry(added, field_) ? with_entries : of_plugins).push_back(number);
    }
  }
  if (!with_entries.empty()) play_entries(with_entries);
  if (!of_plugins.empty()) play_plugins(of_plugins);
  const std::span results = std::span(tables_).last(tables.size());
  context_.pool.for_each(std::ssize(results), [&](std::int64_t index) {
    results[index].close();
    look_for_luck(results[index]);
  });
  return results;
}

/// Matches that all took one course may still have drawn luck, which happened to fall alike.
void Runner::look_for_luck(TableResult& result) const {
  for (int rotation = 0; rotation < std::ssize(result.rotations) && !result.drew_luck();
       ++rotation) {
    const Lineup lineup(result.table, plan_.game.info(), rotation, plan_.seed);
    result.rotations[rotation].is_varied =
        (plan_.deals == 1 && lineup.varies()) ||
        (!has_entry(result.table, field_) &&
         detail::draws_luck(plan_.game, strategies_in(lineup, result.table, field_)));
  }
}

Runner::Yield Runner::finish(const std::vector<int>& entrants) {
  attendance_.check_opponents();
  ledger_.close(tables_);
  Yield yield{std::exchange(ledger_, Ledger(field_.size(), plan_.game.seats())),
              std::exchange(tables_, {}),
              {},
              {}};
  for (int entrant = 0; entrant < std::ssize(field_); ++entrant) {
    yield.conduct.push_back(attendance_.conduct(entrant));
    const bool took_part =
        entrant >= std::ssize(plan_.entrants) || std::ranges::binary_search(entrants, entrant);
    if (!feedback_ || !field_[entrant]->entry || !took_part) continue;
    results::EntryRecord& record = yield.entries[entrant] = feedback_->record_of(entrant);
    record.hash = hash_of(*field_[entrant]);
    record.problem = attendance_.problem(entrant);
  }
  attendance_.forget_conduct();
  if (feedback_) feedback_->clear();
  return yield;
}

/// Sums do not depend on how the deals are cut up, so the cut can suit the number of threads.
void Runner::play_plugins(const std::vector<std::size_t>& tables) {
  const int rotations = plan_.game.info().sides();
  const std::int64_t seatings = std::ssize(tables) * rotations;
  // A sweep's cells are many, and keep the threads busy themselves.
  const std::int64_t wanted = venue_.threads() * (options_.in_detail ? units_per_thread : 1);
  const std::int64_t deals =
      std::min(most_deals_per_unit, divide_up(plan_.deals, divide_up(wanted, seatings)));
  const auto table_of = [&](std::int64_t index) { return tables[index % seatings / rotations]; };
  const auto unit_of = [&](std::int64_t index) {
    const std::int64_t first = index / seatings * deals;
    return Unit{tables_[table_of(index)].table, static_cast<int>(index % rotations), first,
                std::min(deals, plan_.deals - first)};
  };
  const auto add = [&](std::int64_t index, Sums sums) {
    const Unit unit = unit_of(index);
    add_sums(table_of(index), unit.rotation, sums);
    if (!has_entries_) return;
    const std::lock_guard lock(mutex_);
    plugins_sums_[unit.table.entrants].emplace_back(unit.rotation, std::move(sums));
  };
  const std::int64_t units = seatings * divide_up(plan_.deals, deals);
  if (!sheet_) return venue_.play_units(units, unit_of, add);
  // A venue gives only sums.
  context_.pool.for_each(units, [&](std::int64_t index) {
    add(index, play_unit(plan_, field_, unit_of(index), context_.stop, &*sheet_));
  });
}

void Runner::play_entries(const std::vector<std::size_t>& tables) {
  std::map<std::vector<int>, std::size_t> numbers;
  for (const std::size_t table : tables) numbers[tables_[table].table.entrants] = table;
  for (std::int64_t start = 0; start < plan_.deals; start += deals_listed_at_once) {
    std::vector<Unit> waiting;
    const std::int64_t end = std::min(plan_.deals, start + deals_listed_at_once);
    for (std::int64_t deal = start; deal < end; deal += deals_per_block) {
      for (const std::size_t table : tables) {
        for (int rotation = 0; rotation < plan_.game.info().sides(); ++rotation) {
          waiting.push_back(block_with(deal, plan_, tables_[table].table, rotation));
        }
      }
    }
    while (!waiting.empty()) {
      std::vector<BlockOrder> wave;
      for (const Unit& unit : attendance_.take_wave(waiting)) {
        wave.push_back({unit, attendance_.absences(unit.table)});
      }
      venue_.play_blocks(wave, [&](const Unit& unit, const Block& block) {
        add_block(numbers.at(unit.table.entrants), unit, block);
      });
    }
  }
}

void Runner::add_block(std::size_t table, const Unit& unit, const Block& block) {
  Lineup lineup(unit.table, plan_.game.info(), unit.rotation, plan_.seed);
  Scorer scorer(plan_.game.info(), unit.table);
  Onlooker onlooker(plan_.game.info(), unit.table);
  for (std::int64_t deal = unit.first_deal; const PlayedMatch& match : block.matches) {
    lineup.arrange(deal);
    scorer.add(deal, lineup, match.payoffs, match.fingerprint, match.forfeit(plan_, deal));
    if (!onlooker.is_idle() && match.faults.empty()) {
      onlooker.add_measures(deal, lineup, match.measures(plan_, deal));
      if (onlooker.wants_moves(deal)) onlooker.add_moves(lineup, match.moves);
    }
    ++deal;
  }
  if (feedback_) feedback_->add(unit, block);
  if (sheet_) sheet_->add(unit, block);
  Sums sums = scorer.take();
  sums.manners = onlooker.take();
  if (unit.first_deal == 0 && !sums.variety.is_varied) {
    sums.variety.is_varied = block_draws_luck(plan_, field_, unit, block);
  }
  add_sums(table, unit.rotation, sums);
  const std::lock_guard lock(mutex_);
  attendance_.add(unit, block);
  if (options_.in_detail && unit.first_deal == 0 && unit.rotation == 0) {
    first_matches_[unit.table.entrants] = block.matches.front();
  }
}

void Runner::add_sums(std::size_t table, int rotation, const Sums& sums) {
  if (options_.advance) options_.advance(sums.matches);
  const std::lock_guard lock(mutex_);
  ledger_.add(tables_[table].table, sums);
  tables_[table].add(rotation, sums);
}

}  // namespace agon::tournament
