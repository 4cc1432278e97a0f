#include <agon/plugin.hpp>

#include "dice_bet.hpp"
#include "probability.hpp"

AGON_PLUGIN(agon::dice_bet::DiceBet, agon::dice::Probability)
