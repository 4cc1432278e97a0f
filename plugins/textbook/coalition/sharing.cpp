#include "sharing.hpp"

#include <algorithm>
#include <numeric>

#include "core_picture.hpp"
#include "forms/wording.hpp"

namespace agon::textbook {
namespace {

constexpr std::size_t most_players_for_orders = 4;
constexpr std::size_t most_players_in_a_sentence = 8;

Value cells_of(const std::optional<std::vector<Exact>>& numbers, bool is_exact) {
  if (!numbers) return {};
  Value cells = Value::list();
  for (const Exact& number : *numbers) cells.push(cell_of(number, is_exact));
  return cells;
}

std::optional<std::vector<Exact>> in_shares(std::vector<Exact> numbers) {
  const Exact total = std::accumulate(numbers.begin(), numbers.end(), Exact());
  if (total == 0) return std::nullopt;
  for (Exact& number : numbers) number /= total;
  return numbers;
}

std::string verdict_on_sharing(const Sharing& sharing, bool is_exact) {
  const std::vector<Exact>& shapley = sharing.contributions.shapley;
  const auto part = [&](std::size_t player) {
    return concat(readable(shapley[player], is_exact), " to ", sharing.players[player]);
  };
  std::vector<std::string> parts;
  if (shapley.size() > most_players_in_a_sentence) {
    parts = {"the most, " + part(std::ranges::max_element(shapley) - shapley.begin())};
  }
  for (std::size_t i = 0; i < shapley.size() && shapley.size() <= most_players_in_a_sentence; ++i) {
    parts.push_back(part(i));
  }
  const char* core =
      "The core is empty: however the whole is shared, some coalition does better alone.";
  if (!sharing.is_core_empty) {
    core = !sharing.worths ? "The core is not empty."
           : is_in_core(*sharing.worths, shapley)
               ? "That lies in the core."
               : "The core is not empty, but that lies outside it.";
  }
  return concat("The Shapley value gives ", listed(parts), ". ", core);
}

Table orders_table(const Sharing& sharing, bool is_exact) {
  Table table{.name = "orders",
              .title = "What each player adds on arriving; the Shapley value is the mean",
              .columns = {"order of arrival"}};
  table.columns.insert(table.columns.end(), sharing.players.begin(), sharing.players.end());
  std::vector<std::size_t> order(sharing.players.size());
  std::iota(order.begin(), order.end(), 0);
  const std::vector<Exact>& values = sharing.worths->values;
  do {
    std::vector<Value>& row = table.rows.emplace_back(order.size() + 1);
    std::vector<std::string> names;
    std::size_t present = 0;
    for (const std::size_t player : order) {
      const std::size_t before = std::exchange(present, present | std::size_t{1} << player);
      row[player + 1] = cell_of(values[present] - values[before], is_exact);
      names.push_back(sharing.players[player]);
    }
    row.front() = joined(names);
  } while (std::ranges::next_permutation(order).found);
  return table;
}

}  // namespace

Sharing::Sharing(std::vector<std::string> names, Worths all_worths, const Lab& lab)
    : players(std::move(names)),
      worths(std::move(all_worths)),
      contributions(contributions_to(*worths)),
      nucleolus(nucleolus_of(*worths, lab)),
      is_core_empty(!nucleolus || !is_in_core(*worths, *nucleolus)),
      is_apart_better(!nucleolus) {}

Sharing::Sharing(std::vector<std::string> names, const Voting& voting, const Lab& lab)
    : players(std::move(names)),
      weights(voting.weights),
      worths(voting.worths(false)),
      contributions(voting.contributions(lab)),
      nucleolus(voting.nucleolus(lab)),
      is_core_empty(voting.veto_players().empty()),
      is_apart_better(std::ranges::count_if(
                          weights, [&](const Exact& one) { return one >= voting.quota; }) > 1) {}

std::string Sharing::name_of(std::size_t coalition) const {
  std::vector<std::string> names;
  for (const Seat player : EachSeat(coalition)) names.push_back(players[player]);
  return joined(names, " ");
}

void Sharing::report(bool is_exact, Findings& findings) const {
  findings.conclude(verdict_on_sharing(*this, is_exact));
  findings.value("players", players, "In the order of the lists");
  findings.value("shapley", cells_of(contributions.shapley, is_exact),
                 "What each adds to those before it, on average over all orders");
  findings.value("banzhaf", cells_of(in_shares(contributions.swings), is_exact),
                 "What each adds to all coalitions of the others, as a share");
  findings.value("nucleolus", cells_of(nucleolus, is_exact),
                 "The sharing that makes the greatest complaints least");
  findings.value("core_empty", is_core_empty, "Whether every sharing leaves some coalition short");

  Table& table =
      findings.table({.name = "shares", .title = "Each player's part", .columns = {"player"}});
  for (const std::string& player : players) table.rows.push_back({player});
  const auto add_column = [&](const char* name, const Value& cells) {
    if (cells.size() == 0) return;
    table.columns.emplace_back(name);
    for (std::size_t i = 0; i < cells.size(); ++i) table.rows[i].push_back(cells.at(i));
  };
  add_column("weight", weights);
  if (!weights.empty()) add_column("swings", contributions.swings);
  for (const char* name : {"shapley", "banzhaf", "nucleolus"})
    add_column(name, findings.values[name]);
  if (is_apart_better) {
    findings.note("There is no nucleolus, since the players get more alone than all together.");
  } else if (!nucleolus) {
    findings.note(concat("The nucleolus is left out: it takes at most ", most_distinct_players,
                         " players, or more if many have the same weight."));
  }
  if (players.size() <= most_players_for_orders) findings.table(orders_table(*this, is_exact));
  if (players.size() == 3) show_core(*this, is_exact, findings);
}

std::vector<std::string> sharing_paths() {
  return {"players.*",  "shapley.*", "banzhaf.*", "nucleolus.*",
          "core_empty", "shares.*",  "orders.*",  "core.*"};
}

}  // namespace agon::textbook
