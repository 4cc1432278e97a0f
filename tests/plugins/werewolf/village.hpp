#pragma once

#include <algorithm>
#include <map>
#include <sstream>

#include "support/workbench.hpp"
#include "werewolf.hpp"

namespace agon::werewolf {

/// A match with chosen roles, played move by move.
class Village {
 public:
  /// `roles` by seat, such as "wolf seer villager".
  explicit Village(const std::string& roles, const std::string& rules = "win: last_villager") {
    std::istringstream stream(roles);
    std::vector<Move> deal;
    std::vector<std::string> special;
    for (std::string role; stream >> role;) {
      deal.push_back(static_cast<Move>(std::ranges::find(role_names, role) - role_names.begin()));
      if (deal.back() < special_roles) special.push_back(role);
    }
    game_ = test::game(concat("{type: werewolf, players: ", deal.size(),
                              ", wolves: ", std::ranges::count(deal, index_of(Role::wolf)),
                              ", roles: ", special, ", ", rules, "}"));
    position_ = game_.start();
    for (const Move role : deal) game_.apply(position_, role, &logs_);
  }

  /// Takes one turn. A seat that is not listed makes its first move, which is `pass` if it may.
  void turn(const std::map<Seat, std::string>& chosen = {}) {
    const Turn turn = game_.turn(position_);
    std::vector<Move> by_seat(game_.seats());
    for (const Seat seat : EachSeat(turn.movers)) {
      const std::vector<std::string> names = offered(seat);
      const auto wanted =
          chosen.contains(seat) ? std::ranges::find(names, chosen.at(seat)) : names.begin();
      if (wanted == names.end()) throw Error(chosen.at(seat) + " is not offered");
      by_seat[seat] = legal(seat)[wanted - names.begin()];
    }
    if (turn.is_joint()) {
      game_.apply_joint(position_, by_seat, &logs_);
    } else {
      game_.apply(position_, by_seat.at(turn.seat), &logs_);
    }
    if (state().phase == Phase::wolves_lot) game_.apply(position_, lowest(state().in_lot), &logs_);
  }

  /// A day on which nobody speaks and all who may vote for one seat.
  void vote_out(Seat seat) {
    while (state().phase == Phase::talk) turn();
    std::map<Seat, std::string> votes;
    for (const Seat voter :
         EachSeat(without(state().alive, seat) & ~beloved_of(seat, state().lovers)))
      votes[voter] = concat("vote ", seat);
    turn(votes);
  }

  std::vector<std::string> offered(Seat seat) const {
    std::vector<std::string> names;
    for (const Move move : legal(seat)) names.push_back(game_.move_name(seat, move));
    return names;
  }
  /// What a bot in that seat is shown under `key`.
  std::string sees(Seat seat, const char* key) const {
    return game_.describe_view(view(seat).data())[key].to_string();
  }
  std::string alive() const { return sees(0, "alive"); }
  std::string payoffs() const {
    if (!game_.turn(position_).is_over()) return "undecided";
    std::vector<Ratio> payoffs(game_.seats());
    game_.payoffs(position_, payoffs);
    return Value(payoffs).to_string();
  }
  const Werewolf::State& state() const { return state_in(position_); }
  Log log(Seat seat) const { return logs_.of(seat); }

  Werewolf::State guess(Seat seat, Rng& rng) const {
    Position guessed = game_.start();
    const std::vector<Move> moves = legal(seat);
    game_.resample({seat, view(seat).data(), log(seat), std::span(moves)}, rng, guessed);
    return state_in(guessed);
  }

 private:
  static const Werewolf::State& state_in(const Position& position) {
    return *static_cast<const Werewolf::State*>(position.data());
  }
  ViewBuffer view(Seat seat) const {
    ViewBuffer view = game_.view_buffer();
    game_.view(position_, seat, view);
    return view;
  }
  std::vector<Move> legal(Seat seat) const {
    MoveBuffer moves = game_.move_buffer();
    game_.moves(position_, seat, moves);
    return {moves.begin(), moves.end()};
  }

  AnyGame game_;
  Position position_;
  Logs logs_{max_seats};
};

}  // namespace agon::werewolf
