#include "tournament/filming.hpp"

#include <algorithm>

#include "model/film.hpp"

namespace agon::tournament {
namespace {

// Limit (Report): a match: items drawn for its pictures, over all seats; more thin out its steps
constexpr std::size_t most_items_in_a_film = 100'000;

std::size_t count_items(const Picture& picture) {
  std::size_t count = 1;
  for (const Picture& item : picture.items) count += count_items(item);
  return count;
}

}  // namespace

std::shared_ptr<const results::Film> film_of(Session start, const Screenplay& screenplay,
                                             std::size_t most_frames) try {
  const auto& [steps, take, lines_after, viewer] = screenplay;
  Session session = std::move(start);
  const auto lines_told = [&] {
    const std::size_t events = std::min(session.transcript().size(), screenplay.lines_after.size());
    return events == 0 ? 0 : screenplay.lines_after[events - 1];
  };
  const bool is_open = viewer == no_seat;
  const auto picture = [&] {
    return is_open ? session.open_picture()
                   : session.picture(screenplay.viewer, Session::Touch::none);
  };
  const auto film = std::make_shared<results::Film>(viewer);
  film->add(picture(), lines_told());
  const std::size_t cost = count_items(film->picture(0)) * (is_open ? session.game().seats() : 1);
  const std::size_t frames = std::clamp<std::size_t>(most_items_in_a_film / cost, 2, most_frames);
  for (std::size_t step = 1, due = 1; step <= steps; ++step) {
    take(session, step - 1);
    const std::size_t frame = step * (frames - 1) / steps;
    const bool is_news = lines_told() > film->lines_before(film->size() - 1);
    const bool is_end = step == steps && session.is_over();
    if (frame < due || !(is_news || is_end)) continue;
    due = frame + 1;
    film->add(picture(), lines_told());
  }
  return film->picture(film->size() - 1) == Picture() ? nullptr : film;
} catch (const Interrupted&) {
  throw;
} catch (const Error&) {
  return nullptr;
}

}  // namespace agon::tournament
