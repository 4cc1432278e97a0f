// The loops that play a match, compiled inside the game's library so that the rules inline.
#pragma once

#include <agon/any_game.hpp>
#include <agon/detail/hooks.hpp>
#include <algorithm>

namespace agon::detail {

[[noreturn]] void throw_endless_match(std::int64_t most_turns);
[[noreturn]] void throw_illegal_move(const Player& player, Seat seat, Move move);
[[noreturn]] void throw_no_such_seat(Seats movers, int seats);

/// The luck of a chance turn in a deal. `draws` counts the match's unnamed draws.
inline Rng luck_of(const Turn& turn, std::uint64_t deal_seed, std::uint64_t& draws) {
  return Rng(deal_seed + (turn.luck != 0 ? turn.luck : ++draws * 0xf1357aea2e62a9c5));
}

inline bool is_among(const Moves& legal, Move move) {
  if (legal.size() == 2) return legal[0] == move || legal[1] == move;
  // Most lists count up from their first move, which spares the search.
  const auto place = static_cast<std::size_t>(move) - static_cast<std::size_t>(legal[0]);
  return (place < legal.size() && legal[place] == move) ||
         std::find(legal.begin(), legal.end(), move) != legal.end();
}

inline std::uint64_t seed_of_seat(std::uint64_t deal_seed, Seat seat) {
  return ~deal_seed + (seat + 1U) * 0xd605bbb58c8abbfd;
}

/// `legal` is empty room. All of `asked` but its log is filled in here.
template <class R>
Move ask(Player& player, const R& rules, const StateOf<R>& state, Seat seat, Moves legal,
         Situation& asked) {
  rules.moves(state, seat, legal);
  if (legal.empty()) [[unlikely]] {
    throw_no_choice();
  }
  const ViewOf<R>& view = view_of(rules, state, seat);
  asked.seat = seat;
  asked.view = &view;
  asked.moves = legal.items();
  Move move = 0;
  check(player.choose(asked, move));
  if (!is_among(legal, move)) [[unlikely]] {
    throw_illegal_move(player, seat, move);
  }
  return move;
}

struct Course {
  std::int64_t moves = 0;
  std::uint64_t fingerprint = 0;

  void note(Move move) {
    fingerprint =
        (std::rotl(fingerprint, 23) + static_cast<std::uint32_t>(move) + 1) * 0x9e3779b97f4a7c15;
  }
};

/// Plays to the end, asking `draw(turn)` for chance's moves and `decide(seat)` for the seats'.
template <class R, class Draw, class Decide>
[[gnu::always_inline]] inline Course play_to_end(const R& rules, const GameInfo& info,
                                                 StateOf<R>& state, Events events, Draw draw,
                                                 Decide decide) {
  Course course;
  const Seats absent = ~first_seats(info.seats);
  for (std::int64_t left = info.most_turns;; --left) {
    const Turn turn = rules.turn(state);
    if (turn.is_over()) return course;
    if (left == 0) [[unlikely]] {
      throw_endless_match(info.most_turns);
    }
    if ((turn.movers & absent) != 0) [[unlikely]] {
      throw_no_such_seat(turn.movers, info.seats);
    }
    if (turn.is_joint()) {
      std::array<Move, max_seats> by_seat;
      const auto take = [&](Seat seat) {
        course.note(by_seat[seat] = decide(seat));
        ++course.moves;
      };
      if (turn.movers == first_seats(2)) {
        // The usual case, spelt out so that the seats are constants.
        take(0);
        take(1);
      } else {
        for (const Seat seat : EachSeat(turn.movers)) take(seat);
      }
      make_joint_move(rules, state, turn, {by_seat.data(), static_cast<std::size_t>(info.seats)},
                      events);
    } else {
      const Move move = turn.is_chance() ? draw(turn) : decide(turn.seat);
      course.note(move);
      course.moves += turn.is_chance() ? 0 : 1;
      make_move(rules, state, turn, move, events);
    }
  }
}

template <class R>
class RulesReferee final : public Referee {
 public:
  RulesReferee(const R& rules, const GameInfo& info)
      : rules_(rules),
        info_(info),
        start_(rules.start()),
        room_(static_cast<std::size_t>(info.most_choices)),
        weights_(static_cast<std::size_t>(info.most_choices)),
        logs_(info.seats) {}

