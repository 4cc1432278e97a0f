#include "tournament/runner.hpp"

#include <algorithm>

#include "base/stop.hpp"
#include "store/store.hpp"

namespace agon::tournament {
namespace {

/// Enough that no thread idles long at the end, even with slow strategies at a single table.
constexpr std::int64_t units_per_thread = 64;
/// Keeps the progress bar moving.
constexpr std::int64_t most_deals_per_unit = 1 << 16;
/// Blocks are listed for so many deals at a time, so that memory does not grow with the deals.
constexpr std::int64_t deals_listed_at_once = 256 * deals_per_block;

std::int64_t divide_up(std::int64_t a, std::int64_t b) { return (a + b - 1) / b; }

}  // namespace

Runner::Runner(const Plan& plan, const Field& field, const Context& context)
    : plan_(plan),
      field_(field),
      context_(context),
      keys_(plan, field),
      roster_(plan, field, keys_, context),
      ledger_(field.size(), plan.game.seats()) {
  const bool any_entry =
      std::any_of(field.begin(), field.end(), [](const Entrant* one) { return one->entry; });
  if (context.in_detail && any_entry) feedback_.emplace(plan, field);
}

std::span<const TableResult> Runner::play(std::vector<Table> tables) {
  std::vector<std::size_t> of_plugins;
  std::vector<std::size_t> with_entries;
  for (Table& table : tables) {
    (has_entry(table, field_) ? with_entries : of_plugins).push_back(tables_.size());
    tables_.emplace_back(std::move(table), plan_.game.seats());
  }
  if (!with_entries.empty()) play_entries(with_entries);
  if (!of_plugins.empty()) play_plugins(of_plugins);
  return std::span(tables_).last(tables.size());
}

/// Sums do not depend on how the deals are cut up, so the cut can suit the number of threads.
void Runner::play_plugins(const std::vector<std::size_t>& tables) {
  const int rotations = plan_.game.seats();
  const int jobs = context_.pool.jobs();
  const std::int64_t seatings = std::ssize(tables) * rotations;
  // A sweep's cells are many, and keep the threads busy themselves.
  const std::int64_t wanted = jobs * (context_.in_detail ? units_per_thread : 1);
  const std::int64_t deals =
      std::min(most_deals_per_unit, divide_up(plan_.deals, divide_up(wanted, seatings)));
  context_.pool.for_each(seatings * divide_up(plan_.deals, deals), [&](std::int64_t index) {
    const std::size_t table = tables[index % seatings / rotations];
    const std::int64_t first = index / seatings * deals;
    const Unit unit{tables_[table].table, static_cast<int>(index % rotations), first,
                    std::min(deals, plan_.deals - first)};
    add_sums(table, unit, play_unit(plan_, field_, unit));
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
        for (int rotation = 0; rotation < plan_.game.seats(); ++rotation) {
          waiting.push_back(block_with(deal, plan_, tables_[table].table, rotation));
        }
      }
    }
    while (!waiting.empty()) {
      const std::vector<Unit> wave = roster_.take_wave(waiting);
      context_.pool.for_each(std::ssize(wave), [&](std::int64_t index) {
        const Unit& unit = wave[index];
        add_block(numbers.at(unit.table.entrants), unit, fetch_or_play(unit));
      });
    }
  }
}

Block Runner::fetch_or_play(const Unit& unit) {
  store::Store* const store = context_.store;
  const std::string key = keys_.of(unit);
  std::vector<std::string> absences = roster_.absences(unit.table);
  if (const auto bytes = store != nullptr ? store->find(store::Shelf::blocks, key) : std::nullopt) {
    Block block = Block::unpack(*bytes, unit, plan_.game.seats());
    if (block.absences == absences) return block;
  }
  Block block = play_block(plan_, field_, unit, std::move(absences),
                           [&](int entrant) -> const auto& { return roster_.ready(entrant); });
  // Ctrl-C reaches the entries' processes too, and must not be kept as their fault.
  throw_if_stopped();
  if (store != nullptr) store->keep(store::Shelf::blocks, key, block.pack());
  return block;
}

void Runner::add_block(std::size_t table, const Unit& unit, const Block& block) {
  Lineup lineup(unit.table, plan_.game.seats(), unit.rotation, plan_.seed);
  Scorer scorer(plan_.game.info(), unit.table);
  for (std::int64_t deal = unit.first_deal; const PlayedMatch& match : block.matches) {
    lineup.arrange(deal);
    scorer.add(deal++, lineup, match.payoffs, match.fingerprint, match.faulted());
  }
  if (feedback_) feedback_->add(unit, block);
  add_sums(table, unit, scorer.take());
  const std::lock_guard lock(mutex_);
  roster_.add(unit, block);
  if (context_.in_detail && unit.first_deal == 0 && unit.rotation == 0) {
    first_matches_[unit.table.entrants] = block.matches.front();
  }
}

void Runner::add_sums(std::size_t table, const Unit& unit, const Sums& sums) {
  if (context_.advance) context_.advance(sums.matches);
  const std::lock_guard lock(mutex_);
  ledger_.add(unit.table, sums);
  tables_[table].add(unit.rotation, sums);
}

std::vector<results::EntryRecord> Runner::entry_records() const {
  std::vector<results::EntryRecord> records;
  for (int entrant = 0; entrant < std::ssize(field_); ++entrant) {
    if (!field_[entrant]->entry) continue;
    results::EntryRecord& record = records.emplace_back(feedback_->record_of(entrant));
    record.hash = hash_of(*field_[entrant]);
    record.problem = roster_.problem(entrant);
  }
  return records;
}

}  // namespace agon::tournament
