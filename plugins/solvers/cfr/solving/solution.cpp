#include "solution.hpp"

#include <agon/detail/documents.hpp>
#include <algorithm>
#include <numeric>

namespace agon::solvers::cfr {
namespace {

class SolutionPlayer final : public Player {
 public:
  SolutionPlayer(const Solution& solution, const AnyGame& game)
      : solution_(solution), weights_(game.weight_buffer()) {}

  Status begin(Seat, std::uint64_t seed) noexcept override {
    rng_ = Rng(seed);
    return nullptr;
  }
  Status choose(const Situation& situation, Move& out) noexcept override {
    return guard([&] {
      weights_.clear();
      solution_.weigh(situation, weights_);
      out = weights_.draw(rng_);
    });
  }

 private:
  const Solution& solution_;
  WeightBuffer weights_;
  Rng rng_;
};

}  // namespace

Status Solution::facts(Writer& out) const noexcept {
  return guard([&] {
    const StrategyInfo info{
        .reads_log = true, .states_policy = true, .forgets_rounds = forgets_rounds()};
    detail::document_of(info).write(out);
  });
}

Status Solution::make_player(Player*& out) const noexcept {
  return guard([&] { out = std::make_unique<SolutionPlayer>(*this, game_).release(); });
}

Status Solution::policy(const Situation& situation, Weights& out) const noexcept {
  return guard([&] { weigh(situation, out); });
}

void Solution::fail_on_strange_log() {
  throw Error("cfr was given a log that no match of its game can produce");
}

void add_rounded(std::span<const Move> moves, std::span<const float> odds, Weights& weights) {
  const double scale = certainty / std::accumulate(odds.begin(), odds.end(), 0.0);
  const auto weight_of = [&](float share) { return static_cast<std::int64_t>(share * scale); };
  std::int64_t rest = certainty;
  for (const float share : odds) rest -= weight_of(share);
  const float* const likeliest = &*std::ranges::max_element(odds);
  for (std::size_t i = 0; i < moves.size(); ++i) {
    weights.add(moves[i], weight_of(odds[i]) + (&odds[i] == likeliest ? rest : 0));
  }
}

RoundEvent::RoundEvent(const AnyGame& game) {
  const std::string& name = game.info().round_event;
  if (!name.empty()) kind_ = static_cast<std::uint16_t>(derive_seed(0, name));
}

}  // namespace agon::solvers::cfr
