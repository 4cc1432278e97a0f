#include <agon/plugin.hpp>

#include "connect_four.hpp"

AGON_PLUGIN(agon::connect_four::ConnectFour)
