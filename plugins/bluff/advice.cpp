#include "advice.hpp"

#include <cmath>
#include <map>
#include <set>

#include "bluff.hpp"

namespace agon::bluff {
namespace {

/// Fewer cases say little of the odds.
constexpr int fewest_cases = 30;
constexpr double least_opening_share = 0.05;

/// What was done with one hand.
struct Habit {
  std::map<Move, int> openings;
  std::map<Move, int> faced;  ///< By the standing bid, as is the next.
  std::map<Move, int> doubted;
  int opened = 0;
};
/// By the hand's faces, in rising order.
using Habits = std::map<std::vector<int>, Habit>;

void note_first_round(const Transcript& told, std::array<Habits, 2>& by_seat) {
  std::array<Habit*, 2> habits{};
  Move standing = no_bid;
  for (const auto& [event, audience] : told.lines) {
    if (const auto rolled = event.as<Rolled>()) {
      habits[event.seat] = &by_seat[event.seat][rolled->hand.faces()];
    }
    const auto moved = event.as<Moved>();
    if (!moved) continue;
    Habit& habit = *habits[event.seat];
    if (standing == no_bid) {
      ++habit.opened;
      ++habit.openings[moved->move];
    } else {
      ++habit.faced[standing];
    }
    if (moved->move == doubt) return void(++habit.doubted[standing]);
    standing = moved->move;
  }
}

std::string name_of_faces(const std::vector<int>& faces) {
  Hand hand;
  for (const int face : faces) hand.add(face);
  return hand_name(hand);
}

Table openings_table(const Habits& habits) {
  Table table{.name = "openings", .title = "What to open with", .columns = {"hand", "bids"}};
  for (const auto& [faces, habit] : habits) {
    std::vector<std::pair<Move, int>> bids(habit.openings.begin(), habit.openings.end());
    std::ranges::stable_sort(bids, std::greater(), &std::pair<Move, int>::second);
    std::vector<std::string> words;
    for (const auto& [move, times] : bids) {
      const double share = 1.0 * times / habit.opened;
      if (share < least_opening_share) break;
      words.push_back(concat(bid_name(track[move]), " (", std::lround(100 * share), "%)"));
    }
    table.rows.push_back({name_of_faces(faces), joined(words)});
  }
  return table;
}

Table doubts_table(Habits& habits, std::string name, const std::string& whose) {
  std::set<Move> bids;
  for (const auto& [faces, habit] : habits) {
    for (const auto& [move, times] : habit.faced) {
      if (times >= fewest_cases) bids.insert(move);
    }
  }
  Table table{.name = std::move(name),
              .title = "How often " + whose + " doubts, in percent: its hand down, the bid across",
              .columns = {"hand"},
              .legend = {"mostly doubt"},
              .compact = true};
  for (const Move move : bids) table.columns.push_back(bid_name(track[move]));
  for (auto& [faces, habit] : habits) {
    std::vector<Value> row{name_of_faces(faces)};
    for (const Move move : bids) {
      const int times = habit.faced[move];
      const bool is_known = times >= fewest_cases;
      if (is_known && 2 * habit.doubted[move] >= times) {
        table.marks.push_back({static_cast<int>(table.rows.size()), static_cast<int>(row.size())});
      }
      row.push_back(is_known ? Value(std::lround(100.0 * habit.doubted[move] / times)) : Value());
    }
    table.rows.push_back(std::move(row));
  }
  return table;
}

}  // namespace

Advice::Advice(Params& params)
    : game_(params.game("game", "Bluff for two, with up to three dice each and no reroll")),
      strategy_(params.strategy("strategy", "cfr", "How both play")),
      matches_(params.count("matches", 100'000, {1, 100'000'000}, "How many are watched")) {
  if (!game_) return;
  const Value& spec = game_.spec();
  const bool fits = game_.name() == Bluff::name && game_.seats() == 2 && spec["reroll"] == false;
  const Position start = game_.start();
  if (fits && std::ranges::max(static_cast<const Board*>(start.data())->dice) <= 3) return;
  params.reject("game", "this takes a game like {type: bluff, players: 2, dice: [2, 1]}");
}

void Advice::run(Lab& lab, Findings& findings) const {
  Match match(game_);
  for (const Seat seat : {0, 1}) match.seat(seat, strategy_);
  std::array<Habits, 2> habits;
  Transcript told;
  for (std::int64_t deal = 0; deal < matches_; ++deal) {
    if (deal % 1024 == 0) lab.progress(static_cast<double>(deal) / static_cast<double>(matches_));
    told.lines.clear();
    match.play(derive_seed(lab.seed(), deal), &told);
    note_first_round(told, habits);
  }
  findings.conclude(
      "Find your hand, and follow the odds by lot: whoever always does the same gives their dice "
      "away. An empty cell is a case to which this play seldom leads.");
  findings.table(openings_table(habits[0]));
  findings.table(doubts_table(habits[1], "other_doubts", "the second to bid"));
  findings.table(doubts_table(habits[0], "opener_doubts", "the opener"));
}

}  // namespace agon::bluff
