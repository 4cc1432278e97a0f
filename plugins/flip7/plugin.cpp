#include <agon/plugin.hpp>

#include "flip7.hpp"

AGON_PLUGIN(agon::flip7::Flip7)
