#include <agon/plugin.hpp>

#include "analyzers.hpp"
#include "flip7.hpp"
#include "strategies.hpp"
#include "tactician.hpp"

AGON_PLUGIN(agon::flip7::Flip7, agon::flip7::StayAt, agon::flip7::Expectation, agon::flip7::CatchUp,
            agon::flip7::Tactician, agon::flip7::Odds, agon::flip7::Round, agon::flip7::Comeback)
