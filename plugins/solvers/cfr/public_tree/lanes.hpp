// A number for each of a seat's hands, four to a register.
#pragma once

#include <algorithm>

#include "graph.hpp"

namespace agon::solvers::cfr {

using Lanes = float __attribute__((vector_size(16)));
inline constexpr std::size_t hands_per_lanes = 4;

inline std::size_t width_of(const Round& round, Seat seat) {
  return (round.hands[seat].size() + hands_per_lanes - 1) / hands_per_lanes;
}
inline float of_hand(const Lanes* all, std::size_t hand) {
  return all[hand / hands_per_lanes][hand % hands_per_lanes];
}
inline void add_to_hand(Lanes* all, std::size_t hand, float number) {
  all[hand / hands_per_lanes][hand % hands_per_lanes] += number;
}
inline Lanes higher(Lanes a, Lanes b) { return a > b ? a : b; }
inline float total_of(Lanes lanes) { return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]); }

/// Here seat 0's payoff counts from the middle of its range, and seat 1's as minus that.
inline double middle_of(const AnyGame& game) {
  return (game.info().lowest_payoff.to_double() + game.info().highest_payoff.to_double()) / 2;
}

/// What the endings of a round pay one seat, for each pair of hands times its chance.
class Stakes {
 public:
  /// `later` has what each of the later rounds is worth to the seat.
  Stakes(const Round& round, Seat seat, std::span<const double> later, double middle)
      : width_(width_of(round, seat)),
        other_hands_(round.hands[1 - seat].size()),
        rows_(round.endings.size() * other_hands_ * width_) {
    for (std::size_t i = 0; i < round.endings.size(); ++i) {
      for (const Ending::Pair& pair : round.endings[i].pairs) {
        const double worth =
            pair.next_round >= 0 ? later[pair.next_round] : (1 - 2 * seat) * (pair.payoff - middle);
        add_to_hand(&rows_[(i * other_hands_ + pair.hands[1 - seat]) * width_], pair.hands[seat],
                    static_cast<float>(pair.chance * worth));
      }
    }
  }

  /// Adds to each hand's value what it gets from an ending that the other's hands reach so often.
  /// `width` is the seat's, which the caller may know as a constant.
  void add(int ending, const Lanes* reach, Lanes* __restrict values, std::size_t width) const {
    const Lanes* rows = &rows_[ending * other_hands_ * width];
    for (std::size_t w = 0; w < width; w += 2) {
      const std::size_t second = std::min(w + 1, width - 1);
      Lanes low{};
      Lanes high{};
      for (std::size_t hand = 0; hand < other_hands_; ++hand) {
        const float often = reinterpret_cast<const float*>(reach)[hand];
        low += often * rows[hand * width + w];
        high += often * rows[hand * width + second];
      }
      values[w] += low;
      if (second != w) values[second] += high;
    }
  }

 private:
  std::size_t width_;
  std::size_t other_hands_;
  std::vector<Lanes> rows_;  ///< By ending, the other's hand and the seat's own.
};

/// A walk through the round takes no more than this, for the scenes on its path.
inline std::size_t room_for(const Round& round) {
  return 2 * round.opening().moves_on_path * std::max(width_of(round, 0), width_of(round, 1));
}

/// Each move gets a thread and a room of its own.
template <class Work>
[[gnu::noinline]] void share_out_moves(const Lab& lab, const Round& round, const Scene& scene,
                                       Work work) {
  lab.parallel(std::ssize(scene.moves), [&](std::size_t move) {
    std::vector<Lanes> room(room_for(round));
    work(move, room.data());
  });
}

/// Calls `work(move, room)` for each move of a scene.
template <class Work>
void for_each_move(const Lab& lab, const Round& round, const Scene& scene, Lanes* room,
                   const Work& work) {
  if (!scene.is_shared_out) {
    for (std::size_t move = 0; move < scene.moves.size(); ++move) work(move, room);
    return;
  }
  share_out_moves(lab, round, scene, work);
}

}  // namespace agon::solvers::cfr
