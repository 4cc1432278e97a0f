#pragma once

#include <agon/agon.hpp>
#include <agon/exact.hpp>
#include <functional>
#include <memory>

namespace agon::solvers {

/// A count, not a time, so that every machine accepts the same games.
// Limit (Solvers): `solve`, `optimal`, `evaluate`: steps
inline constexpr std::int64_t most_steps = 40'000'000;

/// Stands for the expected payoffs of all seats.
using Worth = std::uint32_t;

struct SolverTask {
  /// By seat. A seat whose strategy is missing or empty plays its best.
  std::vector<AnyStrategy> strategies{};
  /// Whether every position that play can reach will be asked about.
  bool visits_all = false;
  std::string advice;  ///< What to use instead, for a refusal.

  /// "this GAME REASON; ADVICE"
  std::string why_not(const AnyGame& game, std::string_view reason) const {
    return concat("this ", game.name(), " ", reason, "; ", advice);
  }
};

/// A solver has met a position that comes round again, or a line that is as long as if one did.
struct Cyclic : Refusal {
  using Refusal::Refusal;
};
struct TooLarge : Refusal {
  using Refusal::Refusal;
};

/// Expected payoffs where each seat follows a strategy or, seeing the whole position, plays its
/// best.
class Solver {
 public:
  Solver() = default;
  Solver(const Solver&) = delete;
  virtual ~Solver() = default;

  /// One of the same kind that has worked out nothing.
  virtual std::unique_ptr<Solver> blank() const = 0;
  /// After a Refusal the solver is of no use.
  virtual Worth work_out(const Position& position) = 0;
  /// The same, as the first call, when where each choice leads will be asked too.
  virtual Worth work_out_all_choices(const Position& position) { return work_out(position); }
  /// `none` unless it has been worked out and kept.
  virtual Worth find(const Position& position) const = 0;

  virtual Exact payoff(Worth worth, Seat seat) const = 0;
  /// If not, a payoff is a decimal that is near the true one.
  virtual bool is_exact() const { return true; }
  /// Whether best play may take a move that leads from the one worth to the other.
  virtual bool is_best_step(Worth from, Worth to) const = 0;
  virtual std::int64_t positions() const = 0;
  /// What a reader of the payoffs must know, or nothing.
  virtual std::string caveat() const { return ""; }

  /// As findings show them.
  Value number(Worth worth, Seat seat) const;
  Value numbers(Worth worth, int seats) const;
};

/// Calls `use` with each solver that may suit the game and task, until one lets it finish.
std::unique_ptr<Solver> with_solver(const AnyGame& game, const Lab& lab, const SolverTask& task,
                                    const std::function<void(Solver&)>& use);

}  // namespace agon::solvers
