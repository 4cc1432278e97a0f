// From a run's results to each candidate's marks.
#pragma once

#include <functional>

#include "course/grading.hpp"
#include "model/plan.hpp"
#include "model/results.hpp"

namespace agon::course {

struct Place {
  int rank = 0;
  int best = 0;  ///< With `worst`, the ranks that other deals might have given it.
  int worst = 0;
  int sharers = 0;  ///< The others of this rank.
  int field = 0;    ///< All who are ranked.

  /// "3 of 20, shared with 1 other"
  std::string in_words() const;
};

struct RuleScore {
  const Rule* rule = nullptr;
  std::optional<Estimate> payoff;  ///< Nothing if the entry did not play.
  Estimate points;
  /// Luck may have decided an all-or-nothing rule.
  bool is_borderline = false;
  std::optional<Place> place{};  ///< For a rule by rank, unless the entry is out.
};

struct Marks {
  const Candidate* candidate = nullptr;
  std::vector<RuleScore> scores;
  std::vector<results::Grade> grades;  ///< One for each member.
  std::string problem;
  bool faulted_out = false;  ///< Then, for all its problem, it played and keeps what it earned.
  std::int64_t faults = 0;

  /// By the rules, before any adjustment.
  double earned() const;
};

/// They point into `grading`.
std::vector<Marks> marks_of(const Grading& grading, const results::Run& run);
using PlanCalled = std::function<const tournament::Plan&(const std::string&)>;
/// The grading's own, and one if the deals look too few.
std::vector<std::string> warnings_before_play(const Grading& grading,
                                              const PlanCalled& plan_called);
/// An open seed, too few deals, cases on a threshold, and grades that the platform will refuse.
std::vector<std::string> grading_warnings(const Grading& grading, const std::vector<Marks>& marks,
                                          const results::Run& run);

double rounded_to(double number, int places);
/// "against random", "by rank in final"
std::string rule_name(const Rule& rule, const Grading& grading);

}  // namespace agon::course
