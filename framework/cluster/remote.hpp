// Units of work as they travel between ranks.
#pragma once

#include "cluster/coordinator.hpp"
#include "tournament/venue.hpp"

namespace agon::cluster {

/// Spreads a tournament over all ranks, which know its plan by `subject`.
class SharedVenue final : public tournament::LocalVenue {
 public:
  SharedVenue(const tournament::Plan& plan, Context& context, Coordinator& coordinator,
              std::string subject)
      : LocalVenue(plan, context), coordinator_(coordinator), subject_(std::move(subject)) {}

  int threads() const override { return coordinator_.threads(); }
  void play_units(std::int64_t count, const UnitAt& unit_at, const TakeSums& take) override;
  void play_blocks(const std::vector<tournament::BlockOrder>& orders,
                   const TakeBlock& take) override;

 private:
  Coordinator& coordinator_;
  std::string subject_;
};

/// A worker's answer to one of its tasks.
std::string play_described(tournament::LocalVenue& venue, std::string_view description);

std::string pack_sums(const tournament::Sums& sums);
tournament::Sums unpack_sums(std::string_view bytes);

}  // namespace agon::cluster
