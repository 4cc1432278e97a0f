#include <agon/plugin.hpp>

#include "guess_who.hpp"
#include "map.hpp"
#include "strategies.hpp"

AGON_PLUGIN(agon::guess_who::GuessWho, agon::guess_who::Halving, agon::guess_who::HailMary,
            agon::guess_who::Bold, agon::guess_who::Map)
