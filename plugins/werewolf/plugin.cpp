#include <agon/plugin.hpp>

#include "juror.hpp"
#include "model.hpp"
#include "pack.hpp"
#include "sleuth.hpp"
#include "werewolf.hpp"

AGON_PLUGIN(agon::werewolf::Werewolf, agon::werewolf::Pack, agon::werewolf::Sleuth,
            agon::werewolf::Juror, agon::werewolf::Model)
