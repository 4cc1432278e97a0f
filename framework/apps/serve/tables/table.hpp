// One match among people and bots. It is its game, its seed and its moves, and is rebuilt from
// them.
#pragma once

#include <functional>

#include "apps/serve/tables/games.hpp"

#include "engine/picture.hpp"

namespace agon::serve {

// Limit (Server): moves in a match
inline constexpr std::size_t most_match_moves = 10'000;

/// Who made a move. The database holds these numbers.
enum class Mover : std::uint8_t {
  person = 0,
  bot = 1,
  stand_in = 2,  ///< A bot, for a person who has left or run out of time.
  forced = 3,    ///< There was no other.
  lot = 4        ///< At random, because the bot failed.
};

struct Sitter {
  static constexpr int bot = -1;

  int person = bot;  ///< A number that means something to the table's owner.
  bool has_left = false;
  bool is_away = false;  ///< Has run out of time, and not been heard from since.
  double waiting_since = 0;
  int turns = 0;        ///< How often the seat has moved.
  int turn_asked = -1;  ///< The last for which a bot was asked.

  /// Drawing is most of a hall's work, and a move changes little of a picture.
  std::shared_ptr<report::Easel> easel{};

  bool is_present() const { return person != bot && !has_left; }
};

class Table {
 public:
  struct Made {
    Seat seat;
    Move move;
    std::string name;
    Mover by;
  };

  Table(std::shared_ptr<OpenGame> open_game, std::uint64_t deal_seed);

  Session& session() { return session_; }
  const std::vector<Made>& moves() const { return moves_; }
  /// Each sitter's `person`.
  std::vector<int> people() const;
  bool waits_for(Seat seat) const { return contains(session_.waiting(), seat); }

  /// Throws Refusal unless it is legal now.
  Move move_named(Seat seat, const std::string& name);
  std::string random_move_name(Seat seat, Rng& luck);
  /// If it throws, all is as before.
  void play(Seat seat, Move move, Mover by);
  void take_back_last();
  /// The match as it was after so many moves.
  Session after(std::size_t moves) const;

  /// A seat that has just one move in a joint turn, which need not be asked for.
  std::optional<Seat> forced_seat();
  /// Whether it would give something away to tell who has yet to move.
  bool hides_who_waits() const { return hides_who_waits_; }
  /// When a waiting seat's time is up; 0 for never.
  double deadline(Seat seat) const;

  const std::shared_ptr<OpenGame> open;
  const std::uint64_t seed;
  std::int64_t id = 0;
  std::vector<Sitter> sitters;
  Value bot;                   ///< A strategy's resolved spec.
  double seconds_to_move = 0;  ///< 0 for no clock.
  bool is_paced = true;        ///< Whether bots wait a moment, so that people can follow.
  bool is_in_class = false;
  std::string trouble;  ///< Why it cannot go on for now.
  bool awaits_retry = false;
  /// `is_new_turn` is false if only a part of a joint turn was made.
  std::function<void(bool is_new_turn)> on_change = [](bool) {};
  /// What this stores is kept together with the last move, or not at all.
  std::function<void()> store_end = [] {};

 private:
  void begin_turn();

  Session session_;
  std::vector<Made> moves_;
  bool hides_who_waits_ = false;
};

}  // namespace agon::serve
