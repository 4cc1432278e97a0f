#include "engine/picture.hpp"

#include <agon/picture.hpp>
#include <agon/words.hpp>

#include "report/html/page.hpp"
#include "tournament/filming.hpp"

namespace agon::engine {

DrawnPicture draw(Session& session, Seat seat, PictureOptions options) {
  options.viewer = seat;
  return report::draw_picture(session.picture(seat), options);
}

DrawnPicture draw_open(Session& session, const PictureOptions& options) {
  return report::draw_picture(session.open_picture(), options);
}

void Step::take(Session& session) const {
  if (new_deal) return session.redeal(*new_deal);
  seat == no_seat ? session.play_chance(move) : session.play(seat, move);
}

std::string match_page(const Session& start, std::span<const Step> steps,
                       const PictureOptions& options) {
  // Limit (Python): a match in a notebook: pictures to step through
  constexpr std::size_t most_frames = 300;
  // Limit (Python): a match in a notebook: lines
  constexpr std::size_t most_lines = 2000;
  Session end = start;
  for (const Step& step : steps) step.take(end);
  const AnyGame& game = end.game();
  results::MatchRecord record;
  record.seats = options.names;
  for (auto seat = std::ssize(options.names); seat < game.seats(); ++seat) {
    record.seats.push_back(concat("Seat ", seat));
  }
  if (end.is_over()) record.payoffs = end.payoffs();
  tournament::Screenplay screenplay{
      .steps = steps.size(),
      .take = [&](Session& session, std::size_t step) { steps[step].take(session); },
      .viewer = options.viewer};
  for (const auto& [event, audience] : end.transcript()) {
    const bool is_seen = options.viewer == no_seat || contains(audience, options.viewer);
    if (record.lines.size() == most_lines) {
      record.lines_left_out += is_seen ? 1 : 0;
      continue;
    }
    // Who else saw an event may itself be a secret.
    if (is_seen) {
      record.lines.push_back({event.seat, game.narrate_event(event), event.is<Moved>(),
                              options.viewer == no_seat ? audience : everyone});
    }
    screenplay.lines_after.push_back(record.lines.size());
  }
  record.film = tournament::film_of(start, screenplay, most_frames);
  return report::page(
      game.name(),
      report::tag("div.inset", report::match_html(record, {.most_lines = most_lines})));
}

}  // namespace agon::engine
