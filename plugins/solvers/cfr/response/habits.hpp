// A way to play any game that improves by playing it: a linear actor and critic over hashed
// features.
#pragma once

#include "cfr/solving/solution.hpp"
#include "common/stated_odds.hpp"

namespace agon::solvers::cfr {

/// For each feature of a decision, how it favours each move and what it says of the payoff.
/// A feature is a byte of the view, the last events, such a byte with the last move, the whole
/// view, or the round's whole log. With those last two it can learn any policy, given the matches.
class Habits {
 public:
  /// What a player has done in a batch of matches.
  struct Diary {
    struct Decision {
      std::size_t rows = 0;
      std::size_t moves = 0;
      std::size_t chosen = 0;
      float expected = 0;  ///< The payoff, on a scale from -1/2 to 1/2, as are the next two.
      float got = 0;       ///< In the end, and by what later decisions expected.
    };
    std::vector<Decision> decisions;
    /// Those of all decisions, one after another.
    std::vector<std::uint32_t> rows;
    std::vector<std::uint32_t> slots;
    std::vector<float> odds;
  };

  /// `view_bytes` are the places in a view that tell something. It starts out as `adviser`, which
  /// states its odds, or else at random.
  Habits(AnyGame game, std::vector<int> view_bytes, AnyStrategy adviser);
  /// Clears the diary.
  void learn(Diary& diary);

  enum class Manner : std::uint8_t { exploring, mixing, greedy, as_advised };

  class Pupil final : public Player {
   public:
    explicit Pupil(const Habits& habits) : habits_(habits), advice_(habits.game_) {}
    Status begin(Seat seat, std::uint64_t seed) noexcept override;
    Status choose(const Situation& situation, Move& out) noexcept override;
    /// After a match in which it explored.
    void note_payoff(Ratio payoff);

    Manner manner = Manner::exploring;
    Diary diary;

   private:
    void find_rows(const Situation& situation);
    void weigh_moves(const Situation& situation);

    const Habits& habits_;
    StatedOdds advice_;
    Rng rng_;
    std::size_t first_decision_ = 0;
    std::size_t events_read_ = 0;
    std::uint64_t round_so_far_ = 0;
    std::vector<std::uint32_t> rows_;
    std::vector<std::uint32_t> slots_;
    std::vector<float> odds_;
  };

 private:
  struct Row {
    float expected = 0;
    float visits = 0;
    float squares = 0;  ///< Of all its gradients, by which its steps shrink.
  };

  AnyGame game_;
  std::vector<int> view_bytes_;
  AnyStrategy adviser_;
  RoundEvent begins_round_;
  std::vector<Row> rows_;
  std::vector<float> likings_;  ///< A row's stretch of these overlaps others', as hashes may.
  double surprises_ = 0;        ///< Their squares, summed over the decisions so far.
  double decisions_ = 0;
};

}  // namespace agon::solvers::cfr
