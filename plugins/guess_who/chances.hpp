#pragma once

#include <agon/choices.hpp>
#include <agon/ratio.hpp>
#include <vector>

namespace agon::guess_who {

/// Best play in all positions up to a size, worked back from the end.
class Chances {
 public:
  Chances(int most_candidates, bool final_guess);

  /// That the mover wins.
  Ratio chance(int mine, int theirs) const { return {wins_[mine][theirs], mine * theirs}; }
  /// In rising order, so a guess comes first. None once the match is over.
  std::vector<Move> best_moves(int mine, int theirs) const;

 private:
  bool is_over(int mine, int theirs) const { return !final_guess_ && (mine == 1 || theirs == 1); }
  Move first_move() const;
  int wins_after(Move move, int mine, int theirs) const;

  bool final_guess_;
  /// Of the `mine * theirs` ways to place the two secrets, those that the mover wins.
  std::vector<std::vector<int>> wins_;
};

}  // namespace agon::guess_who
