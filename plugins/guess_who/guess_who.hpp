#pragma once

#include <agon/agon.hpp>
#include <agon/games/guess_who.hpp>
#include <algorithm>

namespace agon::guess_who {

struct GuessWho {
  static constexpr auto name = "guess_who";
  static constexpr auto about =
      "Two players race to find a secret person among their candidates. In turn each names some "
      "of them and hears whether the person is among those. Whoever is down to one candidate wins; "
      "with `final_guess`, only a right guess wins, and a wrong one loses.";
  static constexpr auto moves_about =
      "`ask 8` names eight of your candidates, at least one and not all. With `final_guess`, "
      "`guess` picks one of them.";
  static constexpr int most_candidates = 10'000;

  using State = View;
  using Stage = View::Stage;
  using EventTypes = EventList<Answered, Guessed>;

  std::vector<int> pool;  ///< By seat.
  bool final_guess;

  explicit GuessWho(Params& params, int most = most_candidates)
      : pool(params.integers("pool", {20}, {1, most}, {1, 2},
                             "Each player's candidates, or [the first mover's, the other's]")),
        final_guess(params.flag("final_guess", false,
                                "A turn is a question or a guess, and only a right guess wins")) {
    pool.resize(2, pool.front());
    if (params.ok() && !final_guess && std::min(pool[0], pool[1]) == 1) {
      params.reject("pool", "a player with one candidate has already won; give each at least 2");
    }
  }

  Facts facts() const {
    return {.constant_sum = 1,
            .most_choices = std::max({pool[0], pool[1], 2}),
            .most_turns = 2 * (pool[0] + pool[1]),
            .strongest = {final_guess ? "optimal" : "guess_who.bold", "guess_who.bold"},
            .rules = rules_in_words()};
  }

  State start() const {
    return {{static_cast<std::uint16_t>(pool[0]), static_cast<std::uint16_t>(pool[1])}};
  }

  Turn turn(const State& state) const {
    if (state.stage == Stage::over) return Turn::over();
    if (state.stage == Stage::choosing) return Turn::of(state.mover);
    return Turn::chance(state.mover, state.mine());
  }

  void moves(const State& state, Seat, Moves& moves) const {
    moves.add_range(final_guess ? guess : ask(1), ask(state.mine() - 1));
  }

  void chance(const State& state, Weights& outcomes) const {
    const int named = state.pending == guess ? 1 : state.pending;
    outcomes.add(yes, named);
    outcomes.add(no, state.mine() - named);
  }

  void apply(State& state, Move move, Events events) const {
    if (state.stage == Stage::choosing) {
      state.pending = static_cast<std::uint16_t>(move);
      state.stage = Stage::answering;
    } else if (state.pending == guess) {
      events.tell(state.mover, Guessed{move == yes});
      state.stage = Stage::over;
      if (move == no) state.mover ^= 1;
    } else {
      std::uint16_t& left = state.candidates[state.mover];
      left = move == yes ? state.pending : left - state.pending;
      events.tell(state.mover, Answered{move == yes, left});
      state.pending = 0;
      state.stage = left == 1 && !final_guess ? Stage::over : Stage::choosing;
      if (state.stage != Stage::over) state.mover ^= 1;
    }
  }

  void payoffs(const State& state, std::span<Ratio> payoffs) const { payoffs[state.mover] = 1; }

  static std::string move_name(Move move) { return move == guess ? "guess" : concat("ask ", move); }
  std::string narrate(const Answered& answered) const {
    return concat("hears ", answered.yes != 0 ? "yes" : "no", ", and has ", answered.left, " left");
  }
  std::string narrate(const Guessed& guessed) const {
    return guessed.right ? "is right, and wins" : "is wrong, and loses";
  }

  std::string draw(const View& view) const {
    constexpr int widest = 64;
    std::string picture;
    for (const Seat seat : {0, 1}) {
      const int left = view.candidates[seat];
      std::string cards(std::min(pool[seat], widest), '.');
      std::fill_n(cards.begin(), std::min(left, widest), '#');
      picture += concat("Seat ", seat, "  ", cards, "  ", counted(left, "candidate"), "\n");
    }
    return picture;
  }

  void picture(const Decision<View>& seen, Picture& table) const;
  std::string rules_in_words() const;

 private:
  static constexpr Move no = 0, yes = 1;
};

}  // namespace agon::guess_who
