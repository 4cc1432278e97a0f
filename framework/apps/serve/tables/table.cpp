#include "apps/serve/tables/table.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"

namespace agon::serve {
namespace {

// Limit (Server): seconds for each move of someone who has run out of time, until they are back
constexpr double most_seconds_while_away = 5;

}  // namespace

Table::Table(std::shared_ptr<OpenGame> open_game, std::uint64_t deal_seed)
    : open(std::move(open_game)),
      seed(deal_seed),
      sitters(open->game.seats()),
      session_(open->game, seed) {
  begin_turn();
}

std::vector<int> Table::people() const {
  std::vector<int> people;
  for (const Sitter& sitter : sitters) people.push_back(sitter.person);
  return people;
}

void Table::begin_turn() {
  for (const Seat seat : EachSeat(session_.waiting()))
    sitters[seat].waiting_since = steady_seconds();
  // At night in Werewolf all seats move, but only the wolves have anything to think about.
  const GameInfo& info = open->game.info();
  hides_who_waits_ = info.hidden_turn_order || (info.hidden_information && forced_seat());
}

std::optional<Seat> Table::forced_seat() {
  if (!open->game.turn(session_.position()).is_joint()) return std::nullopt;
  for (const Seat seat : EachSeat(session_.waiting())) {
    if (session_.moves(seat).size() == 1) return seat;
  }
  return std::nullopt;
}

Move Table::move_named(Seat seat, const std::string& name) {
  for (const Move move : session_.moves(seat)) {
    if (open->game.move_name(seat, move) == name) return move;
  }
  throw Refusal(concat("\"", shortened(name, 100), "\" is no legal move now"));
}

std::string Table::random_move_name(Seat seat, Rng& luck) {
  const std::span<const Move> legal = session_.moves(seat);
  return open->game.move_name(seat, legal[luck.below(legal.size())]);
}

void Table::play(Seat seat, Move move, Mover by) {
  if (moves_.size() == most_match_moves) {
    throw Refusal(concat("the match is past the server's limit of ", grouped(most_match_moves),
                         " moves; choose a shorter game"));
  }
  const bool ends_turn = session_.waiting() == only(seat);
  try {
    std::string name = open->game.move_name(seat, move);
    session_.play(seat, move);
    if (ends_turn) begin_turn();
    moves_.push_back({seat, move, std::move(name), by});
    ++sitters[seat].turns;
  } catch (...) {
    session_ = after(moves_.size());
    throw;
  }
}

void Table::take_back_last() {
  --sitters[moves_.back().seat].turns;
  moves_.pop_back();
  session_ = after(moves_.size());
  hides_who_waits_ = open->game.info().hidden_information;
}

Session Table::after(std::size_t moves) const {
  Session session(open->game, seed);
  for (const Made& made : std::span(moves_).first(moves)) session.play(made.seat, made.move);
  return session;
}

double Table::deadline(Seat seat) const {
  const Sitter& sitter = sitters[seat];
  if (seconds_to_move == 0 || !waits_for(seat)) return 0;
  return sitter.waiting_since +
         (sitter.is_away ? std::min(seconds_to_move, most_seconds_while_away) : seconds_to_move);
}

}  // namespace agon::serve
