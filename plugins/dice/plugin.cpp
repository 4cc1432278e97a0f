#include <agon/plugin.hpp>

#include "dice_bet.hpp"
#include "probability.hpp"

AGON_PLUGIN(agon::dice::DiceBet, agon::dice::Probability)
