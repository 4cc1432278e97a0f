#include "tournament/block.hpp"

#include <agon/words.hpp>

#include "base/text.hpp"

namespace agon::tournament {

Seats PlayedMatch::faulted() const {
  Seats seats = nobody;
  for (const SeatFault& one : faults) seats |= only(one.seat);
  return seats;
}

Unit block_with(std::int64_t deal, const Plan& plan, const Table& table, int rotation) {
  const std::int64_t first = deal - deal % deals_per_block;
  return {table, rotation, first, std::min(deals_per_block, plan.deals - first)};
}

std::string cause_of(const results::Fault& fault) {
  std::string cause = concat(static_cast<int>(fault.kind));
  if (fault.kind != results::Fault::Kind::crash) return cause;
  // A traceback ends with the exception's name, a colon and the values at hand.
  const std::string_view message = trimmed(fault.message);
  const std::size_t last_line = message.rfind('\n') + 1;
  return cause.append(message.substr(0, message.find(':', last_line)));
}

}  // namespace agon::tournament
