// Entries that answer alike, on the same questions, where the class does not.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace agon::course {

/// For each question, the index of a move.
using Answers = std::vector<std::int32_t>;
inline constexpr std::int32_t no_answer = -1;

/// What needs no copying to be arrived at.
struct CommonGround {
  std::vector<Answers> strategies;  ///< The starter, the game's own, and the opponents.
  /// What a bot does for want of a plan: the first move, the last, or the starter's.
  std::vector<Answers> fallbacks;
  std::vector<int> choices;  ///< For each question, how many moves there are.
  /// For each question, the best moves. None if all are as good, or the game is not solved.
  std::vector<Answers> right;
};

struct Twins {
  std::size_t a = 0;
  std::size_t b = 0;
  int asked = 0;  ///< The questions that either answered.
  int alike = 0;
  /// The questions on which their shared answer is neither the right one nor that of whatever else
  /// comes closest to them.
  std::vector<std::size_t> telling;

  double agreement() const { return asked == 0 ? 1 : static_cast<double>(alike) / asked; }
};

/// With no telling answers.
Twins side_by_side(std::size_t a, std::size_t b, const std::vector<Answers>& entries);

/// The most entries, in a class of this size, that can answer alike and still stand out.
std::size_t largest_ring(std::size_t entries);

/// Most alike first. `common_ground` is called only if some entries stand apart from the others.
std::vector<Twins> find_twins(const std::vector<Answers>& entries,
                              const std::function<CommonGround()>& common_ground);

}  // namespace agon::course
