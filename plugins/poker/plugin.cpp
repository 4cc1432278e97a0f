#include <agon/plugin.hpp>

#include "poker.hpp"

AGON_PLUGIN(agon::poker::Kuhn, agon::poker::Leduc)
