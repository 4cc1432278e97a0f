// A game for any number of seats whose odds can be counted by hand.
#pragma once

#include <agon/boundary/plugin.hpp>

namespace agon::darts {

/// Each seat aims in secret from 0 to 9, and luck adds 0 to `luck` - 1. The best scores share 1.
/// Alone, a seat is paid its aim / 9. The strategy `darts.aim` always aims `at` one number.
const Plugin& plugin();

}  // namespace agon::darts
