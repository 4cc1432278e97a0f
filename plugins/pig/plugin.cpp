#include <agon/plugin.hpp>

#include "pig.hpp"

AGON_PLUGIN(agon::pig::Pig, agon::pig::HoldAt)
