#include "positions.hpp"

#include <agon/walk.hpp>
#include <algorithm>
#include <unordered_map>

#include "forms/advice.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): `grundy`: positions
constexpr std::size_t most_grundy_positions = 500'000;
// Limit (Textbook): `grundy`: moves of all positions together
constexpr std::int64_t most_grundy_moves = 20'000'000;
// Limit (Textbook): `grundy`: megabytes of positions
constexpr std::size_t most_grundy_megabytes = 256;

[[noreturn]] void refuse_for_grundy(const AnyGame& game, std::string_view cause) {
  const bool is_nim = game.name() == "nim";
  throw Refusal(
      concat("grundy needs a game in which two take turns in plain sight, with the same "
             "moves, and the last to move wins. In this ",
             game.name(), " ", cause, "; ",
             is_nim ? "use nim.position, which takes any rows" : other_ways(game)));
}

/// `due` is who would move if the two took turns, or no seat at the start.
void check_grundy_turn(const AnyGame& game, const Position& position, const Turn& turn, Seat due) {
  if (turn.is_chance()) {
    refuse_for_grundy(game, game.name() == "nim_paper"
                                ? "chance draws the board, unless you give one"
                                : "chance moves");
  }
  if (turn.is_joint()) refuse_for_grundy(game, "seats move at once");
  if (due == no_seat) return;
  if (!turn.is_over()) {
    if (turn.seat != due) refuse_for_grundy(game, "a seat can move twice in a row");
    return;
  }
  std::array<Ratio, 2> paid;
  game.payoffs(position, paid);
  if (paid[due] == paid[1 - due]) refuse_for_grundy(game, "a match can be drawn");
  if (paid[due] > paid[1 - due]) refuse_for_grundy(game, "the last to move can lose");
}

std::string field_in_words(const Value& field) {
  if (!field.is_list()) return field.to_string();
  std::vector<std::string> items;
  for (const Value& item : field.items()) items.push_back(item.to_string());
  return items.empty() ? "empty" : joined(items, " ");
}

/// "3 4 5", or "coins 7, limit 2".
std::string view_in_words(const Value& view) {
  if (view.size() == 1) return field_in_words(view.at(0));
  std::vector<std::string> fields;
  for (std::size_t i = 0; i < view.keys().size(); ++i) {
    fields.push_back(concat(view.keys()[i], " ", field_in_words(view.at(i))));
  }
  return joined(fields);
}

/// The least number that is missing, with those that are there in words.
std::pair<int, std::string> least_missing(std::vector<int>& numbers) {
  std::ranges::sort(numbers);
  numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
  int missing = 0;
  std::vector<std::string> runs;
  for (std::size_t first = 0, last = 0; first < numbers.size(); first = ++last) {
    while (last + 1 < numbers.size() && numbers[last + 1] == numbers[last] + 1) ++last;
    if (numbers[first] == 0) missing = numbers[last] + 1;
    runs.push_back(std::to_string(numbers[first]));
    if (last > first)
      runs.back() += (last == first + 1 ? ", " : "–") + std::to_string(numbers[last]);
  }
  return {missing, joined(runs)};
}

class GrundySearch {
 public:
  explicit GrundySearch(const AnyGame& game)
      : game_(game), walk_(game, nobody), view_(game.view_buffer()) {}

  GrundyValues run(const Lab& lab) {
    walk_.start(game_.start());
    enter(no_seat, 0);
    GrundyValues found;
    for (std::int64_t moves = 0;;) {
      if (walk_.has_next()) {
        if (++moves > most_grundy_moves) refuse_size();
        if (moves % 4096 == 0) lab.progress();
        descend();
        continue;
      }
      GrundyPosition& here = seen_[path_.back().place].position;
      std::tie(here.value, here.options) = least_missing(path_.back().values);
      if (path_.size() == 1) break;
      path_.pop_back();
      ascend(here.value);
    }
    found.first_moves = std::move(first_moves_);
    found.positions = views_tell_positions() ? one_for_each_view() : named_by_moves();
    return found;
  }

 private:
  static constexpr int unfinished = -1;

  struct Seen {
    GrundyPosition position;
    Seat mover = 0;
    std::size_t before = 0;  ///< The position from which it was first reached,
    Move move = 0;           ///< and how.
    std::size_t moves = 0;   ///< How many it has.
  };
  struct Step {
    std::size_t place = 0;
    std::vector<int> values{};
  };

