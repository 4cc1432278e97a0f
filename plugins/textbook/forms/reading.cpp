#include "reading.hpp"

#include <cmath>

#include "advice.hpp"

namespace agon::textbook {

Reading::Reading(const AnyGame& any_game) : game(any_game) {
  if (game.turn(game.start()).is_joint()) {
    try {
      table = one_shot.emplace(game).table();
      if (!table && one_shot->is_symmetric() &&
          fits_one_role(one_shot->seats(), one_shot->moves().front().size())) {
        role = shared_role(*one_shot);
      }
      return;
    } catch (const OneShot::GoesOn&) {
      one_shot.reset();
    }
  }
  tree = read_extensive_form(game);
  if (!has_table_within(*tree, most_table_payoffs)) return;
  plans = all_plans(*tree);
  table = table_of_plans(*tree, plans);
}

Roles Reading::roles() const {
  if (!table && !role) refuse_as_too_large();
  return table ? roles_of(*table) : Roles{*role};
}

void Reading::refuse_as_too_large(std::string_view preface) const {
  const std::string problem = concat(preface, "a table holds at most ",
                                     grouped(static_cast<std::int64_t>(most_table_payoffs)),
                                     " payoffs, and this ", game.name(), " has ");
  if (tree) {
    throw Refusal(concat(problem,
                         "too many whole plans for one; nash works on its tree instead, "
                         "or ",
                         other_ways(game)));
  }
  const auto seats = static_cast<double>(one_shot->seats());
  const auto moves = static_cast<double>(std::ranges::max(sizes_of(one_shot->moves())));
  const auto fewer_moves = static_cast<int>(std::pow(most_table_payoffs / seats, 1 / seats));
  int fewer_seats = 1;
  while ((fewer_seats + 1) * std::pow(moves, fewer_seats + 1) <= most_table_payoffs) ++fewer_seats;
  std::vector<std::string> ways;
  if (fewer_seats > 1) ways.push_back(concat(fewer_seats, " players"));
  if (fewer_moves > 1) ways.push_back(concat(fewer_moves, " moves each"));
  throw Refusal(concat(problem, "more; ",
                       ways.empty() ? "" : concat("it fits with ", listed(ways, "or"), ". Or "),
                       "use simulate to measure strategies by playing them"));
}

}  // namespace agon::textbook
