#include "table.hpp"

#include <agon/games/matrix.hpp>
#include <agon/payoffs.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "csv_table.hpp"

namespace agon::matrix {
namespace {

/// Lists nested deeper than this are past reading; a file takes more players.
constexpr int most_typed_players = 6;
constexpr int most_moves = 10'000;  ///< For each seat.
constexpr Range<std::int64_t> list_length{1, most_moves};
constexpr Range<Ratio> payoff_range{-payoff_limit, payoff_limit};
constexpr auto example = "as in [[[3, 2], [0, 0]], [[0, 0], [2, 3]]]";

Shape nested_numbers() {
  const Shape number = Shape::number(payoff_range);
  Shape nested = Shape::list(number, list_length);
  for (int level = 0; level < most_typed_players; ++level) {
    nested = Shape::list(Shape::either({number, nested}), list_length);
  }
  return nested;
}

/// Reads lists nested one level for each seat's move, around a list of each seat's payoff.
class TypedTable {
 public:
  explicit TypedTable(const Value& payoffs) {
    for (const Value* list = &payoffs; list->is_list(); list = &list->at(0)) {
      lengths_.push_back(list->size());
    }
    const std::size_t seats = lengths_.size() - 1;
    if (seats != lengths_.back()) {
      throw Refusal(concat("give a list of rows in which each cell lists every player's payoff, ",
                           example, ", with one more level of lists for each further player",
                           seats == 1 ? "; for one number in each cell, add zero_sum: true" : ""));
    }
    check_lengths(payoffs, 0, "payoffs");
    std::size_t cells = 1;
    for (std::size_t seat = 0; seat < seats; ++seat) {
      table.moves.push_back(gambit::numbered_moves(lengths_[seat]));
      cells *= lengths_[seat];
    }
    for (std::size_t cell = 0; cell < cells; ++cell) {
      const Value* found = &payoffs;
      std::size_t rest = cell;
      for (std::size_t seat = 0; seat < seats; rest /= lengths_[seat++]) {
        found = &found->at(rest % lengths_[seat]);
      }
      for (const Value& payoff : found->items()) table.payoffs.push_back(payoff.as_ratio());
    }
  }

  PayoffTable table;

 private:
  void check_lengths(const Value& part, std::size_t level, const std::string& where) const {
    const std::size_t wanted = level < lengths_.size() ? lengths_[level] : 0;
    if (part.size() != wanted) {
      const auto form = [](std::size_t size) {
        return size == 0 ? "a number" : concat("a list of ", size);
      };
      throw Refusal(concat(where, " is ", form(part.size()), ", but must be ", form(wanted),
                           " like the first"));
    }
    for (std::size_t i = 0; i < part.size(); ++i) {
      const char* noun = level + 1 >= lengths_.size() ? "payoff" : (level == 0 ? "row" : "entry");
      check_lengths(part.at(i), level + 1,
                    concat(level == 0 ? "" : where + ", ", noun, " ", i + 1));
    }
  }

