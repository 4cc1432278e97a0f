// The routes of a live class: the host's, and those of the people who join.
#pragma once

#include "apps/serve/classroom/room.hpp"
#include "apps/serve/classroom/theory.hpp"

namespace agon::serve {

class Rooms {
 public:
  Rooms(Site& site, Games& games, Bots& bots, Dealer& dealer);

 private:
  struct Place {
    Room& room;
    int person;
  };

  void add_hosts_routes();
  void add_peoples_routes();
  void open_room(const Call& call);
  Value list();
  void reply_with_results(const Call& call, const Room& room);
  /// Null until it is found.
  const Value& theory_of(const Room& room);

  Room& room_with(const std::string& code);
  Place place_of(const std::string& key);

  Site& site_;
  Games& games_;
  Bots& bots_;
  Dealer& dealer_;
  Theorist theorist_;
  std::map<std::string, Room> rooms_;
  std::map<std::string, Value> theories_;
};

}  // namespace agon::serve
