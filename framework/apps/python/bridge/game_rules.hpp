// A Python game in the form of a C++ author's rules, so that the SDK's loops can play it.
#pragma once

#include <agon/rules.hpp>

#include "bridge/state_table.hpp"

namespace agon::python {

/// Tells a seat that its view has changed.
struct Saw {
  static constexpr auto name = "view";
  Digest sight;
};

class GameRules {
 public:
  using State = Digest;
  struct View {
    Digest seen;  ///< A sight's; without secrets, the state's.
    Seat seat = 0;
  };
  using EventTypes = EventList<Saw>;

  /// To a `guesser`, what shows in its view is chance that it witnessed. The SDK's beliefs then
  /// steer those turns to agree with its log, where they would else draw them blindly.
  GameRules(StateTable& table, State start, const GameInfo& info, Seat guesser = no_seat)
      : table_(table), start_(start), info_(info), guesser_(guesser) {}

  State start() const { return start_; }

  Turn turn(const State& state) const {
    const Node& node = table_.at(state);
    return guesser_ != no_seat && shows_to_guesser(node) ? Turn::chance() : node.turn;
  }

  void moves(const State& state, Seat seat, Moves& out) const {
    for (const WeightedMove& choice : table_.at(state).moves_of(seat)) out.add(choice.move);
  }

  void chance(const State& state, Weights& out) const {
    const Node& node = table_.at(state);
    for (const auto& [move, weight] : node.choices)
      out.add(move, node.turn.is_chance() ? weight : 1);
  }

  void apply(State& state, Move move, Events events) const {
    const Node& node = table_.at(state);
    if (node.turn.is_chance() && !info_.hidden_information) events.tell(no_seat, Drawn{move});
    state = step(node, {&move, 1}, events);
  }

  void apply_joint(State& state, std::span<const Move> by_seat, Events events) const {
    const Node& node = table_.at(state);
    std::array<Move, max_seats> moves;
    std::size_t count = 0;
    for (const Seat seat : EachSeat(node.turn.movers)) moves[count++] = by_seat[seat];
    state = step(node, {moves.data(), count}, events);
  }

  void payoffs(const State& state, std::span<Ratio> out) const {
    std::ranges::copy(table_.at(state).payoffs, out.begin());
  }

  void measure(const State& state, std::span<double> out) const {
    if (info_.measures.empty()) return;
    in_python(table_.origin(), [&] {
      const py::list found = table_.rules().attr("measure")(table_.at(state).state);
      for (std::size_t i = 0; i < out.size(); ++i) out[i] = found[i].cast<double>();
    });
  }

  View view(const State& state, Seat seat) const {
    return {info_.hidden_information ? table_.at(state).sights[seat]->digest : state, seat};
  }

 private:
  /// Steering tries every choice, so it is kept for where two of them look different. Beliefs have
  /// the same odds either way.
  bool shows_to_guesser(const Node& node) const {
    if (node.turn.is_joint() || node.turn.seat == guesser_ || node.choices.size() < 2) return false;
    const auto seen = [&](const WeightedMove& choice) {
      return table_.after(node, {&choice.move, 1}).sights[guesser_]->digest;
    };
    return seen(node.choices.front()) != seen(node.choices.back());
  }

  /// A seat whose view stays the same is told nothing, not even that a turn has passed.
  State step(const Node& node, std::span<const Move> moves, Events events) const {
    const Node& next = table_.after(node, moves);
    for (Seat seat = 0; events.wanted() && seat < std::ssize(next.sights); ++seat) {
      const Digest& sight = next.sights[seat]->digest;
      if (sight != node.sights[seat]->digest) events.disclose(seat, Saw{sight}, only(seat));
    }
    return next.digest;
  }

  StateTable& table_;
  State start_;
  const GameInfo& info_;
  Seat guesser_;
};

}  // namespace agon::python
