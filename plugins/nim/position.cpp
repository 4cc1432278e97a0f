#include "position.hpp"

#include <bit>
#include <functional>

#include "nim.hpp"
#include "partitions.hpp"
#include "theory.hpp"

namespace agon::nim {
namespace {

constexpr std::size_t most_safe_positions = 100;
constexpr std::size_t most_moves_in_a_sentence = 5;

/// "1-4-5"
template <class Rows>
std::string position_name(const Rows& rows) {
  std::vector<std::string> numbers;
  for (const int coins : rows) numbers.push_back(concat(coins));
  return numbers.empty() ? "empty" : joined(numbers, "-");
}

std::vector<std::string> winning_moves(const View& position, const Theory& theory) {
  MoveBuffer moves(position.coins_left);
  Nim::moves(position, position.mover, moves);
  const auto wins = theory.winning_test(position);
  std::vector<std::string> names;
  for (const Move move : moves) {
    if (wins(move)) names.push_back(name_of(move));
  }
  return names;
}

std::string verdict(const View& position, bool mover_wins, const std::vector<std::string>& moves) {
  if (position.coins_left == 0) return mover_wins ? "the mover has won." : "the mover has lost.";
  if (!mover_wins) return "the mover loses against best play, whatever the move.";
  if (moves.size() <= most_moves_in_a_sentence) {
    return concat("the mover wins: ", listed(moves, "or"), ".");
  }
  return concat("the mover wins in ", moves.size(), " ways, such as ", moves.front(), ".");
}

std::string binary_columns(const View& position, const Theory& theory) {
  const auto longest = static_cast<unsigned>(Theory::Extent::of(position).longest_row);
  const int bits = std::max<int>(std::bit_width(longest), 1);
  const auto line = [&](std::string label, const Value& number, const auto& digit_of) {
    label.resize(8, ' ');
    label += right_aligned(number, 4) + "  ";
    for (int bit = bits - 1; bit >= 0; --bit) label += right_aligned(digit_of(bit), 4);
    return label + "\n";
  };
  const auto digits = [](int value) { return [value](int bit) { return value >> bit & 1; }; };

  std::string lines = line("", "", [](int bit) { return 1 << bit; });
  const std::string rule = std::string(lines.size() - 1, '-') + "\n";
  lines += rule;
  for (int row = 0; row < position.row_count; ++row) {
    const int value = theory.grundy_value(position.coins[row]);
    lines += line(concat("row ", row + 1), value, digits(value));
  }
  const int sum = theory.nim_sum(position.rows());
  return lines + rule + line("nim-sum", sum, digits(sum));
}

void explain_variant(const View& position, Findings& findings) {
  const Variant variant = position.variant;
  if (variant.max_take < Theory::Extent::of(position).longest_row) {
    findings.note(concat("With at most ", variant.max_take,
                         " taken in a move, a row counts as its ", "remainder on division by ",
                         variant.max_take + 1, "."));
  }
  findings.note(concat(
      "A digit of the nim-sum is 1 where its column has an odd number of ones. A position is safe "
      "to leave to the other player if its nim-sum is 0",
      variant.misere ? "; but in misère play, once no row counts for more than 1, it must be 1."
                     : "."));
}

Table safe_positions(const View& position, const Theory& theory) {
  Table table{.name = "safe",
              .title = "The safe positions that play can reach, rows in any order",
              .columns = {"position", "coins"}};
  Partition limits(position.rows().begin(), position.rows().end());
  std::sort(limits.begin(), limits.end(), std::greater());
  const auto note_if_safe = [&](const Partition& rows, int coins) {
    if (!theory.is_safe(rows)) return true;
    if (table.rows.size() == most_safe_positions) return false;
    table.rows.push_back({position_name(Partition(rows.rbegin(), rows.rend())), coins});
    return true;
  };
  Partition scratch;
  for (int coins = 0; coins < position.coins_left; ++coins) {
    if (!visit_partitions(coins, limits, scratch,
                          [&](auto& rows) { return note_if_safe(rows, coins); })) {
      table.title += concat(": the smallest ", most_safe_positions);
      break;
    }
  }
  return table;
}

}  // namespace

PositionAnalyzer::PositionAnalyzer(Params& params) : position_(read_position(params)) {}

void PositionAnalyzer::run(Lab&, Findings& findings) const {
  const Theory theory(position_.variant, Theory::Extent::of(position_));
  const int nim_sum = theory.nim_sum(position_.rows());
  const bool mover_wins = !theory.is_safe(position_.rows());
  const std::vector<std::string> moves = winning_moves(position_, theory);

  findings.conclude(concat(position_name(position_.rows()), " has nim-sum ", nim_sum, ", and ",
                           position_.variant.misere ? "in misère play " : "",
                           verdict(position_, mover_wins, moves)));
  findings.value("nim_sum", nim_sum, "The rows added in binary without carrying");
  findings.value("mover_wins", mover_wins, "Whether the player to move wins against best play");
  findings.value("winning_moves", moves, "The moves that leave a safe position");
  findings.working("The sum in binary columns", binary_columns(position_, theory));
  explain_variant(position_, findings);
  findings.table(safe_positions(position_, theory));
}

}  // namespace agon::nim
