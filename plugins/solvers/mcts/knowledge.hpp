// What tells one decision of a search from another.
#pragma once

#include <agon/events.hpp>
#include <algorithm>
#include <array>
#include <cstring>
#include <span>

namespace agon::solvers {

/// Continues `hash` over some bytes. The result still needs `mix` before it indexes a table.
inline std::uint64_t hash_bytes(std::uint64_t hash, std::span<const std::byte> bytes) {
  const auto absorb = [&](std::uint64_t word) {
    __extension__ using Wide = unsigned __int128;
    const Wide product = Wide{hash ^ word ^ 0x2d358dccaa6c78a5} * 0x9e3779b97f4a7c15;
    hash = static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
  };
  std::uint64_t word = 0;
  for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
    std::memcpy(&word, bytes.data(), sizeof word);
    absorb(word);
  }
  if (bytes.empty()) return hash;
  word = 1;
  for (const std::byte byte : bytes) word = word << 8 | std::to_integer<std::uint64_t>(byte);
  absorb(word);
  return hash;
}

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
