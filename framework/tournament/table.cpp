#include "tournament/table.hpp"

#include <algorithm>
#include <numeric>

namespace agon::tournament {

Field field_of(const Plan& plan) {
  Field field;
  for (const auto* list : {&plan.entrants, &plan.opponents}) {
    for (const Entrant& entrant : *list) field.push_back(&entrant);
    std::sort(field.end() - std::ssize(*list), field.end(),
              [](const Entrant* a, const Entrant* b) { return a->name < b->name; });
  }
  return field;
}

std::vector<std::string> names_at(const Table& table, const Field& field) {
  std::vector<std::string> names;
  for (const int entrant : table.entrants) names.push_back(field[entrant]->name);
  return names;
}

bool has_entry(const Table& table, const Field& field) {
  return std::any_of(table.entrants.begin(), table.entrants.end(),
                     [&](int entrant) { return field[entrant]->entry != nullptr; });
}

Lineup::Lineup(const Table& table, const GameInfo& game, int rotation, std::uint64_t seed)
    : seats_(game.seats),
      sides_(game.sides()),
      members_(table.size()),
      side_copies_(table.is_gauntlet ? sides_ : (sides_ + members_ - 1) / members_ * members_),
      rotation_(rotation),
      is_gauntlet_(table.is_gauntlet),
      seed_(derive_seed(seed, "lineup")) {
  arrange(0);
}

void Lineup::arrange(std::int64_t deal) {
  std::array<std::uint8_t, max_seats> storage;
  const std::span circle(storage.data(), static_cast<std::size_t>(sides_));
  std::iota(circle.begin(), circle.end(), std::uint8_t{0});
  if (varies()) {
    // Spare seats go round the members once in each run of that many deals. Each run starts
    // somewhere else, or a bucket of deals might always favour one member.
    if (const int spare = sides_ % members_; spare != 0) {
      const auto start = Rng(seed_of_deal(~seed_, deal / members_)).below(members_);
      for (int i = 0; i < spare; ++i) {
        circle[sides_ - spare + i] = sides_ - spare + (start + deal + i) % members_;
      }
    }
    Rng(seed_of_deal(seed_, deal)).shuffle(circle);
  }
  std::rotate_copy(circle.begin(), circle.end() - rotation_, circle.end(), copy_in_.begin());
  for (Seat seat = sides_; seat < seats_; ++seat)
    copy_in_[seat] = copy_in_[seat - sides_] + side_copies_;
  for (Seat seat = 0; seat < seats_; ++seat) member_in_[seat] = member_of(copy_in_[seat]);
  if (deal == 0) first_member_in_ = member_in_;
  is_as_at_first_ = member_in_ == first_member_in_;
}

}  // namespace agon::tournament
