// A match on a page.
#include <agon/words.hpp>
#include <algorithm>

#include "report/html/page.hpp"
#include "report/picture/reel.hpp"
#include "report/sentences.hpp"

namespace agon::report {
namespace {

using results::MatchRecord;

Markup match_line(const MatchRecord& match, const MatchRecord::Line& line) {
  Markup words;
  if (line.seat != no_seat) words = tag("b", actor_name(match, line)) + (line.is_move ? ": " : " ");
  words += line.is_move ? tag("code", line.text) : Markup(line.text);
  const std::string secret = secrecy(match, line);
  return secret.empty() ? tag("li", words) : tag("li.secret", words + " " + tag("small", secret));
}

Markup match_lines(const MatchRecord& match, std::size_t first, std::size_t end,
                   const std::string& id = {}) {
  Markup lines;
  for (std::size_t i = first; i < end; ++i) lines += match_line(match, match.lines[i]);
  return tag("ol", {{"id", id}, {"start", first > 0 ? std::to_string(first + 1) : ""}}, lines);
}

/// Each step is a radio button, followed by the frame that it shows.
Markup film_html(const MatchRecord& match, const std::string& id) {
  std::vector<std::string> names;
  for (Seat seat = 0; seat < std::ssize(match.seats); ++seat) {
    names.push_back(seat_name(match, seat));
  }
  const auto [frames, parts] = pictures::reel_of(*match.film, names, id + "p");
  // A match that goes on opens where it stands.
  const std::size_t shown_first = match.payoffs.empty() ? frames.size() - 1 : 0;
  Markup steps;
  for (std::size_t frame = 0, line = 0; frame < frames.size(); ++frame) {
    const std::size_t last = frames.size() - 1;
    const std::size_t end = frame == last ? match.lines.size() : match.film->lines_before(frame);
    const auto link = [&](bool exists, std::size_t to, const char* words) {
      return tag("label", {{"for", exists ? concat(id, "-", to) : ""}}, words);
    };
    const std::string place = concat(frame + 1, " of ", frames.size());
    const Markup buttons = link(frame > 0, frame - 1, "‹ Back") + tag("span", place) +
                           link(frame < last, frame + 1, "Next ›") +
                           link(frame < last, last, "End");
    steps += empty_tag("input", {{"type", "radio"},
                                 {"name", id},
                                 {"id", concat(id, "-", frame)},
                                 {"aria-label", "Step " + place},
                                 {"aria-describedby", concat(id, "l", frame)},
                                 {"checked", frame == shown_first ? "checked" : ""}});
    steps += tag("div", tag("p", {{"aria-hidden", "true"}}, buttons) + frames[frame] +
                            match_lines(match, line, end, concat(id, "l", frame)));
    line = end;
  }
  return tag("label.as-text", empty_tag("input", {{"type", "checkbox"}}) + " All as text") +
         tag("div.film", steps) + parts;
}

}  // namespace

Markup match_html(const MatchRecord& match, const MatchOptions& options) {
  const std::size_t shown = std::min(match.lines.size(), options.most_lines);
  const auto left_out =
      match.lines_left_out + static_cast<std::int64_t>(match.lines.size() - shown);
  const bool has_film = match.film && options.with_pictures && shown == match.lines.size();
  return tag(
      "div.match",
      (has_film ? film_html(match, options.id) : match_lines(match, 0, shown)) +
          (left_out > 0 ? tag("p.aside", "… and " + counted(left_out, "more line")) : Markup()) +
          tag("p.payoffs", payoffs_text(match)));
}

}  // namespace agon::report
