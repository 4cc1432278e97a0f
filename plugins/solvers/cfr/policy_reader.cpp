#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "policy_file.hpp"

namespace agon::solvers::cfr {
namespace {

using Json = nlohmann::json;

/// Enough for a policy that someone has typed in with three decimals.
constexpr double sum_tolerance = 0.005;
constexpr int deepest_nesting = 32;

/// A value from the file, short and escaped, for a message.
std::string quoted_briefly(const Json& value) {
  constexpr std::size_t longest = 80;
  const std::string text = value.dump(-1, ' ', true);
  return text.size() > longest ? text.substr(0, longest) + "…" : text;
}

const Json& member(const Json& object, const std::string& key) {
  static const Json missing;
  const auto found = object.find(key);
  return found == object.end() ? missing : *found;
}

/// Equal for the same events. A move is known by its name, whatever else a game says about it.
std::string canonical(Json events) {
  for (Json& event : events) {
    if (member(event, "event") != Moved::name) continue;
    event = Json::array({member(event, "seat"), member(event, "move")});
  }
  return events.dump();
}

/// The file's JSON objects, one a line.
class Lines {
 public:
  explicit Lines(const InputFile& file) : file_(file), rest_(file.content) {}

  /// Nothing at the end of the file. `kind` is what a line that is no JSON object should have been.
  std::optional<Json> next(std::string_view kind) {
    while (!rest_.empty()) {
      const std::string_view text = rest_.substr(0, rest_.find('\n'));
      rest_.remove_prefix(std::min(rest_.size(), text.size() + 1));
      ++number_;
      if (text.find_first_not_of(" \t\r") == std::string_view::npos) continue;
      const auto limit_depth = [this](int depth, Json::parse_event_t, Json&) {
        if (depth > deepest_nesting) fail(concat("nesting passes the limit of ", deepest_nesting));
        return true;
      };
      Json line = Json::parse(text, limit_depth, false);
      if (!line.is_object()) fail(concat("expected ", kind, ", a whole JSON object on one line"));
      return line;
    }
    return std::nullopt;
  }

  [[noreturn]] void fail(const std::string& cause,
                         std::string_view remedy = "save it again with the cfr analyzer") const {
    throw Refusal(concat(file_.name, ":", std::max(number_, 1), ": ", cause, "; ", remedy));
  }

 private:
  const InputFile& file_;
  std::string_view rest_;
  int number_ = 0;
};

void check_game(const Lines& lines, const Json& saved, const AnyGame& game) {
  const Json wanted = Json::parse(identity_of(game).to_json());
  constexpr auto remedy = "save one for this game with the cfr analyzer";
  if (!member(saved, "type").is_string()) lines.fail("the header names no game");
  if (member(saved, "type") != game.name()) {
    lines.fail(concat("this is a policy for ", quoted_briefly(member(saved, "type")), ", not for ",
                      game.name()),
               remedy);
  }
  Json both = saved;
  both.update(wanted);
  for (const auto& parameter : both.items()) {
    const Json& then = member(saved, parameter.key());
    const Json& now = member(wanted, parameter.key());
    if (then == now) continue;
    const auto shown = [](const Json& value) {
      return value.is_null() ? "unset" : quoted_briefly(value);
    };
    lines.fail(
        concat("this policy is for other parameters of ", game.name(), ": ",
               quoted_briefly(parameter.key()),
               now.contains("sha256") ? " had other content"
                                      : concat(" was ", shown(then), " and is now ", shown(now))),
        remedy);
  }
}

void read_header(Lines& lines, const AnyGame& game) {
  const Json header = lines.next("the header of a policy").value_or(Json::object());
  if (member(header, "format") != policy_format) {
    lines.fail("this is not a policy", "give a file that the cfr analyzer saved");
  }
  const Json& version = member(header, "version");
  if (!version.is_number_unsigned() || version == 0) lines.fail("the header has no valid version");
  if (version > policy_version) {
    lines.fail(concat("this policy has the newer format ", policy_format, " version ",
                      version.dump(), ", and this agon reads version ", policy_version),
               "use a newer agon, or save it again");
  }
  check_game(lines, member(header, "game"), game);
}

/// Matches a file's lines to one seat's information sets by what the seat saw.
class SeatReader {
 public:
  SeatReader(const AnyGame& game, const Tree& tree, Seat seat, const Lines& lines, const Lab& lab)
      : game_(game),
        own_(tree.seats[seat]),
        seat_(seat),
        lines_(lines),
        weights_(own_.moves.size()) {
    for (std::uint32_t index = 0; index < own_.sets.size(); ++index) {
      lab.progress();
      const LogIndex::Since since = tree.logs.since_last_decision(own_.sets[index].log);
      Value events = Value::list();
      for (const Event& event : since.events) events.push(game.describe_event(event));
      unread_.emplace(Key{since.set, canonical(Json::parse(events.to_json()))}, index);
    }
  }

  void read(const Json& line) {
    const Json& id = member(line, "id");
    if (!id.is_number_unsigned()) lines_.fail("id must be a whole number");
    const Key key{set_before(member(line, "after")), canonical(member(line, "events"))};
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
  const SeatTree& own_;
  Seat seat_;
  const Lines& lines_;
  std::vector<std::int64_t> weights_;
  std::multimap<Key, std::uint32_t> unread_;
  std::map<std::uint64_t, std::uint32_t> sets_by_id_;
};

}  // namespace

void require_policy_of(const AnyGame& game, const InputFile& file) {
  Lines lines(file);
  read_header(lines, game);
}

Policy read_policy(const AnyGame& game, const Tree& tree, const InputFile& file, const Lab& lab) {
  Lines lines(file);
  read_header(lines, game);
  std::array seats{SeatReader(game, tree, 0, lines, lab), SeatReader(game, tree, 1, lines, lab)};
  while (const std::optional<Json> line = lines.next("an information set")) {
    lab.progress();
    const Json& seat = member(*line, "seat");
    if (seat != 0 && seat != 1) lines.fail("seat must be 0 or 1");
    seats[seat == 0 ? 0 : 1].read(*line);
  }
  if (const std::size_t missing = seats[0].missing() + seats[1].missing(); missing > 0) {
    lines.fail(concat("the file ends with ", missing, " of the game's ", tree.set_count(),
                      " information sets missing"));
  }
  return {seats[0].weights(), seats[1].weights()};
}

}  // namespace agon::solvers::cfr
