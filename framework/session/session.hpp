// One match that can be stepped and copied. With the same deal and moves it takes the very course
// of the fast loop inside a game's library.
#pragma once

#include <agon/detail/match_loop.hpp>
#include <agon/match.hpp>

namespace agon {

/// Null for none, and for one that moves at random, which a match does faster by itself.
inline std::unique_ptr<Player> player_of(const AnyStrategy& strategy) {
  return strategy && !strategy.info().uniform ? strategy.make_player() : nullptr;
}

/// The game's measures of a whole match, which its referee plays again from each seat's moves.
/// Throws if they do not fit the deal.
std::vector<double> measures_of(const AnyGame& game, std::uint64_t deal_seed,
                                std::span<const std::vector<Move>> moves_by_seat);

class Session {
 public:
  /// Chance draws from the deal as soon as it is its turn, or else waits for `play_chance`.
  enum class Chance : std::uint8_t { dealt, manual };

  /// The game's maker must outlive this.
  Session(const AnyGame& game, std::uint64_t deal_seed, Chance chance = Chance::dealt)
      : Session(game, deal_seed, game.start(), chance) {}
  /// From the middle of a match. The logs and the transcript begin there.
  Session(AnyGame game, std::uint64_t deal_seed, Position position, Chance chance = Chance::dealt);

  const AnyGame& game() const { return game_; }
  const Position& position() const { return position_; }
  bool is_over() const { return turn_.is_over(); }
  /// The seats that have yet to move in this turn: several if it is joint, and none at the end.
  Seats waiting() const { return waiting_; }

  /// All that a seat knows, with its legal moves if it is waiting. It holds until the next call of
  /// this or of `play`.
  Situation situation(Seat seat);
  /// The legal moves alone. They hold as long.
  std::span<const Move> moves(Seat seat);
  /// A joint turn is made once all its seats have moved. Throws Refusal, and changes nothing, if
  /// the seat is not waiting or the move is not legal.
  void play(Seat seat, Move move);

  enum class Touch : std::uint8_t { legal_moves, none };
  /// What a seat sees, drawn from its `situation` alone, in which only legal moves are left.
  Picture picture(Seat seat, Touch touch = Touch::legal_moves);
  /// All the seats' pictures in one, so with every secret that any of them knows.
  Picture open_picture();

  bool waits_for_chance() const { return turn_.is_chance(); }
  /// None unless it waits for chance.
  std::vector<WeightedMove> chances() const;
  /// Throws Refusal, and changes nothing, if it is not among `chances`.
  void play_chance(Move outcome);
  /// The luck that is still to come is another deal's.
  void redeal(std::uint64_t deal_seed);

  /// Tells a player that it has a seat, with the luck that this deal gives that seat.
  void introduce(Player& player, Seat seat) const;
  /// Makes a waiting seat's move as its player chooses; at random if that is null. Returns it.
  Move play_by(Player* player, Seat seat);
  /// Introduces a player for each seat, and has them play to the end.
  void play_out(std::span<Player* const> players);

  /// Every event so far, with who saw it.
  const std::vector<Transcript::Line>& transcript() const { return transcript_.lines; }
  /// Equal when two matches have taken the same course.
  std::uint64_t fingerprint() const { return course_.fingerprint; }
  /// By seat, once it is over.
  std::vector<Ratio> payoffs() const;
  /// One for each of the game's `measures`, once it is over, if all its luck came from one deal.
  std::vector<double> measures() const;

 private:
  void choose(Seat seat, Move move);
  void reach_next_decision();

  AnyGame game_;
  Chance chance_;
  std::uint64_t deal_seed_ = 0;
  std::uint64_t unnamed_draws_ = 0;
  std::int64_t turns_ = 0;
  std::vector<Rng> seat_luck_;
  Position position_;
  Turn turn_;
  Seats waiting_ = nobody;
  std::vector<Move> chosen_;  ///< By seat, in this turn.
  detail::Course course_;
  Transcript transcript_;

  /// A seat's log is taken from the transcript when it is asked for.
  struct SeatLog {
    std::vector<Event> events;
    std::size_t lines_read = 0;
  };
  std::vector<SeatLog> logs_;
  ViewBuffer view_;
  std::vector<Move> moves_;
};

}  // namespace agon
