#pragma once

#include <agon/decision.hpp>

#include "reading.hpp"

namespace agon::coup {

/// The move of coup.counter, which attacks, blocks and challenges none but `rivals`.
Move counted_move(const Decision<View>& decision, const Reading& reading, Seats rivals);

}  // namespace agon::coup
