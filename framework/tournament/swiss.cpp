// Each round seats entrants with others that have done about as well, and that they have not met.
#include <agon/words.hpp>
#include <algorithm>

#include "tournament/acquaintance.hpp"
#include "tournament/schedule.hpp"

namespace agon::tournament {
namespace {

/// Reorders entrants, best first, so that each run of `seats` is a table.
class Pairing {
 public:
  Pairing(std::vector<int> order, int seats, const Acquaintance& met)
      : order_(std::move(order)), seats_(seats), met_(met) {}

  /// Whether a seating without any rematch was found.
  bool avoid_rematches(std::size_t place = 0) {
    if (place == order_.size()) return true;
    // The best entrant still waiting always opens the next table.
    const std::size_t end = place % seats_ == 0 ? place + 1 : order_.size();
    for (std::size_t candidate = place; candidate < end && --steps_left_ > 0; ++candidate) {
      if (meetings(place, candidate) > 0) continue;
      move_up(place, candidate);
      if (avoid_rematches(place + 1)) return true;
      std::rotate(at(place), at(place + 1), at(candidate + 1));
    }
    return false;
  }

  void lessen_rematches() {
    for (std::size_t place = 0; place < order_.size(); ++place) {
      std::size_t best = place;
      for (std::size_t next = place + 1; next < order_.size() && meetings(place, best) > 0;
           ++next) {
        if (meetings(place, next) < meetings(place, best)) best = next;
      }
      move_up(place, best);
    }
  }

  std::vector<Table> tables(int round) {
    std::vector<Table> tables;
    for (std::size_t place = 0; place < order_.size(); place += seats_) {
      std::sort(at(place), at(place + seats_));
      tables.push_back({{at(place), at(place + seats_)}, false, round});
    }
    return tables;
  }

 private:
  std::vector<int>::iterator at(std::size_t place) {
    return order_.begin() + static_cast<std::ptrdiff_t>(place);
  }
  void move_up(std::size_t place, std::size_t from) {
    std::rotate(at(place), at(from), at(from + 1));
  }
  int meetings(std::size_t place, std::size_t candidate) {
    return met_.with(order_[candidate], {at(place - place % seats_), at(place)});
  }

  std::vector<int> order_;
  std::size_t seats_;
  const Acquaintance& met_;
  int steps_left_ = 200'000;
};

class Swiss {
 public:
  explicit Swiss(const Rounds& rounds)
      : rounds_(rounds),
        seats_(std::min<int>(rounds.plan.game.info().sides(), std::ssize(rounds.entrants))),
        players_(rounds.field.size()),
        report_(rounds.findings.table(
            {.name = "rounds",
             .title = "The rounds",
             .columns = {"round", "entrant", "opponent", "mean_payoff", "points", "total"}})) {}

  std::vector<double> play() {
    const auto count = static_cast<int>(rounds_.entrants.size());
    const int last =
        count < 2 ? 0 : std::min(swiss_rounds(rounds_.plan, count), most_swiss_rounds(count));
    for (round_ = 1; round_ <= last; ++round_) play_round();
    std::vector<double> points;
    for (const Contender& player : players_) points.push_back(to_points(player.half_wins));
    return points;
  }

 private:
  struct Contender {
    int half_wins = 0;  ///< Two for each rival outscored at a table, one for each equalled.
    int byes = 0;
    double payoffs = 0;
    int tables = 0;
  };

  double to_points(int half_wins) const { return half_wins / (2.0 * std::max(1, seats_ - 1)); }

  void play_round() {
    std::vector<int> order = rounds_.entrants;
    std::ranges::stable_sort(order, std::greater(), [&](int entrant) {
      const Contender& player = players_[entrant];
      return std::pair(player.half_wins, player.payoffs / std::max(1, player.tables));
    });
    std::vector<int> byes;
    for (const TableResult& result : rounds_.play(pair_up(order, byes))) score(result);
    // A bye counts as a win in a duel. Larger tables leave many out, so there it is middling.
    for (const int entrant : byes) {
      ++players_[entrant].byes;
      award(entrant, {}, {}, seats_ == 2 ? 2 : seats_ - 1);
    }
  }

  /// Byes go to the lowest of those with the fewest, or to the next if that avoids a rematch.
  std::vector<Table> pair_up(const std::vector<int>& order, std::vector<int>& byes) const {
    constexpr std::size_t most_tries = 16;
    std::vector<int> due(order.rbegin(), order.rend());
    const auto byes_of = [&](int entrant) { return players_[entrant].byes; };
    std::ranges::stable_sort(due, {}, byes_of);
    const std::size_t count = order.size() % seats_;
    const auto pairing = [&](std::size_t skipped) {
      const std::span chosen = std::span(due).subspan(skipped, count);
      byes.assign(chosen.begin(), chosen.end());
      std::vector<int> seated = order;
      for (const int entrant : byes) std::erase(seated, entrant);
      return Pairing(std::move(seated), seats_, met_);
    };
    for (std::size_t skipped = 0; skipped < most_tries; ++skipped) {
      if (skipped > 0 &&
          (count != 1 || skipped == due.size() || byes_of(due[skipped]) > byes_of(due[0]))) {
        break;
      }
      if (Pairing one = pairing(skipped); one.avoid_rematches()) return one.tables(round_);
    }
    Pairing fallback = pairing(0);
    fallback.lessen_rematches();
    return fallback.tables(round_);
  }

  void score(const TableResult& result) {
    met_.add(result.table.entrants);
    for (int member = 0; member < result.table.size(); ++member) {
      const double own = result.members[member].mean_payoff();
      std::vector<std::string> rivals = names_at(result.table, rounds_.field);
      rivals.erase(rivals.begin() + member);
      int half_wins = 0;
      for (int rival = 0; rival < result.table.size(); ++rival) {
        const double theirs = result.members[rival].mean_payoff();
        if (rival != member) half_wins += int{own > theirs} + int{own >= theirs};
      }
      const int entrant = result.table.entrants[member];
      players_[entrant].payoffs += own;
      ++players_[entrant].tables;
      award(entrant, joined(rivals), own, half_wins);
    }
  }

  void award(int entrant, const Value& opponent, const Value& payoff, int half_wins) {
    players_[entrant].half_wins += half_wins;
    report_.rows.push_back({round_, rounds_.field[entrant]->name, opponent, payoff,
                            to_points(half_wins), to_points(players_[entrant].half_wins)});
  }

  const Rounds& rounds_;
  int seats_;
  int round_ = 0;
  std::vector<Contender> players_;
  Acquaintance met_;
  agon::Table& report_;
};

}  // namespace

std::vector<double> play_swiss(const Rounds& rounds) { return Swiss(rounds).play(); }

}  // namespace agon::tournament
