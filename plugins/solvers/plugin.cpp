#include <agon/plugin.hpp>

#include "random.hpp"
#include "simulate.hpp"

using namespace agon::solvers;

AGON_PLUGIN(Random, Simulate)
