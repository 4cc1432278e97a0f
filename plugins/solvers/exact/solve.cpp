#include "solve.hpp"

#include "common/number_words.hpp"
#include "induction/open_game.hpp"
#include "induction/solver.hpp"

namespace agon::solvers {
namespace {

constexpr std::size_t most_moves_in_a_sentence = 6;
constexpr std::size_t most_moves_in_a_table = 300;

/// The first kind of mark is red, which would read as a warning.
constexpr int blue_mark = 1;

struct Opening {
  Seat seat = no_seat;
  std::vector<std::string> best_moves;
  Table moves{.name = "moves",
              .title = "What each first move is worth to the seat that makes it",
              .columns = {"move", "value"},
              .legend = {"", "A best move"}};
};

/// Empty unless a seat moves first.
Opening opening_of(const AnyGame& game, Solver& solver, Worth best) {
  Opening opening;
  const Position start = game.start();
  const Turn turn = game.turn(start);
  if (turn.movers == nobody) return opening;
  opening.seat = *EachSeat(turn.movers);
  MoveBuffer moves = game.move_buffer();
  game.moves(start, opening.seat, moves);
  for (const Move move : moves) {
    Position next = start;
    make_move(game, turn, move, next);
    const Worth worth = solver.work_out(next);
    const std::string name = game.move_name(opening.seat, move);
    if (solver.is_best_step(best, worth) ||
        solver.payoff(worth, opening.seat) == solver.payoff(best, opening.seat)) {
      opening.best_moves.push_back(name);
      opening.moves.marks.push_back({static_cast<int>(opening.moves.rows.size()), 1, blue_mark});
    }
    opening.moves.rows.push_back({name, solver.number(worth, opening.seat)});
  }
  return opening;
}

std::string opening_advice(const Opening& opening) {
  const std::size_t best = opening.best_moves.size();
  if (best == 0 || opening.moves.rows.size() == 1) return "";
  if (best == opening.moves.rows.size()) return " No first move is better than another.";
  if (best > most_moves_in_a_sentence) {
    return concat(" Seat ", opening.seat, " has ", best, " best first moves.");
  }
  return concat(" Seat ", opening.seat, " does best to open with ",
                listed(opening.best_moves, "or"), ".");
}

}  // namespace

Solve::Solve(Params& params) : game_(params.game("game", "A game with nothing hidden")) {}

void Solve::prepare(Lab&) const { require_open_game(game_, name); }

void Solve::run(Lab& lab, Findings& findings) const {
  Worth worth = 0;
  Opening opening;
  const auto solver = with_solver(
      game_, lab, {.advice = "try smaller parameters, or estimate it with simulate and mcts"},
      [&](Solver& tried) {
        worth = tried.work_out_all_choices(game_.start());
        opening = opening_of(game_, tried, worth);
      });

  findings.conclude(concat("With best play, ", game_.name(), " is worth ",
                           in_words(solver->payoff(worth, 0)), " to seat 0.",
                           opening_advice(opening)));
  findings.value("value", solver->number(worth, 0),
                 "Seat 0's expected payoff when every seat plays its best");
  findings.value("payoffs", solver->numbers(worth, game_.seats()), "Each seat's, in order");
  findings.value("best_moves", opening.best_moves, "The best first moves, unless chance begins");
  findings.value("positions", solver->positions(), "The positions that had to be looked at");
  if (const std::string caveat = solver->caveat(); !caveat.empty()) findings.note(caveat);
  const std::size_t moves = opening.moves.rows.size();
  if (moves > 0 && moves <= most_moves_in_a_table) findings.table(std::move(opening.moves));
}

}  // namespace agon::solvers
