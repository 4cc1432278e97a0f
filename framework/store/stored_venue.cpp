#include "store/stored_venue.hpp"

#include "tournament/attendance.hpp"
#include "tournament/narration.hpp"

namespace agon::store {

using namespace tournament;

std::string StoredVenue::problem_of(int entrant) {
  const Entrant& who = *field_[entrant];
  store_.keep_entry(who.name, hash_of(who), *who.entry);
  const std::string key = keys_.of_screening(entrant);
  if (auto known = store_.find(Section::screenings, key)) return std::move(*known);
  std::string problem = other_.problem_of(entrant);
  // A fixed opponent's problem stops the run, and the next one should look again.
  if (problem.empty() || entrant < std::ssize(plan_.entrants)) {
    store_.keep(Section::screenings, key, problem);
  }
  return problem;
}

std::optional<Block> StoredVenue::recall(const BlockOrder& order) const {
  const auto bytes = store_.find(Section::blocks, keys_.of(order.unit));
  if (!bytes) return std::nullopt;
  Block block = Block::unpack(*bytes, order.unit, plan_.game.seats());
  if (block.absences != order.absences) return std::nullopt;
  try {
    for (std::int64_t deal = order.unit.first_deal; const PlayedMatch& match : block.matches) {
      reenact(plan_, deal++, match);
    }
  } catch (const Refusal&) {
    return std::nullopt;  // The game draws on something that its identity does not cover.
  }
  return block;
}

void StoredVenue::play_blocks(const std::vector<BlockOrder>& orders, const TakeBlock& take) {
  std::vector<char> is_known(orders.size());
  context_.pool.for_each(std::ssize(orders), [&](std::int64_t index) {
    const std::optional<Block> block = recall(orders[index]);
    if (block) take(orders[index].unit, *block);
    is_known[index] = block.has_value();
  });
  std::vector<BlockOrder> unplayed;
  for (std::size_t index = 0; index < orders.size(); ++index) {
    if (!is_known[index]) unplayed.push_back(orders[index]);
  }
  other_.play_blocks(unplayed, [&](const Unit& unit, const Block& block) {
    // Ctrl-C reaches the entries' processes too, and must not be kept as their fault.
    context_.stop.check();
    store_.keep(Section::blocks, keys_.of(unit), block.pack());
    take(unit, block);
  });
}

}  // namespace agon::store
