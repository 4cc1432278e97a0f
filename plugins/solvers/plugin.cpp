#include <agon/plugin.hpp>

#include "cfr/cfr.hpp"
#include "cfr/exploitability.hpp"
#include "exact/evaluate.hpp"
#include "exact/optimal.hpp"
#include "exact/solve.hpp"
#include "random.hpp"
#include "simulate.hpp"

using namespace agon::solvers;

AGON_PLUGIN(Random, Simulate, exact::Solve, exact::Evaluate, exact::Optimal, cfr::Analysis,
            cfr::Play, cfr::Exploitability)
