#include <agon/plugin.hpp>

#include "advice.hpp"
#include "bluff.hpp"
#include "endgame.hpp"
#include "liars_dice.hpp"
#include "odds.hpp"
#include "sheet.hpp"
#include "strategies.hpp"
#include "trained.hpp"

using namespace agon::bluff;

AGON_PLUGIN(Bluff, agon::liars_dice::LiarsDice, Threshold, Weigh, Endgame, Trained, Odds, Sheet,
            Advice, Train)
