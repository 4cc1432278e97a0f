#include <agon/plugin.hpp>

#include "nim.hpp"

AGON_PLUGIN(agon::nim::Nim)
