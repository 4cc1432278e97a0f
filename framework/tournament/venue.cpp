#include "tournament/venue.hpp"

#include <agon/words.hpp>

#include "tournament/sitting.hpp"

namespace agon::tournament {

const entries::ReadyEntry& LocalVenue::built(int entrant) {
  Built& own = built_[entrant];
  const std::lock_guard lock(own.mutex);
  if (!own.entry) own.entry = field_[entrant]->prepare_entry();
  return *own.entry;
}

Block LocalVenue::play(const BlockOrder& order) {
  const auto ready = [&](int entrant) -> const auto& {
    const entries::ReadyEntry& entry = built(entrant);
    if (entry.problem().empty()) return entry;
    // The machine is at fault, and the entry must not forfeit for it.
    throw Error(concat(field_[entrant]->name, " started in its trial, but does not here and now: ",
                       entry.problem(), "\nMend the machine to resume."));
  };
  const Unit& unit = order.unit;
  Sitting sitting(plan_, field_, unit.table, order.absences, ready);
  Block block{order.absences, {}, {}};
  for (std::int64_t deal = unit.first_deal; deal < unit.end_deal(); ++deal) {
    context_.stop.check();
    block.matches.push_back(sitting.play(unit.rotation, deal));
  }
  block.logs = sitting.logs();
  return block;
}

void LocalVenue::play_units(std::int64_t count, const UnitAt& unit_at, const TakeSums& take) {
  context_.pool.for_each(count, [&](std::int64_t index) { take(index, play(unit_at(index))); });
}

void LocalVenue::play_blocks(const std::vector<BlockOrder>& orders, const TakeBlock& take) {
  context_.pool.for_each(std::ssize(orders), [&](std::int64_t index) {
    take(orders[index].unit, play(orders[index]));
  });
}

}  // namespace agon::tournament
