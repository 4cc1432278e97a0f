#include "policy_table.hpp"

#include <cmath>
#include <map>

#include "cfr/sequence_form/response.hpp"

namespace agon::solvers::cfr {
namespace {

constexpr std::size_t most_move_columns = 8;
constexpr std::size_t most_events_shown = 16;
constexpr double negligible = 0.0005;

/// A few events make up all the logs, so each is narrated once.
class Narrator {
 public:
  explicit Narrator(const AnyGame& game) : game_(game) {}

  std::string seen_in_words(Log log) {
    if (log.empty()) return "nothing yet";
    std::string text = log.size() > most_events_shown ? "…" : "";
    for (const Event& event : log.last(std::min(log.size(), most_events_shown))) {
      text.append(text.empty() ? "" : " · ").append(words_for(event));
    }
    return text;
  }

 private:
  const std::string& words_for(const Event& event) {
    const auto [known, is_new] = words_.try_emplace(std::bit_cast<Key>(event));
    if (is_new) {
      const std::string who =
          event.seat == no_seat ? "" : concat("Seat ", event.seat, event.is<Moved>() ? ": " : " ");
      known->second = who + game_.narrate_event(event);
    }
    return known->second;
  }

  using Key = std::array<std::uint64_t, 2>;
  const AnyGame& game_;
  std::map<Key, std::string> words_;
};

/// A column for each move if the game has few, and else one for all.
std::vector<std::string> columns_of(const AnyGame& game, const Tree& tree, bool& by_move) {
  const std::vector<std::string> leading{"seat", "seen"};
  std::vector<std::string> columns = leading;
  by_move = true;
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    for (const Move move : std::span(tree.seats[seat].moves).subspan(1)) {
      const std::string name = game.move_name(seat, move);
      if (std::ranges::find(columns, name) == columns.end()) columns.push_back(name);
      if (columns.size() > leading.size() + most_move_columns || name.empty() ||
          std::ranges::find(leading, name) != leading.end()) {
        by_move = false;
        return {"seat", "seen", "plays"};
      }
    }
  }
  return columns;
}

}  // namespace

void show_policy(const AnyGame& game, const Tree& tree, const Policy& policy, Findings& findings) {
  if (tree.set_count() == 0) return;
  Narrator narrator(game);
  bool by_move = false;
  Table& table =
      findings.table({.name = "policy",
                      .title = "The policy: the chance of each move, by what the seat has seen",
                      .columns = columns_of(game, tree, by_move)});
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    const SeatTree& own = tree.seats[seat];
    const std::vector<double> plan = plan_of<double>(own.sets, policy[seat]);
    for (const InformationSet& set : own.sets) {
      std::vector<Value> row(table.columns.size());
      row[0] = seat;
      row[1] = narrator.seen_in_words(own.logs.log_of(set.log));
      const auto weights = policy[seat].begin();
      const double total = std::accumulate(weights + set.first, weights + set.end, 0.0);
      std::vector<std::string> plays;
      for (auto i = set.first; i < set.end; ++i) {
        const std::string name = game.move_name(seat, own.moves[i]);
        const double chance = static_cast<double>(weights[i]) / total;
        if (by_move) {
          row[table.column(name)] = std::round(chance * 1000) / 1000;
        } else if (chance >= negligible) {
          plays.push_back(concat(name, " (", percent(chance), ")"));
        }
      }
      if (!by_move) row.back() = joined(plays);
      if (plan[set.parent] < negligible)
        table.marks.push_back({static_cast<int>(table.rows.size()), 1});
      table.rows.push_back(std::move(row));
    }
  }
  if (!table.marks.empty()) {
    table.legend = {"The seat's own earlier moves hardly ever lead here, so the row says little"};
  }
}

}  // namespace agon::solvers::cfr
