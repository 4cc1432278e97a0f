#pragma once

#include <agon/agon.hpp>
#include <agon/games/efg.hpp>
#include <algorithm>

#include "survey.hpp"

namespace agon::efg {

class Efg {
  using GameTree = gambit::GameTree;

 public:
  static constexpr auto name = "efg";
  static constexpr auto about =
      "Any game tree from a Gambit .efg file; its player 1 is seat 0. A seat knows which "
      "information set it has reached and its own moves, and nothing else.";
  static constexpr auto moves_about =
      "A move is its action's label. An empty label is the action's number, and a repeated one "
      "reads `raise (2)`.";

  using EventTypes = EventList<Reached, Drew>;
  struct State {
    std::int32_t node = 0;
  };

  explicit Efg(Params& params) {
    const std::optional<InputFile> file = params.file("file", "A Gambit .efg file; required");
    if (params.ok() && !file) params.reject("", "efg needs a file, as in {type: efg, file: a.efg}");
    params.attempt("file", [&] {
      tree_ = gambit::read_efg(*file);
      survey_ = Survey(tree_);
    });
  }

  Facts facts() const { return survey_.facts(); }
  State start() const { return {}; }

  Turn turn(const State& state) const {
    const GameTree::Set* set = set_at(state);
    if (set == nullptr) return Turn::over();
    return (set->seat == no_seat ? Turn::chance() : Turn::of(set->seat)).seen_by(witnesses());
  }

  void moves(const State& state, Seat, Moves& moves) const {
    const GameTree::Set& set = *set_at(state);
    moves.add_range(set.first_action, set.first_action + set.action_count - 1);
  }

  void chance(const State& state, Weights& outcomes) const {
    const GameTree::Set& set = *set_at(state);
    for (Move action = set.first_action; action < set.first_action + set.action_count; ++action) {
      outcomes.add(action, tree_.actions[action].weight);
    }
  }

  void apply(State& state, Move move, Events events) const {
    if (set_at(state)->seat == no_seat) events.tell(no_seat, Drew{move}, witnesses());
    state.node = tree_.child(tree_.nodes[state.node], move);
    const GameTree::Set* next = set_at(state);
    if (next == nullptr || next->seat == no_seat) return;
    if (witnesses() == everyone) {
      events.tell(next->seat, Reached{next->number});
    } else {
      events.disclose(next->seat, Reached{next->number}, only(next->seat));
    }
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    std::ranges::copy(tree_.payoffs_at(tree_.nodes[state.node]), payoffs.begin());
  }

  View view(const State& state, Seat seat) const {
    const GameTree::Set* set = set_at(state);
    return set != nullptr && set->seat == seat ? View{set->number} : View{};
  }

  State resample(const View& view, Seat seat, Rng& rng) const {
    return {survey_.guess_node(seat, view.information_set, rng)};
  }

  std::string move_name(Move move) const { return tree_.actions.at(move).name; }

  void describe(const Drew& drew, Fields& fields) const {
    fields.add("outcome", tree_.actions.empty() ? "" : move_name(drew.outcome), "Its label");
  }

 private:
  /// Null at a leaf.
  const GameTree::Set* set_at(const State& state) const {
    const std::int32_t set = tree_.nodes[state.node].set;
    return set == GameTree::none ? nullptr : &tree_.sets[set];
  }

  /// Where each information set is a single node, it tells the whole way there anyway.
  Seats witnesses() const { return survey_.facts().hidden_information ? nobody : everyone; }

  GameTree tree_;
  Survey survey_;
};

}  // namespace agon::efg
