#include "session/session.hpp"

#include <agon/words.hpp>
#include <algorithm>

namespace agon {
namespace {

std::uint64_t seed_of_seat(std::uint64_t deal_seed, Seat seat) {
  return ~deal_seed + (seat + 1U) * 0xd605bbb58c8abbfd;
}

bool offers(std::span<const Move> moves, Move move) {
  return std::ranges::find(moves, move) != moves.end();
}

class RecordedPlayer final : public Player {
 public:
  explicit RecordedPlayer(std::span<const Move> moves) : left_(moves) {}

  Status begin(Seat, std::uint64_t) noexcept override { return nullptr; }
  Status choose(const Situation&, Move& out) noexcept override {
    return guard([&] {
      if (left_.empty()) throw Refusal("the match goes on past its recorded moves");
      out = left_.front();
      left_ = left_.subspan(1);
    });
  }

 private:
  std::span<const Move> left_;
};

}  // namespace

std::vector<double> measures_of(const AnyGame& game, std::uint64_t deal_seed,
                                std::span<const std::vector<Move>> moves_by_seat) {
  if (game.info().measures.empty()) return {};
  std::vector<RecordedPlayer> players(moves_by_seat.begin(), moves_by_seat.end());
  Match match(game);
  for (Seat seat = 0; seat < game.seats(); ++seat) match.seat(seat, &players.at(seat), false);
  match.play(deal_seed);
  return {match.measures().begin(), match.measures().end()};
}

Session::Session(AnyGame game, std::uint64_t deal_seed, Position position, Chance chance)
    : game_(std::move(game)),
      chance_(chance),
      position_(std::move(position)),
      chosen_(game_.seats()),
      logs_(game_.seats()),
      view_(game_.view_buffer()) {
  redeal(deal_seed);
  reach_next_decision();
}

void Session::redeal(std::uint64_t deal_seed) {
  deal_seed_ = deal_seed;
  seat_luck_.clear();
  for (Seat seat = 0; seat < game_.seats(); ++seat) {
    seat_luck_.emplace_back(seed_of_seat(deal_seed, seat));
  }
}

void Session::reach_next_decision() {
  const GameInfo& info = game_.info();
  for (turn_ = game_.turn(position_); !turn_.is_over(); turn_ = game_.turn(position_)) {
    if (turns_++ == info.most_turns) detail::throw_endless_match(info.most_turns);
    if ((turn_.movers & ~first_seats(info.seats)) != 0) {
      detail::throw_no_such_seat(turn_.movers, info.seats);
    }
    waiting_ = turn_.movers;
    if (waiting_ != nobody) return;
    if (turn_.is_joint()) {
      game_.apply_joint(position_, chosen_, &transcript_);
      continue;
    }
    if (chance_ == Chance::manual) return;
    Rng luck = detail::luck_of(turn_, deal_seed_, unnamed_draws_);
    const Move outcome = game_.sample(position_, luck);
    course_.note(outcome);
    game_.apply(position_, outcome, &transcript_);
  }
}

Situation Session::situation(Seat seat) {
  SeatLog& log = logs_.at(seat);
  for (; log.lines_read < transcript().size(); ++log.lines_read) {
    const auto& [event, audience] = transcript()[log.lines_read];
    if (contains(audience, seat)) log.events.push_back(event);
  }
  game_.view(position_, seat, view_);
  return {seat, view_.data(), std::span<const Event>(log.events), moves(seat)};
}

std::span<const Move> Session::moves(Seat seat) {
  moves_.clear();
  if (contains(waiting_, seat)) {
    // A game may allow for far more moves than a turn has, so all sessions share that room.
    thread_local std::vector<Move> room;
    room.resize(std::max<std::size_t>(room.size(), game_.info().most_choices));
    Moves legal(room.data(), game_.info().most_choices);
    game_.moves(position_, seat, legal);
    if (legal.empty()) detail::throw_no_choice();
    moves_.assign(legal.begin(), legal.end());
  }
  return moves_;
}

void Session::play(Seat seat, Move move) {
  if (seat < 0 || seat >= game_.seats() || !contains(waiting_, seat)) {
    throw Refusal(is_over() ? "the match is over" : concat("seat ", seat, " is not to move"));
  }
  if (!offers(moves(seat), move)) throw Refusal(concat("move ", move, " is not legal"));
  choose(seat, move);
}

std::vector<WeightedMove> Session::chances() const {
  if (!waits_for_chance()) return {};
  WeightBuffer outcomes = game_.weight_buffer();
  game_.chance(position_, outcomes);
  return {outcomes.begin(), outcomes.end()};
}

void Session::play_chance(Move outcome) {
  if (std::ranges::count(chances(), outcome, &WeightedMove::move) == 0) {
    throw Refusal(concat("chance cannot draw ", outcome, " here"));
  }
  course_.note(outcome);
  game_.apply(position_, outcome, &transcript_);
  reach_next_decision();
}

void Session::choose(Seat seat, Move move) {
  chosen_[seat] = move;
  waiting_ &= ~only(seat);
  if (waiting_ != nobody) return;
  for (const Seat mover : EachSeat(turn_.movers)) course_.note(chosen_[mover]);
  if (turn_.is_joint()) {
    game_.apply_joint(position_, chosen_, &transcript_);
  } else {
    game_.apply(position_, move, &transcript_);
  }
  reach_next_decision();
}

void Session::introduce(Player& player, Seat seat) const {
  check(player.begin(seat, mix(seed_of_seat(deal_seed_, seat))));
}

Move Session::play_by(Player* player, Seat seat) {
  Move move = 0;
  if (player == nullptr) {
    move = game_.random_move(position_, seat, seat_luck_[seat]);
  } else {
    const Situation asked = situation(seat);
    check(player->choose(asked, move));
    if (!offers(asked.moves.view(), move)) detail::throw_illegal_move(*player, seat, move);
  }
  choose(seat, move);
  return move;
}

void Session::play_out(std::span<Player* const> players) {
  for (Seat seat = 0; seat < game_.seats(); ++seat) {
    if (players[seat] != nullptr) introduce(*players[seat], seat);
  }
  while (!is_over()) {
    const Seat seat = *EachSeat(waiting_);
    play_by(players[seat], seat);
  }
}

std::vector<Ratio> Session::payoffs() const {
  if (!is_over()) throw Refusal("the match is not over, and has no payoffs yet");
  std::vector<Ratio> payoffs(game_.seats());
  game_.payoffs(position_, payoffs);
  return payoffs;
}

std::vector<double> Session::measures() const {
  if (!is_over()) throw Refusal("the match is not over, and has no measures yet");
  std::vector<std::vector<Move>> moves(game_.seats());
  for (const auto& [event, audience] : transcript()) {
    if (const auto moved = event.as<Moved>()) moves[event.seat].push_back(moved->move);
  }
  return measures_of(game_, deal_seed_, moves);
}

}  // namespace agon
