// The rules are in werewolf.cpp and moves.cpp, their words in wording.cpp, and the guessing of
// secrets in resample.cpp.
#pragma once

#include <agon/agon.hpp>
#include <agon/games/werewolf.hpp>

#include "seats.hpp"
#include "setup.hpp"

namespace agon::werewolf {

struct Werewolf {
  static constexpr auto name = "werewolf";
  static constexpr auto about =
      "Roles are dealt in secret, and the wolves know each other. By night they kill a villager. "
      "By day everyone may speak once, truly or not, and then all vote at once on who dies. The "
      "village wins when no wolf is left, the wolves by the rule `win`; the whole side gets 1.";
  static constexpr auto moves_about =
      "Numbers are seats. By night: `attack 3` (wolf), `inspect 3` (seer), `shield 3` (healer), "
      "`cure`, `poison 3` or `cure and poison 3` (witch), `bind 3 and 5` (cupid); all others can "
      "only `pass`. In the talk: `pass`, `claim witch`, `accuse 3` (calls 3 a wolf), `clear 3` "
      "(calls 3 harmless), `claim seer and accuse 3`, `claim seer and clear 3`. Then `vote 3`. A "
      "dying hunter must `shoot 3`. Lovers may not vote for, attack or poison each other.";

  using EventTypes = EventList<Dealt, Met, Bound, Dusk, Seen, Attacked, Dawn, Day, Tied, Died, Won>;

  struct State {
    Cast cast;
    Seats alive = nobody;
    Seats lovers = nobody;
    Seats inspected = nobody;
    Seats shown_to_witch = nobody;
    Seats in_lot = nobody;
    Phase phase = Phase::deal;
    std::uint8_t day = 0;
    bool night = false;
    std::int8_t speaker = no_seat;
    std::int8_t victim = no_seat;
    std::int8_t shielded = no_seat;
    bool has_cure = true;
    bool has_poison = true;

    Seats wolves() const { return cast.wolves & alive; }
    /// The holder of a special role while alive, else nobody.
    Seats living(Role role) const { return set_of(cast.holder(role)) & alive; }
    /// Spends the witch's potions, and returns who does not survive the night.
    Seats toll(Act potions);
  };

  Setup setup;
  std::array<int, role_names.size()> cards{};  ///< How many are dealt of each role.
  std::uint64_t roles_in_play = 0;             ///< A bit for each of those.

  explicit Werewolf(Params& params);
  bool has(Role role) const { return cards[index_of(role)] > 0; }

  Facts facts() const;
  State start() const { return {.cast = {}, .alive = first_seats(setup.players)}; }
  Turn turn(const State& state) const;
  void chance(const State& state, Weights& outcomes) const;
  void moves(const State& state, Seat seat, Moves& moves) const;
  Move random_move(const State& state, Seat seat, Rng& rng) const;
  void apply(State& state, Move move, Events events) const;
  void apply_joint(State& state, std::span<const Move> by_seat, Events events) const;
  void payoffs(const State& state, std::span<Ratio> payoffs) const;
  void measure(const State& state, std::span<double> measures) const;

  View view(const State& state, Seat seat) const;
  State resample(const View& view, Seat seat, Log log, Rng& rng) const;
  /// How many of a role are not among those known.
  int cards_left(const Cast& cast, Role role) const;

  std::string move_name(Move move) const;
  void describe_move(Move move, Fields& fields) const;
  void describe(const View& view, Fields& fields) const;
  void describe(const Met& met, Fields& fields) const;
  void describe(const Bound& bound, Fields& fields) const;
  void describe(const Dawn& dawn, Fields& fields) const;
  void describe(const Tied& tied, Fields& fields) const;
  std::string narrate(const Dawn& dawn) const;
  std::string narrate(const Died& died) const;
  std::string draw(const View& view) const;
  void picture(const Decision<View>& seen, Picture& table) const;
  std::string rules_in_words() const;

 private:
  void deal(State& state, Role role, Events events) const;
  void bind(State& state, Act act, Events events) const;
  void hunt(State& state, std::span<const Move> by_seat, Events events) const;
  void attack(State& state, Seat victim, Events events) const;
  void dawn(State& state, Act potions, Events events) const;
  void vote(State& state, std::span<const Move> by_seat, Events events) const;
  void kill(State& state, Seats seats, Died::Cause cause, Events events) const;
  void move_on(State& state, Events events) const;
  std::optional<Side> winner(const State& state) const;
  Seat opener(const State& state) const;
  State guess_roles(const View& view, Seat seat, Rng& rng) const;
};

}  // namespace agon::werewolf
