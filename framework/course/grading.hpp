// Who is graded, and by which rules.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "course/worksheet.hpp"
#include "model/entry_record.hpp"

namespace agon::course {

/// No points at or below `from`, all at `to`, and a straight line between. If the two are equal,
/// it is all or nothing. Ranks run the other way: `from` is the greater number.
struct Rule {
  std::string tournament;
  std::string against;  ///< Empty for the mean payoff over the whole tournament.
  double from = 0;
  double to = 0;
  double points = 0;
  bool is_by_rank = false;
  /// For a rank that was given as a share of the field; otherwise 0.
  double from_share = 0;
  double to_share = 0;

  /// With its shares as ranks among so many, rounded up.
  Rule among(std::size_t field) const;
  /// `figure` is a mean payoff or a rank.
  double points_for(double figure) const;
};

struct Adjustment {
  double points = 0;
  std::string reason;
  bool sets_grade = false;  ///< To `points`, which are otherwise added.

  /// "Adjusted by +4: appeal upheld."
  std::string in_words() const;
};

/// Someone who gets a grade.
struct Member {
  std::string name;
  std::string id;
  std::optional<Participant> participant{};
  std::vector<Adjustment> adjustments{};

  /// After each adjustment in turn.
  double adjusted(double points) const;
};

/// An entry, and the student or team that it marks.
struct Candidate {
  std::string entrant;
  results::Student student;
  std::vector<Member> members{};
  bool is_starter = false;
  bool has_entry = true;  ///< If not, adjustments alone make the grade.
};

struct Grading {
  std::vector<Rule> rules;
  std::vector<Candidate> candidates;
  std::optional<Worksheet> worksheet;
  std::string worksheet_name;
  std::vector<std::string> warnings;

  double full_points() const;
  /// Why the filled worksheet lacks this grade; empty if it has it, or there is no worksheet.
  std::string why_not_entered(const Member& member, double grade) const;
  /// Whether the worksheet has a row of this name or id.
  bool lists(std::string_view name) const;
  /// Those on the worksheet who get no grade.
  std::vector<Participant> missing() const;
};

/// Adds to each candidate's members its student, and that student's group on the worksheet.
void take_roll(Grading& grading);

}  // namespace agon::course
