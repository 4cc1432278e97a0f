// What tells one decision of a search from another.
#pragma once

#include <agon/events.hpp>
#include <array>
#include <span>

#include "../common/hash.hpp"

namespace agon::solvers {

/// A hash of all that each seat has heard since a simulation began. Two simulations that a seat
/// cannot tell apart share its decision, so it cannot act on what it did not see.
class Knowledge final : public EventSink {
 public:
  explicit Knowledge(int seats) : all_(first_seats(seats)) {}

  void forget() {
    common_ = 0;
    for (const Seat seat : EachSeat(std::exchange(told_, nobody))) own_[seat] = 0;
  }

  void hear(const Event& event, Seats audience) noexcept override {
    const std::uint64_t heard = hash_bytes(common_, std::as_bytes(std::span(&event, 1)));
    if ((audience & all_) == all_) {
      common_ = heard;
      return;
    }
    told_ |= audience & all_;
    for (const Seat seat : EachSeat(audience & all_)) own_[seat] = mix(own_[seat] + heard);
  }

  std::uint64_t of(Seat seat) const { return common_ + own_[seat]; }

 private:
  Seats all_;
  Seats told_ = nobody;
  std::uint64_t common_ = 0;
  std::array<std::uint64_t, max_seats> own_{};
};

}  // namespace agon::solvers
