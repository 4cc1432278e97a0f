#include "correlated.hpp"

#include <algorithm>

#include "algebra/linear_program.hpp"
#include "dominance/elimination.hpp"
#include "forms/wording.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): `correlated`: cells times the ways to ignore advice, without dominated moves
constexpr double most_obedience_entries = 2'100'000;

/// A strictly dominated move is never recommended, and is no better a way to ignore advice.
NormalForm undominated_table(const AnyGame& game, const Lab& lab) {
  NormalForm form = read_normal_form(game);
  form = form.restricted_to(eliminate(roles_of(form), Domination::by_one_move, lab).survivors);
  double swaps = 0;
  for (const std::size_t moves : sizes_of(form.moves))
    swaps += static_cast<double>(moves * (moves - 1));
  if (swaps * static_cast<double>(form.cells()) <= most_obedience_entries) return form;
  throw Refusal(
      concat("correlated takes tables up to 32 by 32, or 15 moves for each of three seats, "
             "and this ",
             game.name(),
             " is larger even without its dominated moves; give it fewer, or use nash, "
             "whose equilibria are correlated ones too"));
}

/// By cell: what the seat gains by playing `instead` where it is told to play `told`.
std::vector<Exact> gains_of_ignoring(const NormalForm& form, std::size_t seat, std::size_t told,
                                     std::size_t instead) {
  std::vector<Exact> gains(form.cells());
  const std::size_t stride = form.stride(seat);
  for (std::size_t cell = 0; cell < form.cells(); ++cell) {
    if (form.move_in(cell, seat) != told) continue;
    gains[cell] =
        form.payoff(cell - told * stride + instead * stride, seat) - form.payoff(cell, seat);
  }
  return gains;
}

Optimum best_lottery(const NormalForm& form, const Lab& lab) {
  LinearProgram program{std::vector<Exact>(form.cells())};
  for (std::size_t i = 0; i < form.payoffs.size(); ++i)
    program.gains[i / form.seats()] += form.payoffs[i];
  program.at_most(std::vector<Exact>(form.cells(), 1), 1);
  program.at_least(std::vector<Exact>(form.cells(), 1), 1);
  for (std::size_t seat = 0; seat < form.seats(); ++seat) {
    for (std::size_t told = 0; told < form.moves[seat].size(); ++told) {
      for (std::size_t instead = 0; instead < form.moves[seat].size(); ++instead) {
        if (instead != told) program.at_most(gains_of_ignoring(form, seat, told, instead), 0);
      }
    }
  }
  return maximise(std::move(program), lab).value();
}

Table obedience_table(const NormalForm& form, std::vector<Exact> weights) {
  Table table{.name = "obedience",
              .title = "What a seat expects when it is told a move, and from the best other one",
              .columns = {"seat", "told", "expects", "best_other", "other_expects"}};
  make_whole(weights);
  for (std::size_t seat = 0; seat < form.seats(); ++seat) {
    const std::vector<std::string>& moves = form.moves[seat];
    const std::size_t stride = form.stride(seat);
    for (std::size_t told = 0; told < moves.size() && moves.size() > 1; ++told) {
      std::vector<Exact> worth(moves.size());
      Exact total;
      for (std::size_t cell = 0; cell < form.cells(); ++cell) {
        if (weights[cell] == 0 || form.move_in(cell, seat) != told) continue;
        total += weights[cell];
        for (std::size_t move = 0; move < moves.size(); ++move) {
          worth[move] += weights[cell] * form.payoff(cell - told * stride + move * stride, seat);
        }
      }
      if (total == 0) continue;
      std::size_t other = told == 0 ? 1 : 0;
      for (std::size_t move = 0; move < moves.size(); ++move) {
        if (move != told && worth[move] > worth[other]) other = move;
      }
      table.rows.push_back(
          {seat, moves[told], worth[told] / total, moves[other], worth[other] / total});
    }
  }
  return table;
}

}  // namespace

Correlated::Correlated(Params& params)
    : game_(params.game("game", "A table, a formula, or a small game of several turns")) {}

void Correlated::prepare(Lab& lab) const { undominated_table(game_, lab); }

void Correlated::run(Lab& lab, Findings& findings) const {
  const NormalForm form = undominated_table(game_, lab);
  const Optimum best = best_lottery(form, lab);
  Table lottery{.name = "distribution", .title = "What the seats are told to play"};
  for (std::size_t seat = 0; seat < form.seats(); ++seat)
    lottery.columns.push_back(concat("seat_", seat));
  lottery.columns.emplace_back("probability");
  std::vector<Exact> payoffs(form.seats());
  for (const auto& [cell, chance] : in_proportion_to(best.point)) {
    std::vector<Value>& row = lottery.rows.emplace_back();
    for (std::size_t seat = 0; seat < form.seats(); ++seat) {
      row.emplace_back(form.moves[seat][form.move_in(cell, seat)]);
      payoffs[seat] += chance * form.payoff(cell, seat);
    }
    row.emplace_back(chance);
  }
  findings.conclude(concat("The best correlated equilibrium pays ", readable(best.value), " in all",
                           lottery.rows.size() == 1
                               ? ". It needs no lottery: it is a pure Nash equilibrium."
                               : concat(", by a lottery among ", lottery.rows.size(), " cells.")));
  findings.value("welfare", best.value, "The sum of the payoffs");
  findings.value("payoffs", payoffs, "By seat; another lottery may share the same sum otherwise");
  findings.table(std::move(lottery));
  if (form.cells() > 1) findings.table(obedience_table(form, best.point));
}

}  // namespace agon::textbook
