#include <agon/plugin.hpp>

#include "coalition.hpp"
#include "coup.hpp"
#include "strategies.hpp"

AGON_PLUGIN(agon::coup::Coup, agon::coup::Honest, agon::coup::Bluffer, agon::coup::Counter,
            agon::coup::Ally, agon::coup::Coalition)
