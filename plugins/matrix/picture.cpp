#include "picture.hpp"

#include <agon/picture.hpp>
#include <algorithm>
#include <set>

namespace agon::matrix {
namespace {

constexpr std::size_t most_rows_drawn = 12, most_columns_drawn = 6;
constexpr std::size_t most_cells_listed = 16;

std::size_t count_cells(const PayoffTable& payoffs) {
  return payoffs.payoffs.size() / payoffs.moves.size();
}

bool fits_a_grid(const PayoffTable& payoffs) {
  return payoffs.moves.size() == 2 && payoffs.moves[0].size() <= most_rows_drawn &&
         payoffs.moves[1].size() <= most_columns_drawn;
}

std::vector<std::string> moves_in(const PayoffTable& payoffs, std::size_t cell) {
  std::vector<std::string> names;
  for (const auto& moves : payoffs.moves) {
    names.push_back(moves[cell % moves.size()]);
    cell /= moves.size();
  }
  return names;
}

std::vector<std::string> amounts_in(const PayoffTable& payoffs, std::size_t cell) {
  const std::size_t seats = payoffs.moves.size();
  std::vector<std::string> amounts;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    amounts.push_back(amount(payoffs.payoffs[cell * seats + seat]));
  }
  return amounts;
}

/// Each in its seat's colour.
Picture cell_of(const PayoffTable& payoffs, std::size_t cell, bool is_small) {
  Picture amounts = Picture::heap().small(is_small);
  for (Seat seat = 0; const std::string& one : amounts_in(payoffs, cell)) {
    const Picture number = is_small ? Picture::label(one) : Picture::heading(one);
    amounts.add(Picture(number).in(Picture::colour_of(seat++)));
  }
  return amounts;
}

Picture move_of(const PayoffTable& payoffs, Seat seat, Move move, const Decision<View>& seen) {
  const std::string& name = payoffs.moves[seat][move];
  const bool is_offered = seat == seen.seat() && !seen.moves().empty();
  return (is_offered ? Picture::button(name).plays(move) : Picture::cell(name))
      .in(Picture::colour_of(seat));
}

/// The first seat's moves are the rows.
Picture grid_of(const PayoffTable& payoffs, const Decision<View>& seen) {
  const auto rows = static_cast<Move>(payoffs.moves[0].size());
  const auto columns = static_cast<Move>(payoffs.moves[1].size());
  const auto& records = seen.view().records;
  const bool is_small = columns > 3;
  Picture grid = Picture::table(columns + 1, {Picture::label("")}).small(is_small);
  for (Move column = 0; column < columns; ++column) grid.add(move_of(payoffs, 1, column, seen));
  for (Move row = 0; row < rows; ++row) {
    grid.add(move_of(payoffs, 0, row, seen));
    for (Move column = 0; column < columns; ++column) {
      grid.add(cell_of(payoffs, column * rows + row, is_small)
                   .marked(records[0].last == row && records[1].last == column));
    }
  }
  return grid;
}

/// A line for each cell.
Picture list_of(const PayoffTable& payoffs, const View& view) {
  Picture list = Picture::table(view.players + 1).small();
  for (std::size_t cell = 0; cell < count_cells(payoffs); ++cell) {
    bool was_last = view.rounds_played > 0;
    for (Seat seat = 0; const std::string& name : moves_in(payoffs, cell)) {
      was_last = was_last && name == payoffs.moves[seat][view.records[seat].last];
      list.add(Picture::cell(name).in(Picture::colour_of(seat++)));
    }
    list.add(cell_of(payoffs, cell, true).marked(was_last));
  }
  return list;
}

bool is_symmetric_pair(const PayoffTable& payoffs) {
  if (payoffs.moves.size() != 2 || payoffs.moves[0] != payoffs.moves[1]) return false;
  const std::size_t moves = payoffs.moves[0].size();
  for (std::size_t cell = 0; cell < moves * moves; ++cell) {
    const std::size_t mirror = cell % moves * moves + cell / moves;
    if (payoffs.payoffs[2 * cell] != payoffs.payoffs[2 * mirror + 1]) return false;
  }
  return true;
}

/// A sentence for each cell, since pages run lines together.
std::string cells_in_words(const PayoffTable& payoffs) {
  const bool is_symmetric = is_symmetric_pair(payoffs);
  const std::size_t rows = payoffs.moves[0].size();
  std::string text;
  for (std::size_t cell = 0; cell < count_cells(payoffs); ++cell) {
    std::vector<std::string> moves = moves_in(payoffs, cell);
    for (std::string& move : moves) move = concat("“", move, "”");
    const std::vector<std::string> amounts = amounts_in(payoffs, cell);
    if (moves.size() == 1) {
      text += concat("\nFor ", moves[0], " you get ", amounts[0], ".");
    } else if (!is_symmetric) {
      text += concat("\nIf they choose ", listed(moves), ", they get ", listed(amounts), ".");
    } else if (cell % rows == cell / rows) {
      text += concat("\nIf both choose ", moves[0], ", each gets ", amounts[0], ".");
    } else if (cell % rows > cell / rows) {
      text += concat("\nIf one chooses ", moves[0], " and the other ", moves[1],
                     ", the first gets ", amounts[0], " and the other ", amounts[1], ".");
    }
  }
  const bool needs_order = !is_symmetric && payoffs.moves.size() > 1;
  return concat(needs_order ? " Moves and payoffs are in the order of the seats.\n" : "\n", text);
}

/// A letter for each move; none unless that tells them apart.
std::vector<std::string> initials_of(const std::vector<std::string>& names) {
  std::vector<std::string> initials;
  for (const std::string& name : names) {
    const char first = name.empty() ? ' ' : name.front();
    if (first <= ' ' || first > '~') return {};
    initials.emplace_back(1, first >= 'a' && first <= 'z' ? first - 'a' + 'A' : first);
  }
  return std::set(initials.begin(), initials.end()).size() == names.size() ? initials
                                                                           : decltype(initials)();
}

/// The seat's latest moves, the newest last.
Picture trail_of(const std::vector<std::string>& names, Seat seat, Log log) {
  using Colour = Picture::Colour;
  constexpr std::size_t shown = 6;
  constexpr std::array colours{Colour::teal, Colour::orange, Colour::purple, Colour::grey};
  const std::vector<std::string> initials = initials_of(names);
  Picture trail = Picture::row().small();
  if (initials.empty()) return trail;
  for (auto event = log.rbegin(); event != log.rend() && trail.items.size() < shown; ++event) {
    const auto played = event->as<Played>();
    if (!played || played->player != seat) continue;
    trail.add(Picture::coin(initials[played->move]).in(colours[played->move % colours.size()]));
  }
  std::ranges::reverse(trail.items);
  trail.items.resize(shown, Picture::slot());
  return trail;
}

}  // namespace

