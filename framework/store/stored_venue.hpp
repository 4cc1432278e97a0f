#pragma once

#include "store/block_keys.hpp"
#include "store/store.hpp"
#include "tournament/venue.hpp"

namespace agon::store {

/// Answers from the store where it can, and keeps what another venue plays where it cannot.
class StoredVenue final : public tournament::Venue {
 public:
  StoredVenue(const tournament::Plan& plan, Context& context, Store& store, Venue& other)
      : plan_(plan),
        field_(field_of(plan)),
        keys_(plan, field_),
        context_(context),
        store_(store),
        other_(other) {}

  int threads() const override { return other_.threads(); }
  std::string problem_of(int entrant) override;
  void play_units(std::int64_t count, const UnitAt& unit_at, const TakeSums& take) override {
    other_.play_units(count, unit_at, take);
  }
  void play_blocks(const std::vector<tournament::BlockOrder>& orders,
                   const TakeBlock& take) override;

 private:
  std::optional<tournament::Block> recall(const tournament::BlockOrder& order) const;

  const tournament::Plan& plan_;
  tournament::Field field_;
  BlockKeys keys_;
  Context& context_;
  Store& store_;
  Venue& other_;
};

}  // namespace agon::store