  void enter(Seat due, Move move) {
    const Turn& turn = walk_.open();
    check_grundy_turn(game_, walk_.position(), turn, due);
    const Seat mover = turn.is_over() ? std::max(due, 0) : turn.seat;
    if (!turn.is_over()) walk_.offer_moves();
    game_.view(walk_.position(), mover, view_);
    const std::string_view key = game_.key(walk_.position());
    places_.emplace(key, seen_.size());
    seen_.push_back({{view_in_words(game_.describe_view(view_.data())), unfinished},
                     mover,
                     path_.empty() ? 0 : path_.back().place,
                     move,
                     walk_.offered().size()});
    path_.push_back({seen_.size() - 1});
    bytes_ += key.size() + seen_.back().position.name.size();
    if (seen_.size() > most_grundy_positions || bytes_ + walk_.bytes() > most_grundy_megabytes
                                                                             << 20) {
      refuse_size();
    }
  }

  void descend() {
    const Seat due = 1 - walk_.chooser();
    const Move move = walk_.offered()[walk_.next_index()].move;
    walk_.descend();
    key_ = game_.key(walk_.position());
    const auto known = places_.find(key_);
    if (known == places_.end()) return enter(due, move);
    const Seen& seen = seen_[known->second];
    if (seen.position.value == unfinished) refuse_for_grundy(game_, "a position can come again");
    if (seen.mover != due) check_grundy_turn(game_, walk_.position(), walk_.open(), due);
    ascend(seen.position.value);
  }

  void ascend(int value) {
    walk_.ascend();
    path_.back().values.push_back(value);
    if (path_.size() > 1) return;
    first_moves_.emplace_back(game_.move_name(walk_.chooser(), walk_.last_taken().move), value);
  }

  static bool are_alike(const Seen& a, const Seen& b) {
    return a.moves == b.moves && a.position.options == b.position.options;
  }

  bool views_tell_positions() const {
    std::array<std::unordered_map<std::string_view, const Seen*>, 2> by_mover;
    return std::ranges::all_of(seen_, [&](const Seen& one) {
      const Seen& first = *by_mover.at(one.mover).emplace(one.position.name, &one).first->second;
      return !one.position.name.empty() && are_alike(one, first);
    });
  }

  std::vector<GrundyPosition> one_for_each_view() const {
    std::unordered_map<std::string_view, const Seen*> by_view;
    std::vector<GrundyPosition> positions;
    for (const Seen& one : seen_) {
      const auto [first, is_new] = by_view.emplace(one.position.name, &one);
      if (is_new) positions.push_back(one.position);
      if (are_alike(one, *first->second)) continue;
      refuse_for_grundy(game_, concat("the seats have different moves at ", one.position.name));
    }
    return positions;
  }

  std::vector<GrundyPosition> named_by_moves() const {
    constexpr std::size_t longest_name = 200;
    std::vector<GrundyPosition> positions{seen_.front().position};
    positions.front().name = "start";
    for (const Seen& one : std::span(seen_).subspan(1)) {
      std::string way = one.before == 0 ? "" : positions[one.before].name + ", ";
      if (way.size() > longest_name) way = "…, ";
      positions.push_back(one.position);
      positions.back().name = way + game_.move_name(seen_[one.before].mover, one.move);
    }
    return positions;
  }

  [[noreturn]] void refuse_size() const {
    throw Refusal(concat("grundy takes up to ", grouped(most_grundy_positions), " positions, ",
                         grouped(most_grundy_moves), " moves and ", most_grundy_megabytes,
                         " MB, and this ", game_.name(),
                         " has more; if it falls into parts that play cannot join, ask for each "
                         "and add their values in binary without carrying, or ",
                         game_.name() == "nim" ? "use nim.position, which takes any rows"
                                               : "use simulate to measure strategies by playing"));
  }

  const AnyGame& game_;
  Walk walk_;
  ViewBuffer view_;
  std::string key_;
  std::unordered_map<std::string, std::size_t> places_;
  std::vector<Seen> seen_;
  std::vector<Step> path_;
  std::vector<std::pair<std::string, int>> first_moves_;
  std::size_t bytes_ = 0;
};

}  // namespace

void try_as_impartial(const AnyGame& game) {
  constexpr int trial_matches = 8;
  constexpr int most_trial_turns = 1000;
  if (game.seats() != 2) refuse_for_grundy(game, concat(game.seats(), " play"));
  if (game.info().hidden_information) refuse_for_grundy(game, "there are secrets");
  Rng rng(1);
  for (int match = 0; match < trial_matches; ++match) {
    Position position = game.start();
    for (int turns = 0, due = no_seat; turns < most_trial_turns; ++turns) {
      const Turn turn = game.turn(position);
      check_grundy_turn(game, position, turn, due);
      if (turn.is_over()) break;
      due = 1 - turn.seat;
      game.apply_random(position, turn, rng);
    }
  }
}

GrundyValues grundy_values(const AnyGame& game, const Lab& lab) {
  return GrundySearch(game).run(lab);
}

}  // namespace agon::textbook
