// Matches that visitors set up for themselves, against bots or with friends.
//
// A match has three kinds of link. A seat's is its holder's alone. The invitation gives each device
// that opens it a free seat, and so tells nothing to whoever passed it on. The public one shows the
// match, once it is over.
#pragma once

#include "apps/serve/tables/dealer.hpp"

namespace agon::serve {

class Matches {
 public:
  Matches(Site& site, Games& games, Bots& bots, Dealer& dealer);

 private:
  struct Match {
    std::shared_ptr<Table> table;
    /// `setup`, the resolved `bot`, the `judge` of hints, `is_paced`, the number of `friends`, and
    /// the first person's `seat`, which is null for one by lot.
    Value terms;
    std::string invitation;
    std::string link;
    Seats taken = nobody;
    double used_at = 0;
    Value verdict{};  ///< On the people's moves, once it has been asked for.

    Seats free_seats() const;
  };
  struct Place {
    Match& match;
    Seat seat;
  };

  void begin(const Call& call);
  void require_room(const Call& call);
  void create(const Call& call, const std::shared_ptr<OpenGame>& open, const Value& terms);
  void accept_invitation(const Call& call);
  Value state_of(const std::string& key, double width);
  void hint(const Call& call);
  void give_to_bots(const Call& call, bool own_seat);
  void judge(const Call& call);

  Match& match_with(std::int64_t id);
  Place place_of(const std::string& key);
  Match& finished_match(const std::string& link);
  void put_away_idle();

  Site& site_;
  Games& games_;
  Bots& bots_;
  Dealer& dealer_;
  Rate beginnings_;
  Rate hints_;
  std::map<std::int64_t, Match> in_play_;
};

}  // namespace agon::serve
