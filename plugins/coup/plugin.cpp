#include <agon/plugin.hpp>

#include "coalition.hpp"
#include "coup.hpp"
#include "strategies.hpp"
#include "trained.hpp"

AGON_PLUGIN(agon::coup::Coup, agon::coup::Honest, agon::coup::Bluffer, agon::coup::Counter,
            agon::coup::Ally, agon::coup::Trained, agon::coup::Coalition, agon::coup::Train)
