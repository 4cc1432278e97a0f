#include <agon/plugin.hpp>

#include "efg.hpp"

AGON_PLUGIN(agon::efg::Efg, agon::efg::Tree)
