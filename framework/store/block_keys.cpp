#include "store/block_keys.hpp"

#include <map>

#include "base/hash.hpp"
#include "base/packing.hpp"

namespace agon::store {

using namespace tournament;

BlockKeys::BlockKeys(const Plan& plan, const Field& field) : seed_(plan.seed) {
  const entries::Limits& limits = plan.limits;
  rules_ = Packer()
               .value(Value::list({plan.game_identity, limits.move_seconds, limits.match_seconds,
                                   limits.start_seconds, limits.memory_mb}))
               .bytes();
  // Identical entries are numbered, since a timeout may strike one and spare the other.
  std::map<std::string_view, int> twins;
  for (const Entrant* entrant : field) {
    const int twin = entrant->entry ? twins[entrant->identity]++ : 0;
    entrants_.push_back(Packer().text(entrant->identity).number(twin).bytes());
  }
}

std::string BlockKeys::of(const Unit& unit) const {
  Packer key;
  key.text(rules_).number(static_cast<std::int64_t>(seed_)).number(unit.table.is_gauntlet ? 1 : 0);
  key.number(unit.rotation).number(unit.first_deal).number(unit.deals);
  key.list(unit.table.entrants, [&](int entrant) { key.text(entrants_[entrant]); });
  return sha256(key.bytes());
}

std::string BlockKeys::of_screening(int entrant) const {
  return sha256(rules_ + entrants_[entrant]);
}

}  // namespace agon::store
