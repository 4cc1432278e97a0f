#pragma once

#include <agon/games/bluff.hpp>
#include <algorithm>
#include <map>

#include "support/workbench.hpp"

namespace agon::bluff {

using Names = std::vector<std::string>;

/// A match whose dice and moves a test chooses.
class ScriptedMatch {
 public:
  explicit ScriptedMatch(std::string_view spec)
      : game_(test::game(spec)), position_(game_.start()), logs_(game_.seats()) {}

  /// A digit or * for each die, in the order of rolling; spaces are for the reader.
  ScriptedMatch& roll(std::string_view dice) {
    for (const char die : dice) {
      if (die == ' ') continue;
      if (!turn().is_chance()) throw Error("no die is to be rolled");
      game_.apply(position_, die == '*' ? star : die - '0', &logs_);
    }
    return *this;
  }

  ScriptedMatch& play(const Names& script) {
    for (const std::string& name : script) {
      const Names names = moves();
      game_.apply(position_,
                  legal().at(std::find(names.begin(), names.end(), name) - names.begin()), &logs_);
    }
    return *this;
  }

  Turn turn() const { return game_.turn(position_); }
  /// Who is to roll or to move.
  Seat active_seat() const {
    return turn().is_chance() ? *EachSeat(turn().witnesses) : turn().seat;
  }

  Names moves() const {
    Names names;
    for (const Move move : legal()) names.push_back(game_.move_name(turn().seat, move));
    return names;
  }

  Value view(Seat seat) const { return game_.describe_view(seen_by(seat).data()); }
  std::string picture(Seat seat) const { return game_.draw_view(seen_by(seat).data()); }

  std::vector<Ratio> payoffs() const {
    std::vector<Ratio> payoffs(game_.seats());
    game_.payoffs(position_, payoffs);
    return payoffs;
  }

  Names story(Seat reader) const {
    Names lines;
    for (const Event& event : logs_.of(reader)) {
      lines.push_back((event.seat == no_seat ? "" : concat(event.seat, " ")) +
                      game_.narrate_event(event));
    }
    return lines;
  }

  /// The weight that a strategy would give each move now.
  std::map<std::string, std::int64_t> policy(std::string_view spec) const {
    const Seat seat = turn().seat;
    const std::vector<Move> offered = legal();
    WeightBuffer weights = game_.weight_buffer();
    test::strategy(spec, game_)
        .policy({seat, seen_by(seat).data(), logs_.of(seat), std::span(offered)}, weights);
    std::map<std::string, std::int64_t> by_name;
    for (const auto [move, weight] : weights) by_name[game_.move_name(seat, move)] = weight;
    return by_name;
  }

  std::string choice(std::string_view spec) const { return policy(spec).begin()->first; }

 private:
  std::vector<Move> legal() const {
    if (turn().kind != Turn::Kind::seat) throw Error("no seat is to move");
    MoveBuffer moves = game_.move_buffer();
    game_.moves(position_, turn().seat, moves);
    return {moves.begin(), moves.end()};
  }

  ViewBuffer seen_by(Seat seat) const {
    ViewBuffer view = game_.view_buffer();
    game_.view(position_, seat, view);
    return view;
  }

  AnyGame game_;
  Position position_;
  Logs logs_;
};

}  // namespace agon::bluff
