// Keeps tables going: it stores each move before anyone hears of it, has the bots move, and
// watches the clocks.
#pragma once

#include "apps/serve/tables/bots.hpp"

namespace agon::serve {

class Dealer {
 public:
  Dealer(Site& site, Games& games, Bots& bots);

  /// A new table in the database, with a secret seed. `people` is by seat.
  std::shared_ptr<Table> create(const std::shared_ptr<OpenGame>& open,
                                const std::vector<int>& people);
  /// With its moves made again. Throws Refusal if they no longer fit the game, or end otherwise.
  std::shared_ptr<Table> load(std::int64_t id, const Setup& setup);
  void save_people(const Table& table);

  /// Once its owner has set it up, and after any change to its sitters. It lasts as long as its
  /// owner holds it.
  void attend(const std::shared_ptr<Table>& table);
  /// A person's move in the seat's turn of that number. To send it again does nothing.
  void play(const std::shared_ptr<Table>& table, Seat seat, std::int64_t turn,
            const std::string& move);

 private:
  void make(Table& table, Seat seat, const std::string& move, Mover by);
  void ask_bot(const std::shared_ptr<Table>& table, Seat seat);
  void report_trouble(Table& table, const std::exception& error);
  void watch_clocks();

  Site& site_;
  Games& games_;
  Bots& bots_;
  std::map<std::int64_t, std::weak_ptr<Table>> attended_;
};

}  // namespace agon::serve
