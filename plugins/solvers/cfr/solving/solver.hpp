// Which method solves a game, for the analyzer and the strategy alike.
#pragma once

#include "regret.hpp"
#include "room.hpp"
#include "solution.hpp"

namespace agon::solvers::cfr {

enum class Method : std::uint8_t { automatic, histories, public_tree, sampled };
const std::string& name_of(Method method);

struct Solved {
  std::unique_ptr<Solution> solution;
  Course course;
  Method method = Method::automatic;
};

class Solver {
 public:
  /// To play, it keeps to the histories wherever they fit, so that its play never changes, and
  /// takes the machine's memory only for a checkpoint.
  enum class Purpose : std::uint8_t { to_analyze, to_play };
  Solver(Params& params, Purpose purpose);

  /// The quick refusals.
  void prepare(const AnyGame& game, const Lab& lab) const;
  Solved solve(const AnyGame& game, const Lab& lab) const;

  const StoppingRule& stop() const { return stop_; }
  /// For the tree of a saved policy.
  Room room_for_policy() const { return room_ ? *room_ : Room::of_machine(); }
  bool has_defaults() const;

 private:
  Room room() const;
  template <class Some>
  Solved run(std::unique_ptr<Some> learner, Method method, const AnyGame& game,
             const Lab& lab) const;

  Purpose purpose_;
  StoppingRule stop_;
  Method method_;
  std::optional<Room> room_;
  std::optional<std::string> checkpoint_;
};

}  // namespace agon::solvers::cfr