  std::vector<std::size_t> lengths_;
};

/// Makes each number a cell of both seats' payoffs.
Value with_opposites(const Value& rows) {
  Value table = Value::list();
  for (const Value& row : rows.items()) {
    if (!row.is_list() || !std::ranges::all_of(row.items(), &Value::is_number)) {
      throw Refusal(
          "with zero_sum, give a list of rows in which each cell is one number, as in "
          "[[1, -1], [-1, 1]]; for cells of every player's payoff, leave zero_sum out");
    }
    Value cells = Value::list();
    for (const Value& cell : row.items()) cells.push(Value::list({cell, -cell.as_ratio()}));
    table.push(std::move(cells));
  }
  return table;
}

PayoffTable read_table_file(const Params& params, const InputFile& file, bool is_zero_sum) {
  const auto lowered = [](std::string text) {
    for (char& letter : text) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
    return text;
  };
  const std::string name = lowered(file.name);
  if (name.ends_with(".xlsx") || name.ends_with(".xls") || name.ends_with(".ods"))
    throw Refusal(file.name + " is a spreadsheet's own format; save it as CSV");
  const std::size_t start = std::min(file.content.find_first_not_of(" \t\n"), file.content.size());
  const bool is_csv = name.ends_with(".csv") || name.ends_with(".tsv") || name.ends_with(".txt");
  if (is_csv && lowered(file.content.substr(start, 3)) != "nfg")
    return read_csv_table(params, file, is_zero_sum);
  if (is_zero_sum) throw Refusal("a Gambit file has every player's payoffs; leave zero_sum out");
  return gambit::read_nfg(file);
}

void name_moves(const Value& names, PayoffTable& table) {
  const bool by_seat = names.at(0).is_list();
  if (by_seat && names.size() != table.moves.size()) {
    throw Refusal(concat("give one list of names for all players, or one for each of the ",
                         table.moves.size(), ", not ", names.size()));
  }
  for (std::size_t seat = 0; seat < table.moves.size(); ++seat) {
    const Value& own = by_seat ? names.at(seat) : names;
    std::vector<std::string>& moves = table.moves[seat];
    if (own.size() != moves.size()) {
      throw Refusal(concat("seat ", seat, " has ", counted(std::ssize(moves), "move"), ", but ",
                           counted(std::ssize(own.items()), "name"),
                           by_seat ? "" : "; give a list for each seat"));
    }
    std::set<std::string> taken;
    for (std::size_t i = 0; i < moves.size(); ++i) {
      moves[i] = own.at(i).as_text();
      if (moves[i].empty())
        throw Refusal(
            concat("seat ", seat, " has a move with an empty name; name it, or leave moves out"));
      if (!taken.insert(moves[i]).second) {
        throw Refusal(
            concat("seat ", seat, " has two moves called \"", moves[i], "\"; rename one"));
      }
    }
  }
}

void check_size(const PayoffTable& table, const std::string& file) {
  const auto has_too_many = [](const auto& moves) { return moves.size() > most_moves; };
  if (table.moves.size() > most_players || std::ranges::any_of(table.moves, has_too_many)) {
    throw Refusal(concat(file, " is too large: a matrix has at most ", most_players,
                         " players, with at most ", grouped(most_moves),
                         " moves each; the game formula needs no table"));
  }
}

}  // namespace

PayoffTable read_table(Params& params) {
  const Value payoffs = params.value(
      "payoffs", nested_numbers(), {},
      concat("A row for each move of seat 0, with a cell of both payoffs for each of seat 1, ",
             example, "; each further player adds a level"));
  const Shape name_list = Shape::list(Shape::text(), list_length);
  const Value names =
      params.value("moves", Shape::either({name_list, Shape::list(name_list, {1, most_players})}),
                   {}, "The moves' names: one list for all seats, or one for each");
  const std::optional<InputFile> file =
      params.file("file", "A .csv file or a Gambit .nfg file, in place of payoffs");
  const bool is_zero_sum = params.flag(
      "zero_sum", false, "Each cell is one number, which seat 0 gains and seat 1 loses");

  PayoffTable table;
  if (params.ok() && payoffs.is_null() == !file) {
    params.reject("", concat("matrix needs either a file or payoffs, ", example));
  }
  if (file) {
    params.attempt("file", [&] {
      table = read_table_file(params, *file, is_zero_sum);
      check_size(table, file->name);
    });
  } else {
    params.attempt("payoffs", [&] {
      table = TypedTable(is_zero_sum ? with_opposites(payoffs) : payoffs).table;
    });
  }
  if (!names.is_null()) params.attempt("moves", [&] { name_moves(names, table); });
  return table;
}

PayoffTable read_dilemma(Params& params) {
  const Ratio reward = params.number("reward", 3, payoff_range, "For each, if both cooperate");
  const Ratio sucker = params.number("sucker", 0, payoff_range, "For cooperating with a defector");
  const Ratio temptation = params.number("temptation", 5, payoff_range, "For defecting alone");
  const Ratio punishment = params.number("punishment", 1, payoff_range, "For each, if both defect");
  const std::vector<std::string> moves{"cooperate", "defect"};
  return {{moves, moves},
          {reward, reward, temptation, sucker, sucker, temptation, punishment, punishment}};
}

bool is_dilemma(const PayoffTable& table) {
  if (table.moves.size() != 2 || table.moves[0].size() != 2 || table.moves[1].size() != 2)
    return false;
  // Temptation, reward, punishment and the sucker's payoff, for each seat.
  const std::vector<Ratio>& p = table.payoffs;
  return p[2] > p[0] && p[0] > p[6] && p[6] > p[4] && p[5] > p[1] && p[1] > p[7] && p[7] > p[3];
}

}  // namespace agon::matrix
