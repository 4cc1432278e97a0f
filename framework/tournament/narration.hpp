// Single matches played again, to be shown or judged.
#pragma once

#include "model/match_record.hpp"
#include "session/session.hpp"
#include "tournament/block.hpp"

namespace agon::tournament {

/// Told each decision and the move that was made.
using Witness = std::function<void(const Situation& situation, Move move)>;

/// Plays a written-down match again from its moves, running no entry and no strategy. Throws
/// Refusal if the game no longer takes the same course.
Session reenact(const Plan& plan, std::int64_t deal, const PlayedMatch& played,
                const Witness& witness = {});

/// Enough for a report; `agon replay` shows all.
inline constexpr std::size_t lines_in_a_sample = 400;
// Limit (Report): a match: pictures to step through; a longer one's are spread evenly
inline constexpr std::size_t frames_in_a_sample = 80;

/// The match of `unit.first_deal` in words, and in pictures unless `most_frames` is 0. At a table
/// with an entry it needs `played`.
results::MatchRecord narrate(const Plan& plan, const Field& field, const Unit& unit,
                             const PlayedMatch* played, std::size_t most_lines = lines_in_a_sample,
                             std::size_t most_frames = frames_in_a_sample);

}  // namespace agon::tournament
