// A match's pictures, taken as it is played again.
#pragma once

#include "model/match_record.hpp"
#include "session/session.hpp"

namespace agon::tournament {

/// How a match is played again.
struct Screenplay {
  std::size_t steps = 0;
  /// Makes one of them, such as a seat's move.
  std::function<void(Session& session, std::size_t step)> take;
  /// For each of the transcript's first events, how many lines of the record it completes. Of the
  /// later ones only the end is shown.
  std::vector<std::size_t> lines_after{};
  /// With `no_seat` all secrets show.
  Seat viewer = no_seat;
};

/// A frame for each step that tells something, or as many as may be, spread evenly.
/// Null if the game has nothing to draw or fails to, which must not cost a run its results.
std::shared_ptr<const results::Film> film_of(Session start, const Screenplay& screenplay,
                                             std::size_t most_frames);

}  // namespace agon::tournament
