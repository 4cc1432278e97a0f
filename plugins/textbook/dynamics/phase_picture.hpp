// The replicator dynamics: a move's share grows at the rate by which it earns more than the mean.
#pragma once

#include <agon/figure.hpp>

#include "stability.hpp"

namespace agon::textbook {

/// A line for two moves and a triangle for three; nothing for any other number.
std::optional<Figure> phase_picture(const std::vector<std::string>& moves, const Earnings& earnings,
                                    const std::vector<Mixture>& stable);

}  // namespace agon::textbook
