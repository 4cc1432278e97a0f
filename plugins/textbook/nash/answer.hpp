// What nash has found, and how it says so.
#pragma once

#include "equilibria/equilibria.hpp"
#include "forms/reading.hpp"

namespace agon::textbook {

struct Answer {
  struct Row {
    Profile profile;  ///< Without mixtures, unless it comes from a table.
    std::vector<std::string> plays;
    bool is_pure = true;
    bool is_blend = false;  ///< Of extreme ones that are listed.
    Behaviour behaviour{};  ///< In a tree.
    std::optional<bool> is_perfect{};
  };

  Answer() = default;
  Answer(Equilibria found, const std::vector<std::vector<std::string>>& moves);

  std::vector<Row> rows;
  Exact pure = 0;
  bool has_every_pure = false;
  bool is_complete = false;
  bool has_every_perfect = false;
  bool ignores_order = false;  ///< Whether a row stands for all the ways to seat its moves.
};

void report_answer(const Reading& reading, const Answer& answer, Findings& findings);

}  // namespace agon::textbook
