#include "moran.hpp"

#include <algorithm>
#include <array>

namespace agon::textbook {
namespace {

/// Two kinds' fitness when there are `count` of the first, times `scale`, which makes it whole.
class TwoKinds {
 public:
  TwoKinds(const Moran& process, const Earnings& earnings, std::size_t a, std::size_t b)
      : population_(process.population),
        paid_{earnings[a][a], earnings[a][b], earnings[b][a], earnings[b][b]} {
    for (Exact& payoff : paid_) payoff += process.background;
    scale = make_whole(paid_) * (population_ - 1);
  }

  Exact first(int count) const { return paid_[0] * (count - 1) + paid_[1] * (population_ - count); }
  Exact second(int count) const { return paid_[2] * count + paid_[3] * (population_ - count - 1); }

  Exact scale;

 private:
  int population_;
  std::array<Exact, 4> paid_;
};

}  // namespace

Exact Moran::lowest_fitness(const Earnings& earnings, std::size_t a, std::size_t b) const {
  const TwoKinds kinds(*this, earnings, a, b);
  const int most = population - 1;
  return std::min({kinds.first(1), kinds.first(most), kinds.second(1), kinds.second(most)}) /
         kinds.scale;
}

/// 1 / (1 + Σ over k of Π over i ≤ k of g(i) / f(i)), kept as two whole numbers.
std::optional<Exact> Moran::fixation(const Earnings& earnings, std::size_t invader,
                                     std::size_t resident) const {
  const TwoKinds kinds(*this, earnings, invader, resident);
  Exact rising = 1;
  Exact falling = 1;
  Exact sum = 1;
  for (int count = 1; count < population; ++count) {
    const Exact own = kinds.first(count);
    const Exact other = kinds.second(count);
    if (own == 0) return other == 0 ? std::nullopt : std::optional<Exact>(0);
    rising *= own;
    falling *= other;
    sum = sum * own + falling;
  }
  return rising / sum;
}

}  // namespace agon::textbook
