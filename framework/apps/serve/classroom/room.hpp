// A class that plays one game, round after round. Every change is stored before it takes effect.
#pragma once

#include "apps/serve/classroom/showing.hpp"
#include "apps/serve/tables/dealer.hpp"

namespace agon::serve {

// Limit (Server): rounds in a room
inline constexpr int most_rounds = 100;

/// With all that a room's data needs of its game, which may be gone or changed when it is read.
struct Terms {
  static Terms of_document(const Value& document);
  Value document() const;
  void set_game(const OpenGame& open);

  Setup setup{};
  int rounds = 1;  ///< As planned. The host may play more or fewer.
  int seconds_to_move = 0;
  bool keeps_tables = false;
  bool is_paced = true;
  Value bot{};  ///< As for a Table.
  int seats = 0;
  std::string rules{};
  bool has_secrets = false;
  Value measures{};  ///< As `measure_kinds` gives them.
};

struct Person {
  /// The database holds these numbers.
  enum class State : std::uint8_t { in = 0, left = 1, removed = 2 };

  std::string key;
  std::string name;
  State state = State::in;
  int table = -1;  ///< Its index in this round, if the person has a seat.
  Seat seat = no_seat;
  std::vector<std::optional<double>> payoffs{};  ///< By round.
};

class Room {
 public:
  struct Listener {
    /// What the host sees has changed, and with it what these people see.
    std::function<void(std::span<const int> people, bool is_urgent)> changed;
    std::function<bool(const Person&)> is_watching;
  };

  static void make_tables(store::Database& database);
  /// Returns its code.
  static std::string create(store::Database& database, const Terms& terms);
  /// From the database. Throws Denied if there is no such room.
  Room(store::Database& database, Games& games, Dealer& dealer, std::string code,
       Listener listener);

  /// The person's number. To join again with the same key is to come back.
  int join(const std::string& key, std::string name);
  void set_state(int person, Person::State state);
  /// The person is back, and has the whole clock again.
  void wake(int person);
  void set_locked(bool is_locked);

  /// Does nothing unless `round` is the next one.
  void begin_round(int round);
  /// Bots make all the moves that are left.
  void hurry();
  void end();
  void erase();

  const std::string& code() const { return code_; }
  const Terms& terms() const { return terms_; }
  /// Null if the game is missing or has changed. The room then has its data, but no tables.
  const std::shared_ptr<OpenGame>& open_game() const { return open_; }
  /// Why it cannot go on, or else empty.
  std::string trouble() const;
  /// At each table of the next round.
  int next_seats() const;
  const std::vector<Person>& people() const { return people_; }
  /// 0 before the first.
  int round() const { return static_cast<int>(showings_.size()); }
  const std::vector<std::shared_ptr<Table>>& tables() const { return tables_; }
  int tables_playing() const;
  bool is_locked() const { return is_locked_; }
  bool is_ended() const { return is_ended_; }
  /// By round, of the tables that have finished.
  const std::vector<std::vector<Showing>>& showings() const { return showings_; }
  /// By seat, what its first decision offers, as far as has been seen.
  const std::vector<std::vector<std::string>>& choices() const { return choices_; }

 private:
  void load_showings();
  void load_tables();
  void fit_tables_to_class();
  void store_showings(int table);
  void sit_down(std::vector<std::shared_ptr<Table>> tables);
  void note_change(int table, bool is_new_turn);
  void keep_showings(int round, int number);
  void tell_everyone() const;
  Sitter* sitter_of(int person);

  store::Database& database_;
  Games& games_;
  Dealer& dealer_;
  std::string code_;
  Listener listener_;
  Terms terms_;
  std::shared_ptr<OpenGame> open_;
  std::string why_no_game_;
  bool is_locked_ = false;
  bool is_ended_ = false;
  std::vector<Person> people_;
  std::vector<std::shared_ptr<Table>> tables_;
  std::vector<std::vector<Showing>> showings_;
  std::vector<std::vector<std::string>> choices_;
};

}  // namespace agon::serve
