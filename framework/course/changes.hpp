// Which grades differ from the last run's, and why.
#pragma once

#include <agon/findings.hpp>
#include <map>

#include "base/files.hpp"

namespace agon::course {

/// One student's grade, and what it rests on.
struct Grounds {
  struct Ground {
    std::string value;   ///< Compared between runs.
    std::string change;  ///< What to say if it differs. It is not kept.
  };
  /// By names that every release gives alike.
  using Named = std::map<std::string, Ground>;

  std::string student;
  std::string id;
  double grade = 0;
  std::string arrival;  ///< What to say if the student had no grade. It is not kept.
  /// Each rule's payoff or rank, by its tournament and opponent.
  std::map<std::string, std::string> payoffs{};
  Named of_play{};     ///< Can have moved the grade only if one of those has moved.
  Named of_marking{};  ///< The rules and adjustments.
};

std::string packed(const std::vector<Grounds>& all);
/// Throws Refusal if the bytes are not those.
std::vector<Grounds> unpacked_grounds(std::string_view bytes);
/// For a run that kept no grounds. Throws Refusal.
std::vector<Grounds> grounds_in_grades(const fs::path& grades_csv);

/// `student`, `before`, `after`, `why` and `id`.
Table changes_table(const std::vector<Grounds>& before, const std::vector<Grounds>& after);

}  // namespace agon::course
