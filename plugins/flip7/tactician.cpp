#include "tactician.hpp"

namespace agon::flip7 {
namespace {

/// For all receivers together, which keeps a large table's decisions quick.
constexpr int rounds_tried = 600;

const View& view_in(const Position& position) { return *static_cast<const View*>(position.data()); }

}  // namespace

void Tactician::prepare(const AnyGame& game, Lab& lab) {
  game_ = game;
  catch_up_.prepare(game, lab);
  goal_.emplace(game.spec());
  target_ = game.spec()["target"].as_int();
}

/// For points, unless the match is about to be decided.
Move Tactician::quick_move(const Position& position, Seat seat) const {
  const View& view = view_in(position);
  const Hand& hand = view.hands[seat];
  if (view.phase == Phase::give) {
    if (view.waiting[0].card == flip_three && contains(view.active, seat) &&
        (hand.number_count < 2 || hand.holds(second_chance))) {
      return give(flip_three, seat);
    }
    std::array<Move, most_players> room{};
    Moves gifts(room.data(), room.size());
    game_.moves(position, seat, gifts);
    return best_gift(view, seat, gifts.items());
  }
  if (hand.empty()) return hit;
  int rivals = 0;
  for (const Seat rival : EachSeat(first_seats(view.players) & ~only(seat))) {
    rivals = std::max(rivals, view.totals[rival] + view.score(rival));
  }
  const int own = view.totals[seat] + hand.score();
  if (rivals >= target_ && own <= rivals) return hit;
  if (own >= target_ && view.active == only(seat)) return stay;
  return next_card(hand, view.deck).is_worth_drawing() ? hit : stay;
}

double Tactician::chance_after(const Position& start, Move gift, Seat seat, Rng& rng) const {
  thread_local Position position;
  position = start;
  const View& view = view_in(position);
  const int round = view.round;
  const int players = view.players;
  // Each seat has cards of its own, so that the receivers are compared on like luck.
  const std::uint64_t luck = rng.next();
  game_.apply(position, gift);
  while (view.round == round && view.phase != Phase::over) {
    if (view.phase != Phase::draw) {
      game_.apply(position, quick_move(position, game_.turn(position).seat));
      continue;
    }
    Rng cards(derive_seed(luck, view.draws[view.drawer] * players + view.drawer));
    game_.apply(position, game_.sample(position, cards));
  }
  double odds = 0;
  for (const Seat rival : EachSeat(first_seats(players) & ~only(seat))) {
    const double chance = goal_->chance(round, view.totals[seat], view.totals[rival]);
    if (chance == 0) return 0;
    odds += (1 - chance) / chance;
  }
  return 1 / (1 + odds);
}

Move Tactician::choose(const Decision<View>& decision) const {
  const std::span gifts = decision.moves();
  if (decision.view().phase != Phase::give || gifts.size() == 1) return catch_up_.choose(decision);
  const auto promise = [&](Move gift) {
    Position position = game_.start();
    Rng rng(mix(decision.view().round));
    game_.resample(decision.situation(), rng, position);
    double sum = 0;
    for (std::size_t tried = 0; tried < rounds_tried; tried += gifts.size()) {
      sum += chance_after(position, gift, decision.seat(), rng);
    }
    return sum;
  };
  return std::ranges::max(gifts, {}, promise);
}

}  // namespace agon::flip7
