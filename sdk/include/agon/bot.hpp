// What a C++ entry can ask of agon while it chooses: see docs/students.md. Not for plugins, which
// have the game itself.
#pragma once

#include <agon/any_game.hpp>
#include <agon/decision.hpp>
#include <agon/detail/bot_line.hpp>
#include <agon/detail/documents.hpp>
#include <algorithm>
#include <cstring>
#include <optional>

extern "C" {
/// The entry's runner sets it.
[[gnu::weak, gnu::visibility("default")]] agon::detail::BotLine* agon_bot_line = nullptr;
}

namespace agon {

namespace detail {

inline BotLine& bot_line() {
  if (agon_bot_line == nullptr) throw Error("imagine and seconds_left work only in an entry");
  return *agon_bot_line;
}

}  // namespace detail

/// The processor time left for this move, within what is left for the match.
inline double seconds_left() { return detail::bot_line().seconds_left(); }

/// A match from this turn on, in which chance moves by itself. A copy is independent, and has the
/// same secrets and luck. It lasts until `choose` returns.
template <class View = AnyView>
class Imagined {
 public:
  bool is_over() const { return seats() == nobody; }
  /// Who is to move: several in a joint turn.
  Seats seats() const {
    Seats seats = nobody;
    for (const Value& seat : turn()["seats"].items()) seats |= only(seat.as_int());
    return seats;
  }
  /// The first of them, or `no_seat`.
  Seat seat() const { return is_over() ? no_seat : *EachSeat(seats()); }
  std::vector<Move> moves() const { return moves(seat()); }
  /// None unless the seat is to move.
  std::vector<Move> moves(Seat seat) const {
    std::vector<Move> moves;
    for (std::size_t i = 0; i < turn()["seats"].size(); ++i) {
      if (turn()["seats"].at(i).as_int() != seat) continue;
      for (const Value& move : turn()["moves"].at(i).items()) moves.push_back(move.as_int());
    }
    return moves;
  }
  View view(Seat seat) const {
    const std::string bytes = ask({{"view", seat}})["view"].as_text();
    View view{};
    std::memcpy(static_cast<void*>(&view), bytes.data(), std::min(sizeof view, bytes.size()));
    return view;
  }
  /// By seat, once it is over.
  std::vector<Ratio> payoffs() const {
    if (!is_over()) throw Refusal("the match is not over, and has no payoffs yet");
    return detail::ratios_in(turn()["payoffs"]);
  }

  /// Each throws Refusal, and changes nothing, if a move is not legal.
  void play(Move move) {
    if (std::popcount(seats()) > 1) throw Refusal("a joint turn takes a move for each seat");
    advance({place_of(seat(), move)});
  }
  /// The moves of seats that are not to move are ignored.
  void play(std::span<const Move> by_seat) {
    if (is_over()) throw Refusal("the match is over");
    std::vector<int> places;
    for (const Seat seat : EachSeat(seats())) {
      if (seat >= std::ssize(by_seat)) throw Refusal("a joint turn takes a move for each seat");
      places.push_back(place_of(seat, by_seat[seat]));
    }
    advance(places);
  }

  /// Finishes a copy at random, with new luck at each call, and gives the payoffs by seat.
  std::vector<Ratio> playout() {
    if (stock_.used == stock_.answer["playouts"].size()) {
      if (stock_.drawn == 0) stock_.luck = detail::bot_line().fresh_number() << 32;
      stock_.answer = ask({{"playouts", stock_.drawn + 1}, {"luck", stock_.luck + stock_.drawn}});
      stock_.used = 0;
    }
    ++stock_.drawn;
    const int outcome = stock_.answer["playouts"].at(stock_.used++).as_int();
    return detail::ratios_in(stock_.answer["outcomes"].at(outcome));
  }

 private:
  template <class Any>
  friend Imagined<Any> imagine(const Decision<Any>&);
  Imagined() = default;

  /// Playouts come in growing batches, which a copy must not repeat.
  struct Stock {
    Stock() = default;
    Stock(const Stock&) {}
    Stock& operator=(const Stock&) {
      answer = {};
      used = 0;
      drawn = 0;
      return *this;
    }
    Value answer;
    std::size_t used = 0;
    std::int64_t drawn = 0;
    std::int64_t luck = 0;
  };

  Value ask(std::initializer_list<Value::Member> wanted) const {
    Value request = Value::map(wanted);
    request.append("world", world_).append("play", played_);
    detail::ValueWriter answer;
    check(detail::bot_line().imagine(turn_id_, detail::ValueDocument(request), answer));
    return answer.take();
  }
  const Value& turn() const {
    if (turn_.is_null()) turn_ = ask({});
    return turn_;
  }
  int place_of(Seat seat, Move move) const {
    const std::vector<Move> legal = moves(seat);
    const auto found = std::ranges::find(legal, move);
    if (found != legal.end()) return static_cast<int>(found - legal.begin());
    throw Refusal(is_over() ? "the match is over" : "that move is not legal in the imagined match");
  }
  void advance(const std::vector<int>& places) {
    played_.insert(played_.end(), places.begin(), places.end());
    turn_ = {};
    stock_ = {};
  }

  std::int64_t turn_id_ = detail::bot_line().turn_id();
  std::int64_t world_ = detail::bot_line().fresh_number();
  std::vector<int> played_;
  mutable Value turn_;
  Stock stock_;
};

/// The match at the decision being made, with the secrets drawn anew to fit what the seat knows.
template <class View>
Imagined<View> imagine(const Decision<View>& decision) {
  if (!detail::bot_line().is_deciding(decision.situation())) {
    throw Refusal("imagine takes the decision that choose was given");
  }
  return {};
}

}  // namespace agon

/// Has `static void finish(const agon::Decision<View>&, std::span<const agon::Ratio> payoffs)` of a
/// strategy called when a match ends. That decision has no moves.
#define AGON_FINISH(Strategy)                                                       \
  extern "C" [[gnu::visibility("default")]] agon::Status agon_bot_finish(           \
      const agon::Situation& end, agon::Span<const agon::Ratio> payoffs) noexcept { \
    return agon::guard([&] { Strategy::finish({end, true}, payoffs.view()); });     \
  }
