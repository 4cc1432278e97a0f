#include <agon/plugin.hpp>

#include "coup.hpp"

AGON_PLUGIN(agon::coup::Coup)