std::string amount(Ratio number) {
  const bool is_negative = number < 0;
  const Ratio size = is_negative ? -number : number;
  std::string text = concat(size);
  if (size.denominator() > 12 || (size.denominator() > 1 && 1000 % size.denominator() == 0)) {
    text = decimal(size.to_double());
    if (1000 % size.denominator() == 0) text.erase(text.find_last_not_of('0') + 1);
  }
  return is_negative ? "−" + text : text;
}

void add_round(const Length& length, int rounds_played, bool is_asked, Picture& table) {
  if (length.rounds == 1) return;
  const std::string round = is_asked || rounds_played == 0 ? concat("Round ", rounds_played + 1)
                                                           : concat("After round ", rounds_played);
  table.add(Picture::heading(length.end_chance > 0 ? round : concat(round, " of ", length.rounds))
                .small());
}

std::string rounds_in_words(const Length& length) {
  if (length.rounds == 1) return {};
  return concat("\n\n",
                length.end_chance > 0
                    ? concat("After each round the match ends with a chance of ",
                             amount(length.end_chance * 100), "%, and after round ",
                             grouped(length.rounds), " at the latest.")
                    : concat("The match has ", grouped(length.rounds), " rounds."),
                " The payoffs of all rounds add up.");
}

void draw_picture(const PayoffTable& payoffs, const Length& length, std::span<const Ratio> totals,
                  const Decision<View>& seen, Picture& table) {
  constexpr std::size_t most_buttons = 40;
  const View& view = seen.view();
  add_round(length, view.rounds_played, !seen.moves().empty(), table);
  Picture players = Picture::row();
  for (Seat seat = 0; seat < view.players; ++seat) {
    Picture place = Picture::player(seat);
    if (view.rounds_played > 0) {
      place.noted("played " + payoffs.moves[seat][view.records[seat].last]);
    } else if (fits_a_grid(payoffs)) {
      place.noted(seat == 0 ? "chooses the row" : "chooses the column");
    }
    if (view.rounds_played > 0 || length.rounds > 1) {
      place.add(Picture::heading(amount(totals[seat])));
    }
    if (length.rounds > 1) place.add(trail_of(payoffs.moves[seat], seat, seen.log()));
    players.add(place);
  }
  table.add(players);
  if (fits_a_grid(payoffs)) {
    table.add(grid_of(payoffs, seen));
    return;
  }
  if (seen.moves().size() <= most_buttons) {
    Picture choices = Picture::row();
    for (const Move move : seen.moves()) choices.add(move_of(payoffs, seen.seat(), move, seen));
    table.add(choices);
  }
  if (count_cells(payoffs) <= 2 * most_cells_listed) table.add(list_of(payoffs, view));
}

std::string rules_in_words(const PayoffTable& payoffs, const Length& length, Ratio noise) {
  const std::size_t seats = payoffs.moves.size();
  std::string text = concat(seats == 1 ? "You choose a move"
                                       : concat(seats,
                                                " players each choose a move at once, "
                                                "without seeing the others' choices"),
                            ".");
  if (count_cells(payoffs) <= most_cells_listed) {
    text += cells_in_words(payoffs);
  } else {
    text += concat(" A table of ", grouped(static_cast<std::int64_t>(count_cells(payoffs))),
                   " cells, one for each set of moves, gives everyone's payoff.");
  }
  if (noise > 0) {
    text += concat("\n\nWith a chance of ", amount(noise * 100),
                   "% a move comes out as another. Only what came out counts and is seen.");
  }
  return text + rounds_in_words(length);
}

}  // namespace agon::matrix
