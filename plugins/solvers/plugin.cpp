#include <agon/plugin.hpp>

#include "best.hpp"
#include "cfr/cfr.hpp"
#include "cfr/exploitability.hpp"
#include "exact/evaluate.hpp"
#include "exact/optimal.hpp"
#include "exact/solve.hpp"
#include "mcts/mcts.hpp"
#include "minimax/minimax.hpp"
#include "random.hpp"
#include "simulate.hpp"
#include "tournaments/compare.hpp"
#include "tournaments/evolution.hpp"
#include "tournaments/overall.hpp"

using namespace agon::solvers;

AGON_PLUGIN(Random, Simulate, Solve, Evaluate, Optimal, cfr::Analysis, cfr::Play,
            cfr::Exploitability, Mcts, Minimax, Best, Compare, Overall, Evolution)