  Status play(const MatchSetup& setup, MatchOutcome& outcome) noexcept override {
    return guard([&] {
      bool anyone_decides = false;
      for (Seat seat = 0; seat < info_.seats; ++seat) {
        const std::uint64_t seed = seed_of_seat(setup.deal_seed, seat);
        seat_luck_[seat] = Rng(seed);
        if (Player* player = setup.players.data[seat]) {
          check(player->begin(seat, mix(seed)));
          anyone_decides = true;
        }
      }
      if (setup.observer != nullptr || (anyone_decides && setup.log_readers != nobody)) {
        play_heard(setup, outcome);
      } else if (anyone_decides) {
        play_unheard(setup, outcome);
      } else {
        play_at_random(setup, outcome);
      }
    });
  }

 private:
  [[gnu::flatten]] void play_at_random(const MatchSetup& setup, MatchOutcome& outcome) {
    StateOf<R> state = start_;
    finish(state, setup, Events(), outcome,
           [&](Seat seat) { return draw_move(rules_, state, seat, seat_luck_[seat], no_moves()); });
  }

  /// Compiled apart, so that all the rules' telling drops out.
  [[gnu::noinline, gnu::flatten]] void play_unheard(const MatchSetup& setup,
                                                    MatchOutcome& outcome) {
    asked_.log = {};
    play_with_players(setup, Events(), outcome, [](Seat) {});
  }

  [[gnu::noinline]] void play_heard(const MatchSetup& setup, MatchOutcome& outcome) {
    logs_.restart(setup.log_readers, setup.observer);
    play_with_players(setup, Events(setup.log_readers != nobody ? &logs_ : setup.observer), outcome,
                      [this](Seat seat) { asked_.log = logs_.of(seat); });
  }

  template <class ShowLog>
  void play_with_players(const MatchSetup& setup, Events events, MatchOutcome& outcome,
                         ShowLog show_log) {
    StateOf<R> state = start_;
    finish(state, setup, events, outcome, [&](Seat seat) {
      Player* player = setup.players.data[seat];
      if (player == nullptr) [[unlikely]] {
        return draw_move(rules_, state, seat, seat_luck_[seat], no_moves());
      }
      show_log(seat);
      return ask(*player, rules_, state, seat, no_moves(), asked_);
    });
  }

  template <class Decide>
  void finish(StateOf<R>& state, const MatchSetup& setup, Events events, MatchOutcome& outcome,
              Decide decide) {
    std::uint64_t draws = 0;
    const std::uint64_t deal_seed = setup.deal_seed;
    const auto draw = [&](const Turn& turn) {
      Rng luck = luck_of(turn, deal_seed, draws);
      return draw_outcome(rules_, state, luck, weights_);
    };
    const Course course = play_to_end(rules_, info_, state, events, draw, decide);
    outcome.moves = course.moves;
    outcome.fingerprint = course.fingerprint;
    read_payoffs(rules_, state, outcome.payoffs.view());
    if constexpr (HasMeasure<R>) rules_.measure(state, outcome.measures.view());
  }

  /// Made anew for each turn, so that the compiler knows it to be empty.
  Moves no_moves() { return {room_.data(), room_.size()}; }

  const R& rules_;
  const GameInfo& info_;
  StateOf<R> start_;
  std::vector<Move> room_;
  Situation asked_;
  WeightBuffer weights_;
  Logs logs_;
  std::array<Rng, max_seats> seat_luck_;
};

}  // namespace agon::detail
