#include <agon/detail/documents.hpp>
#include <agon/match.hpp>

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
    : owned_(static_cast<std::size_t>(game.seats())),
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

}  // namespace agon
