// A game tree as it is typed in a scenario.
#pragma once

#include <agon/gambit.hpp>

namespace agon::efg {

struct TypedTree {
  gambit::GameTree tree;
  /// By a seat's information set's number, from 1: its `knows`, or else the way there.
  std::vector<std::string> knowledge;
};

/// From `root`. Meaningless unless the parameters are `ok`.
TypedTree read_typed_tree(Params& params);

}  // namespace agon::efg
