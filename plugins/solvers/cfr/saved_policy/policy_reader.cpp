#include <cmath>
#include <map>

#include "cfr/solving/solution.hpp"
#include "policy_file.hpp"
#include "policy_header.hpp"

namespace agon::solvers::cfr {
namespace {

/// Enough for a policy that someone has typed in with three decimals.
constexpr double sum_tolerance = 0.005;

/// Matches a file's lines to one seat's information sets by what the seat saw.
class SeatReader {
 public:
  SeatReader(const AnyGame& game, const Tree& tree, Seat seat, const PolicyHeader& header,
             const JsonLines& lines, const Lab& lab)
      : game_(game),
        header_(header),
        own_(tree.seats[seat]),
        seat_(seat),
        lines_(lines),
        weights_(own_.moves.size()) {
    for (std::uint32_t index = 0; index < own_.sets.size(); ++index) {
      lab.progress();
      const LogIndex::Since since = own_.logs.since_last_decision(own_.sets[index].log);
      Value events = Value::list();
      for (const Event& event : since.events) events.push(game.describe_event(event));
      unread_.emplace(Key{since.set, header.key_of(json_of(events))}, index);
    }
  }

  void read(const Json& line) {
    const Json& id = member(line, "id");
    if (!id.is_number_unsigned()) lines_.fail("id must be a whole number");
    const Json& events = member(line, "events");
    if (!events.is_array()) lines_.fail("events must be a list");
    const Key key{set_before(member(line, "after")), header_.key_of(events)};
    const auto found = unread_.lower_bound(key);
    if (found == unread_.end() || found->first != key) {
      lines_.fail(
          concat("seat ", seat_, " has no decision after these events, or it was listed before"));
    }
    if (!sets_by_id_.emplace(id.get<std::uint64_t>(), found->second).second) {
      lines_.fail(concat("seat ", seat_, " has the id ", id.dump(), " twice"));
    }
    read_moves(member(line, "moves"), own_.sets[found->second]);
    unread_.erase(found);
  }

  std::size_t missing() const { return unread_.size(); }
  const std::vector<std::int64_t>& weights() const { return weights_; }

 private:
  /// The decision before, and the events since. Equal keys are taken in the order of the tree.
  using Key = std::pair<std::uint32_t, std::string>;

  std::uint32_t set_before(const Json& after) const {
    if (after.is_null()) return none;
    const auto found = after.is_number_unsigned() ? sets_by_id_.find(after.get<std::uint64_t>())
                                                  : sets_by_id_.end();
    if (found != sets_by_id_.end()) return found->second;
    lines_.fail(concat("after is ", quoted_briefly(after), ", but no earlier line of seat ", seat_,
                       " has that id"));
  }

  void read_moves(const Json& moves, const InformationSet& set) {
    if (!moves.is_object()) lines_.fail("moves must give the chance of each move by its name");
    std::map<std::string, std::uint32_t> legal;
    for (auto i = set.first; i < set.end; ++i)
      legal.emplace(game_.move_name(seat_, own_.moves[i]), i);
    double sum = 0;
    for (const auto& move : moves.items()) {
      const auto found = legal.find(move.key());
      if (found == legal.end())
        lines_.fail(quoted_briefly(move.key()) + " is not a legal move here");
      const double chance = move.value().is_number() ? move.value().get<double>() : -1;
      if (chance < 0 || chance > 1) {
        lines_.fail(
            concat("the chance of ", quoted_briefly(move.key()), " must be a number from 0 to 1"));
      }
      weights_[found->second] = std::llround(chance * certainty);
      sum += chance;
    }
    if (std::abs(sum - 1) > sum_tolerance)
      lines_.fail(concat("the chances add up to ", decimal(sum), ", not 1"));
  }

  const AnyGame& game_;
  const PolicyHeader& header_;
  const SeatTree& own_;
  Seat seat_;
  const JsonLines& lines_;
  std::vector<std::int64_t> weights_;
  std::multimap<Key, std::uint32_t> unread_;
  std::map<std::uint64_t, std::uint32_t> sets_by_id_;
};

}  // namespace

void require_policy_of(const AnyGame& game, const InputFile& file) {
  JsonLines lines(file);
  PolicyHeader(lines).require_game(game);
}

Policy read_policy(const AnyGame& game, const Tree& tree, const InputFile& file, const Lab& lab) {
  JsonLines lines(file);
  const PolicyHeader header(lines);
  header.require_game(game);
  header.require_defaults_for_the_rest(game, lab);
  std::vector<SeatReader> seats;
  for (Seat seat = 0; seat < tree.seat_count(); ++seat) {
    seats.emplace_back(game, tree, seat, header, lines, lab);
  }
  while (const std::optional<Json> line = lines.next("an information set")) {
    lab.progress();
    const Json& seat = member(*line, "seat");
    Seat found = 0;
    while (found < tree.seat_count() && seat != found) ++found;
    if (found == tree.seat_count()) {
      lines.fail(concat("seat must be 0 ", found == 2 ? "or " : "to ", found - 1));
    }
    seats[found].read(*line);
  }
  Policy policy;
  std::size_t missing = 0;
  for (const SeatReader& seat : seats) {
    missing += seat.missing();
    policy.push_back(seat.weights());
  }
  if (missing > 0) {
    lines.fail(concat("the file ends with ", missing, " of the game's ", tree.set_count(),
                      " information sets missing"));
  }
  return policy;
}

}  // namespace agon::solvers::cfr
