#include "answer.hpp"

#include <algorithm>
#include <set>

#include "forms/wording.hpp"

namespace agon::textbook {
namespace {

/// Beyond them, a row of the table is too wide to read.
constexpr std::size_t most_seats_in_a_row = 6;

std::string count_in_words(const Exact& count, std::string_view kind = {}) {
  const std::optional<Ratio> small = count.to_ratio();
  return concat(small ? grouped(small->numerator()) : count.to_string(), " ", kind,
                count == 1 ? "equilibrium" : "equilibria");
}

bool all_play_alike(const Answer::Row& row) {
  return row.plays.size() > 1 &&
         std::ranges::count(row.plays, row.plays[0]) == std::ssize(row.plays);
}

/// "all play 0", "1 plays 0 and 19 play 1", or seat by seat.
std::string row_in_words(const Answer::Row& row) {
  const std::vector<std::string>& plays = row.plays;
  if (all_play_alike(row)) return (plays.size() > 2 ? "all play " : "both play ") + plays[0];
  std::vector<std::string> parts;
  for (auto play = plays.begin(); play != plays.end(); ++play) {
    const auto count = std::ranges::count(plays, *play);
    if (plays.size() <= most_seats_in_a_row) {
      parts.push_back(concat("seat ", play - plays.begin(), " plays ", *play));
    } else if (std::ranges::find(plays, *play) == play) {
      parts.push_back(concat(counted(count, "seat plays", "seats play"), " ", *play));
    }
  }
  return listed(parts);
}

/// If two share one seat's mixture, every blend of the other seat's two is an equilibrium as well.
bool has_continuum(const Answer& answer) {
  std::set<std::pair<std::size_t, Mixture>> seen;
  for (const Answer::Row& row : answer.rows) {
    for (std::size_t seat = 0; seat < row.profile.mixtures.size(); ++seat) {
      if (!seen.emplace(seat, row.profile.mixtures[seat]).second) return true;
    }
  }
  return false;
}

std::string verdict_on_all(const Answer& answer, std::int64_t mixed) {
  const Answer::Row& first = answer.rows.front();
  const Exact count = answer.pure + mixed;
  if (count == 1) {
    std::vector<std::string> payoffs;
    for (const Exact& payoff : first.profile.payoffs) payoffs.push_back(readable(payoff));
    return concat("In the only equilibrium, ", row_in_words(first),
                  payoffs.size() == 1 ? "; it gets " : "; they get ", listed(payoffs), ".");
  }
  const bool is_infinite = has_continuum(answer);
  return concat("The game has ", count_in_words(count, is_infinite ? "extreme " : ""), ": ",
                grouped(answer.pure.to_ratio()->numerator()), " pure and ", grouped(mixed),
                " mixed.",
                is_infinite ? " Where two differ in only one seat's play, all blends of them are "
                              "equilibria too."
                            : "");
}

std::string verdict_on_some(const Answer& answer, std::int64_t mixed) {
  std::string text;
  if (answer.pure > 0) {
    text = concat("The game has ", answer.has_every_pure ? "" : "at least ",
                  count_in_words(answer.pure, "pure "), ". ");
  } else if (answer.has_every_pure) {
    text = "The game has no pure equilibrium. ";
  }
  const auto is_rough = [](const Answer::Row& row) { return row.profile.regret > 0; };
  if (mixed == 0) {
    text += answer.has_every_pure ? "There may be mixed ones too."
                                  : "It is too large for finding them all, or mixed ones.";
  } else {
    text += concat(count_in_words(mixed, "mixed "), mixed == 1 ? " was" : " were", " found",
                   std::ranges::any_of(answer.rows, is_rough) ? ", to within the regret shown" : "",
                   ", and there may be more.");
  }
  constexpr std::size_t longest_example = 160;
  // A sheet mostly asks for a symmetric one.
  const auto alike = std::ranges::find_if(answer.rows, all_play_alike);
  const std::string example = row_in_words(alike != answer.rows.end() ? *alike : answer.rows[0]);
  return example.size() > longest_example ? text : concat(text, " In one, ", example, ".");
}

void tabulate(Table table, const Reading& reading, const Answer& answer,
              const std::function<bool(const Answer::Row&)>& belongs, Findings& findings) {
  const auto seats = static_cast<std::size_t>(reading.game.seats());
  const bool shows_regret = table.name == "mixed" || (seats == 2 && reading.role);
  table.columns = {"equilibrium"};
  for (const char* prefix : {"seat_", "payoff_"}) {
    for (std::size_t seat = 0; seat < seats; ++seat) table.columns.push_back(concat(prefix, seat));
  }
  if (shows_regret) table.columns.emplace_back("regret");
  if (reading.tree) table.columns.emplace_back("subgame_perfect");
  table.folded = seats > most_seats_in_a_row;
  std::vector<std::string> lines;
  for (std::size_t index = 0; index < answer.rows.size(); ++index) {
    const Answer::Row& row = answer.rows[index];
    if (!belongs(row)) continue;
    const bool is_exact = row.profile.regret == 0;
    std::vector<Value>& cells = table.rows.emplace_back(1, index + 1);
    cells.insert(cells.end(), row.plays.begin(), row.plays.end());
    for (const Exact& payoff : row.profile.payoffs) cells.push_back(cell_of(payoff, is_exact));
    if (shows_regret) cells.push_back(cell_of(row.profile.regret, is_exact));
    if (reading.tree) cells.emplace_back(row.is_perfect);
    constexpr std::size_t most_lines = 40;
    if (lines.size() < most_lines) lines.push_back(concat(index + 1, ". ", row_in_words(row)));
  }
  if (table.folded && !lines.empty()) {
    findings.working(table.title + (lines.size() < table.rows.size() ? ": the first few" : ""),
                     joined(lines, "\n"));
  }
  table.folded |= table.rows.empty();
  findings.table(std::move(table));
}

void tabulate_chances(const std::vector<std::vector<std::string>>& moves, const Answer& answer,
                      Findings& findings) {
  // Limit (Textbook): `nash`: cells of the table `probabilities`
  constexpr std::size_t most_chance_cells = 500'000;
  Table& table = findings.table({.name = "probabilities",
                                 .title = "The chance of each move, as seat:move",
                                 .columns = {"equilibrium"},
                                 .folded = true});
  for (std::size_t seat = 0; seat < moves.size(); ++seat) {
    for (const std::string& move : moves[seat]) table.columns.push_back(concat(seat, ":", move));
  }
  for (const Answer::Row& row : answer.rows) {
    if (row.profile.mixtures.empty()) return;
    if (table.rows.size() * table.columns.size() > most_chance_cells) {
      table.title += concat(", in the first ", count_in_words(table.rows.size()));
      return;
    }
    const std::size_t number = table.rows.size() + 1;
    std::vector<Value>& cells = table.rows.emplace_back(1, number);
    for (std::size_t seat = 0; seat < moves.size(); ++seat) {
      const std::size_t first = cells.size();
      cells.resize(first + moves[seat].size(), Exact());
      for (const auto& [move, chance] : row.profile.mixtures[seat]) {
        cells[first + move] = cell_of(chance, row.profile.regret == 0);
      }
    }
  }
}

}  // namespace

Answer::Answer(Equilibria found, const std::vector<std::vector<std::string>>& moves)
    : pure(found.pure), has_every_pure(found.has_every_pure), is_complete(found.is_complete) {
  for (Profile& profile : found.listed) {
    std::vector<std::string> plays;
    for (std::size_t seat = 0; seat < moves.size(); ++seat) {
      plays.push_back(mixture_in_words(moves[seat], profile.mixtures[seat], profile.regret == 0));
    }
    const bool is_pure = profile.is_pure();
    rows.push_back({std::move(profile), std::move(plays), is_pure});
  }
}

void report_answer(const Reading& reading, const Answer& answer, Findings& findings) {
  const bool is_pair = reading.game.seats() == 2;
  const auto mixed = std::ranges::count_if(
      answer.rows, [](const Answer::Row& row) { return !row.is_pure && !row.is_blend; });
  const Profile& first = answer.rows.front().profile;
  findings.conclude(answer.is_complete ? verdict_on_all(answer, mixed)
                                       : verdict_on_some(answer, mixed));
  const std::string title = answer.is_complete ? "Extreme equilibria" : "Equilibria found";
  findings.value("count", answer.pure + (is_pair ? mixed : 0), is_pair ? title : "Pure equilibria");
  findings.value("pure", answer.pure, "Those in which no seat mixes");
  findings.value("complete", answer.is_complete, "Whether any other is a blend of those listed");
  findings.value("every_pure", answer.has_every_pure, "Whether every pure one is counted");
  if (is_pair && reading.game.info().constant_sum) {
    findings.value("value", cell_of(first.payoffs[0], first.regret == 0),
                   "Seat 0's payoff in every equilibrium");
  }

  tabulate(
      {.name = "equilibria", .title = is_pair ? title : "Pure equilibria"}, reading, answer,
      [&](const Answer::Row& row) { return is_pair || row.is_pure; }, findings);
  if (!is_pair) {
    tabulate(
        {.name = "mixed", .title = "Mixed equilibria, with the most that a seat gains by changing"},
        reading, answer, [](const Answer::Row& row) { return !row.is_pure; }, findings);
  }
  if (const Value& moves = reading.game.spec()["moves"]; moves.has("from")) {
    findings.note(concat("Only moves from ", moves["from"], " to ", moves["to"], " by a `step` of ",
                         moves.has("step") ? moves["step"] : Value(1),
                         " count. Such a grid can add equilibria to those of all real numbers, "
                         "or miss some."));
  }
  const auto listed_pure = std::ranges::count(answer.rows, true, &Answer::Row::is_pure);
  if (answer.ignores_order) {
    findings.note("The seats are alike, so each row stands for all the ways to seat its moves.");
  } else if (answer.pure > listed_pure) {
    findings.note(concat("Only the first ", grouped(listed_pure), " pure ones are listed."));
  }
  if (reading.table || reading.one_shot) {
    tabulate_chances(reading.table ? reading.table->moves : reading.one_shot->moves(), answer,
                     findings);
  }
}

}  // namespace agon::textbook
