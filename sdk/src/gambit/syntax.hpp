// Gambit's files as they are written, before anyone asks whether they make sense.
// A token that the file leaves out is empty; a quoted text keeps its quotes, so it never is.
#pragma once

#include "source.hpp"

namespace agon::gambit {

/// A node of a tree; or an outcome, or one player's strategies, of a table.
struct Clause {
  Token start;  ///< c, p or t for a node, in either case.
  Token player;
  Token set;
  Token set_name;
  std::vector<Token> labels;
  std::vector<Token> chances;
  Token outcome;
  Token outcome_name;
  std::vector<Token> payoffs;

  bool is_chance() const { return start == "c" || start == "C"; }
  bool is_leaf() const { return start == "t" || start == "T"; }
};

struct Syntax {
  std::vector<Token> players;
  std::vector<Clause> nodes;       ///< .efg
  std::vector<Clause> strategies;  ///< .nfg with labels,
  std::vector<Token> counts;       ///< or with only the numbers of strategies.
  Token outcome_list;
  std::vector<Clause> outcomes;
  std::vector<Token> cells;  ///< Numbers of outcomes if there is an outcome list, or else payoffs.
};

/// Each refuses a file that is not of its format, or has more than `max_seats` players.
Syntax parse_efg(const Source& source);
Syntax parse_nfg(const Source& source);

}  // namespace agon::gambit
