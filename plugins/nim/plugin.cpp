#include <agon/plugin.hpp>

#include "nim.hpp"
#include "paper.hpp"
#include "position.hpp"
#include "strategies.hpp"

using namespace agon::nim;

AGON_PLUGIN(Nim, Paper, Perfect, Memorised, PositionAnalyzer)
