// What people are shown of a table of payoffs: its picture, and its rules in words.
#pragma once

#include <agon/decision.hpp>
#include <agon/games/matrix.hpp>

#include "length.hpp"
#include "table.hpp"

namespace agon::matrix {

/// `totals` are by seat.
void draw_picture(const PayoffTable& payoffs, const Length& length, std::span<const Ratio> totals,
                  const Decision<View>& seen, Picture& table);
std::string rules_in_words(const PayoffTable& payoffs, const Length& length, Ratio noise);

/// Heads a picture with the round, if a match has several.
void add_round(const Length& length, int rounds_played, bool is_asked, Picture& table);
/// A paragraph on the rounds, with the blank line before it; empty for a single round.
std::string rounds_in_words(const Length& length);
/// A payoff as "3", "−0.25", "1/3", or to three places.
std::string amount(Ratio number);

}  // namespace agon::matrix
