#include "best_responses.hpp"

#include <agon/figure.hpp>
#include <algorithm>

#include "forms/wording.hpp"
#include "trees/responses.hpp"

namespace agon::textbook {
namespace {

/// A point has the chance of the seat's first move as x, and that of the other's as y.
std::vector<Figure::Point> response_curve(const NormalForm& form, std::size_t seat) {
  const Exact at_one = form.payoff(seat, 0, 0) - form.payoff(seat, 1, 0);
  const Exact at_zero = form.payoff(seat, 0, 1) - form.payoff(seat, 1, 1);
  if (at_zero == 0 && at_one == 0) return {};
  const double start = at_zero > 0 || (at_zero == 0 && at_one < 0) ? 1 : 0;
  if (at_zero.sign() == at_one.sign()) return {{start, 0}, {start, 1}};
  const double turn = (at_zero / (at_zero - at_one)).to_double();
  return {{start, 0}, {start, turn}, {1 - start, turn}, {1 - start, 1}};
}

Figure response_curves(const NormalForm& form, const Answer& answer) {
  Figure figure{.name = "curves",
                .title = "Each seat's best response to the other's mixture",
                .caption = "The equilibria are where the curves meet.",
                .width = 300};
  figure.unit_square("Seat 0's chance of " + form.moves[0][0],
                     "Seat 1's chance of " + form.moves[1][0]);
  for (const std::size_t seat : {0, 1}) {
    std::vector<Figure::Point> curve = response_curve(form, seat);
    if (seat == 1) {
      for (Figure::Point& point : curve) std::swap(point.x, point.y);
    }
    if (curve.empty()) {
      figure.caption +=
          concat(" For seat ", seat, " every response is best, so its curve fills the square.");
      continue;
    }
    figure.line(curve, seat == 0 ? Figure::Style::bold : Figure::Style::dashed)
        .coloured(static_cast<int>(seat))
        .means(concat("seat ", seat, "'s best response"));
  }
  for (const Answer::Row& row : answer.rows) {
    if (row.profile.mixtures.empty()) continue;
    Mixture across = row.profile.mixtures[0];
    Mixture up = row.profile.mixtures[1];
    const Figure::Point point{across[0].to_double(), up[0].to_double()};
    figure.dot(point, Figure::Style::bold).means(&row == answer.rows.data() ? "equilibrium" : "");
    if (row.is_pure) continue;
    figure.label(point, concat("(", readable(across[0]), ", ", readable(up[0]), ")"),
                 Figure::Side::above_right);
  }
  return figure;
}

/// "3 or 4", or "any".
std::string moves_in_words(const std::vector<std::string>& moves,
                           const std::vector<std::size_t>& some) {
  if (some.size() == moves.size() && moves.size() > 1) return "any";
  std::vector<std::string> names;
  for (const std::size_t move : some) names.push_back(moves[move]);
  return listed(names, "or");
}

}  // namespace

void show_best_responses(const NormalForm& form, const Answer& answer, Findings& findings) {
  std::optional<Table> table = printed_table(form, "best_responses", "Payoffs, and best responses");
  if (!table) return;
  table->legend = {"a best response of seat 0", "a best response of seat 1",
                   "of both: an equilibrium"};
  const std::array best{best_response_cells(form, 0), best_response_cells(form, 1)};
  for (std::size_t cell = 0; cell < form.cells(); ++cell) {
    const int kind = (best[0][cell] ? 1 : 0) + (best[1][cell] ? 2 : 0) - 1;
    if (kind >= 0) mark_cell(*table, form, cell, kind);
  }
  findings.table(std::move(*table));
  if (form.moves[0].size() == 2 && form.moves[1].size() == 2) {
    findings.figure(response_curves(form, answer));
  }
}

void check_strategies(const AnyGame& game, const std::vector<AnyStrategy>& strategies,
                      const Lab& lab, Findings& findings) {
  Table table{.name = "best_responses",
              .title = "What each seat plays, and its best responses to the others",
              .columns = {"seat", "knows", "plays", "best"},
              .legend = {"not a best response"}};
  std::vector<Exact> payoffs;
  std::vector<Exact> best_payoffs;
  std::vector<Exact> gains;
  for (std::size_t seat = 0; seat < strategies.size(); ++seat) {
    Behaviour stated;
    const ExtensiveForm tree = read_tree_against(game, strategies, static_cast<Seat>(seat), stated);
    const BestResponse response = best_response(tree, stated, seat);
    payoffs.push_back(payoffs_of(tree, stated)[seat]);
    best_payoffs.push_back(response.payoff);
    gains.push_back(response.payoff - payoffs.back());
    for (std::size_t index = 0; index < tree.sets.size(); ++index) {
      const ExtensiveForm::InformationSet& set = tree.sets[index];
      const std::vector<std::size_t>& best = response.moves[index];
      const auto is_best = [&](const auto& one) {
        return std::ranges::binary_search(best, one.first);
      };
      if (!std::ranges::all_of(stated[index], is_best)) {
        table.marks.push_back({static_cast<int>(table.rows.size()), 2});
      }
      table.rows.push_back({seat, set.name, mixture_in_words(set.moves, stated[index]),
                            moves_in_words(set.moves, best)});
    }
    lab.progress();
  }
  const auto most = std::ranges::max_element(gains);
  const auto seat = static_cast<std::size_t>(most - gains.begin());
  findings.conclude(*most == 0
                        ? "These strategies are an equilibrium: no seat gains by changing its own."
                        : concat("These strategies are no equilibrium: seat ", seat, " gets ",
                                 readable(payoffs[seat]), ", and its best response would get ",
                                 readable(best_payoffs[seat]), "."));
  findings.value("is_equilibrium", *most == 0, "Whether each is a best response to the others");
  findings.value("regret", *most, "The most that a seat gains by changing its strategy");
  findings.value("payoffs", payoffs, "By seat");
  findings.value("best_response_payoffs", best_payoffs,
                 "What each seat would get by its best response");
  if (table.marks.empty()) table.legend = {};
  findings.table(std::move(table));
}

}  // namespace agon::textbook
