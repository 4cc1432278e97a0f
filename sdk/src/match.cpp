#include <agon/detail/documents.hpp>
#include <agon/match.hpp>
#include <agon/tally.hpp>

namespace agon {

AnyStrategy::AnyStrategy(const Strategy& strategy, Value spec)
    : strategy_(&strategy), spec_(std::move(spec)) {
  detail::ValueWriter facts;
  check(strategy.facts(facts));
  info_ = detail::from_document<StrategyInfo>(facts.take());
}

std::unique_ptr<Player> AnyStrategy::make_player() const {
  Player* player = nullptr;
  check(strategy_->make_player(player));
  return std::unique_ptr<Player>(player);
}

Match::Match(const AnyGame& game)
    : series_(static_cast<const MatchSeries*>(game.boundary().extension(MatchSeries::name))),
      owned_(static_cast<std::size_t>(game.seats())),
      players_(owned_.size()),
      payoffs_(owned_.size()),
      measures_(game.info().measures.size()) {
  Referee* referee = nullptr;
  check(game.boundary().make_referee(referee));
  referee_.reset(referee);
  setup_.players = {players_.data(), players_.size()};
  outcome_.payoffs = {payoffs_.data(), payoffs_.size()};
  outcome_.measures = {measures_.data(), measures_.size()};
}

void Match::seat(Seat seat, const AnyStrategy& strategy) {
  auto& player = owned_.at(static_cast<std::size_t>(seat));
  player = strategy.info().uniform ? nullptr : strategy.make_player();
  this->seat(seat, player.get(), strategy.info().reads_log);
}

void Match::seat(Seat seat, Player* player, bool reads_log) {
  players_.at(static_cast<std::size_t>(seat)) = player;
  setup_.log_readers &= ~only(seat);
  if (player != nullptr && reads_log) setup_.log_readers |= only(seat);
}

std::int64_t Match::add_up(std::span<const std::uint64_t> deal_seeds, std::span<Int128> sums) {
  const Int128 moves_before = sums.back();
  if (series_ != nullptr && setup_.log_readers == nobody && deal_seeds.size() > 1) {
    check(series_->add_up(setup_.players, deal_seeds, outcome_.measures, sums));
    return static_cast<std::int64_t>((sums.back() - moves_before) / Tally::unit);
  }
  std::int64_t all_moves = 0;
  for (const std::uint64_t deal_seed : deal_seeds) {
    play(deal_seed);
    auto next = sums.begin();
    for (const Ratio payoff : payoffs_) *next++ += Tally::to_fixed(payoff);
    for (const double value : measures_) *next++ += Tally::real_to_fixed(value);
    all_moves += moves();
  }
  sums.back() += Tally::to_fixed(all_moves);
  return all_moves;
}

}  // namespace agon
