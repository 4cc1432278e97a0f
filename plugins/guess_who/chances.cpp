#include "chances.hpp"

#include <agon/games/guess_who.hpp>
#include <algorithm>

namespace agon::guess_who {

Chances::Chances(int most_candidates, bool final_guess)
    : final_guess_(final_guess), wins_(most_candidates + 1, std::vector<int>(most_candidates + 1)) {
  // Every question lowers the total, so all that a position leads to is known by then.
  for (int total = 2; total <= 2 * most_candidates; ++total) {
    for (int mine = std::max(1, total - most_candidates); mine < total && mine <= most_candidates;
         ++mine) {
      const int theirs = total - mine;
      int& wins = wins_[mine][theirs];
      if (mine == 1) wins = theirs;
      if (is_over(mine, theirs)) continue;
      for (Move move = first_move(); move < ask(mine); ++move) {
        wins = std::max(wins, wins_after(move, mine, theirs));
      }
    }
  }
}

std::vector<Move> Chances::best_moves(int mine, int theirs) const {
  std::vector<Move> best;
  if (is_over(mine, theirs)) return best;
  for (Move move = first_move(); move < ask(mine); ++move) {
    if (wins_after(move, mine, theirs) == wins_[mine][theirs]) best.push_back(move);
  }
  return best;
}

Move Chances::first_move() const { return final_guess_ ? guess : ask(1); }

int Chances::wins_after(Move move, int mine, int theirs) const {
  if (move == guess) return theirs;
  return mine * theirs - wins_[theirs][move] - wins_[theirs][mine - move];
}

}  // namespace agon::guess_who
