#include "csv_table.hpp"

#include <agon/payoffs.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <set>

namespace agon::matrix {
namespace {

struct CsvCell {
  std::string text;
  std::optional<std::pair<Ratio, Ratio>> payoffs{};
  std::string complaint{};  ///< Why it has none, if it looks like a number.
};

struct CsvLine {
  int number = 0;
  std::vector<CsvCell> cells{};  ///< Up to the last that is filled.
  std::ptrdiff_t payoffs = 0;
  std::ptrdiff_t filled = 0;

  const CsvCell& at(std::size_t column) const {
    static const CsvCell blank;
    return column < cells.size() ? cells[column] : blank;
  }
};

class CsvTable {
 public:
  CsvTable(const Params& params, const InputFile& file, bool is_zero_sum, char separator)
      : params_(params), file_(file), is_zero_sum_(is_zero_sum) {
    for (const CsvRow& row : params.csv_rows(file, separator)) {
      CsvLine& line = lines_.emplace_back(CsvLine{row.line});
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        std::string text = row.cells[i];
        // A pair in brackets needs no quotes to be one cell.
        if (text.starts_with('(') && text.find(')') == text.npos && i + 1 < row.cells.size() &&
            row.cells[i + 1].ends_with(')')) {
          text += separator + row.cells[++i];
        }
        line.filled += text.empty() ? 0 : 1;
        line.payoffs += line.cells.emplace_back(cell_from(std::move(text))).payoffs ? 1 : 0;
      }
      while (line.cells.back().text.empty()) line.cells.pop_back();
      payoffs_found += line.payoffs;
    }
  }

  PayoffTable table() {
    find_body();
    PayoffTable table{{row_names(), column_names()}, {}};
    for (std::size_t column = left_; column < right_; ++column) {
      for (std::size_t row = top_; row < bottom_; ++row) {
        const auto [first, second] = payoffs_at(lines_[row], column);
        table.payoffs.insert(table.payoffs.end(), {first, second});
      }
    }
    return table;
  }

  std::ptrdiff_t payoffs_found = 0;

 private:
  CsvCell cell_from(std::string text) const {
    CsvCell cell{std::move(text)};
    try {
      if (!is_zero_sum_) {
        cell.payoffs = pair_in(cell.text);
      } else if (const std::optional<Ratio> number = params_.typed_number(cell.text)) {
        cell.payoffs = {*number, -*number};
      }
    } catch (const Refusal& refusal) {
      cell.complaint = refusal.what();
    }
    return cell;
  }

  std::optional<std::pair<Ratio, Ratio>> pair_in(std::string_view text) const {
    if ((text.starts_with('(') && text.ends_with(')')) ||
        (text.starts_with('[') && text.ends_with(']'))) {
      text = text.substr(1, text.size() - 2);
    }
    for (const std::string_view between : {";", "|", ", ", ",", " "}) {
      const std::size_t at = text.find(between);
      if (at == text.npos) continue;
      const std::string_view rest = text.substr(at + between.size());
      const bool may_be_thousands = between.size() == 1 && rest.size() > 1 && rest[0] == '0' &&
                                    rest[1] >= '0' && rest[1] <= '9';
      if (may_be_thousands || rest.find(between) != rest.npos) return std::nullopt;
      const std::optional<Ratio> first = params_.typed_number(text.substr(0, at));
      const std::optional<Ratio> second = params_.typed_number(rest);
      if (first && second) return std::pair(*first, *second);
    }
    return std::nullopt;
  }

  [[noreturn]] void refuse(const CsvLine& line, std::string_view why) const {
    throw Refusal(concat(file_.name, ":", line.number, ": ", why));
  }

  static std::size_t first_filled(const CsvLine& line) {
    return std::ranges::find_if(line.cells,
                                [](const CsvCell& cell) { return !cell.text.empty(); }) -
           line.cells.begin();
  }

  /// A line with no payoff in it, such as a title, is no part of the table. Any other is, so that
  /// a damaged row is refused rather than left out.
  void find_body() {
    const auto looks_numeric = [](const CsvLine& line) {
      return line.payoffs > 0 || std::ranges::any_of(line.cells, [](const CsvCell& cell) {
               return !cell.complaint.empty();
             });
    };
    top_ = std::ranges::find_if(lines_, looks_numeric) - lines_.begin();
    bottom_ = lines_.size();
    const auto is_note = [](const CsvLine& line) {
      return line.filled == 1 && line.payoffs == 0 &&
             line.cells.back().text.find_first_of(" :#") != std::string::npos;
    };
    while (is_note(lines_[bottom_ - 1]) && bottom_ > top_ + 1) --bottom_;
    has_row_names_ = top_ + 1 < bottom_ && is_numbered_header();
    if (has_row_names_) {
      header_ = &lines_[top_++];
    } else if (top_ > 0 && (lines_[top_ - 1].filled > 1 || first_filled(lines_[top_ - 1]) > 0)) {
      header_ = &lines_[top_ - 1];
    }
    const CsvLine& first = lines_[top_];
    left_ = first_filled(first);
    for (std::size_t row = top_; row < bottom_; ++row) {
      left_ = std::min(left_, first_filled(lines_[row]));
      right_ = std::max(right_, lines_[row].cells.size());
    }
    const bool are_all_words =
        std::none_of(lines_.data() + top_, lines_.data() + bottom_,
                     [&](const CsvLine& line) { return is_numeric(line.at(left_)); });
    has_row_names_ |= are_all_words || (header_ != nullptr && is_corner(header_->at(left_).text));
    // R leaves the corner out.
    if (header_ != nullptr && has_row_names_ && header_->cells.size() + 1 == right_ &&
        !header_->at(left_).text.empty()) {
      header_shift_ = 1;
    }
    if (has_row_names_) ++left_;
    if (header_ != nullptr) right_ = std::max(right_, header_->cells.size() + header_shift_);
    if (left_ >= right_)
      refuse(first, "no payoffs follow the name of this row; fill it in, or remove it");
    refuse_doubtful_names();
  }

  static bool is_numeric(const CsvCell& cell) { return cell.payoffs || !cell.complaint.empty(); }

  static bool is_corner(std::string_view text) {
    return text.empty() || text.find_first_of("\\/") != text.npos;
  }

  /// Whether the first line with numbers in it names moves. Under a word in the corner, only the
  /// same numbers down the side tell that from a damaged row.
  bool is_numbered_header() const {
    const CsvLine& line = lines_[top_];
    const std::size_t edge = first_filled(lines_[top_ + 1]);
    if (is_numeric(line.at(edge))) return false;
    const auto names_it = [&](const CsvCell& name, const CsvLine& row) {
      return name.text == row.at(edge).text;
    };
    // A row may be called in/out. Pairs of payoffs beside it, or names above it, show that.
    const std::string& corner = line.at(edge).text;
    const bool is_surely_row = corner.find('/') != std::string::npos &&
                               (!is_zero_sum_ || (top_ > 0 && lines_[top_ - 1].filled > 1));
    return (is_corner(corner) && !is_surely_row) ||
           std::equal(line.cells.begin() + edge + 1, line.cells.end(), lines_.begin() + top_ + 1,
                      lines_.begin() + bottom_, names_it);
  }

  /// Numbers that count up may as well be names as payoffs.
  void refuse_doubtful_names() const {
    const auto counts_up = [&](std::size_t count, int from, auto cell_at) {
      for (std::size_t i = 0; i < count; ++i) {
        if (cell_at(i).text != concat(from + static_cast<int>(i))) return false;
      }
      return count >= 3;
    };
    const auto across = [&](std::size_t i) { return lines_[top_].at(left_ + i); };
    const auto down = [&](std::size_t i) { return lines_[top_ + i].at(left_); };
    const std::size_t columns = right_ - left_;
    const std::size_t rows = bottom_ - top_;
    if ((header_ == nullptr && rows != columns &&
         (counts_up(columns, 0, across) || (has_row_names_ && counts_up(columns, 1, across)))) ||
        (header_ != nullptr && !has_row_names_ && rows != columns &&
         (counts_up(rows, 0, down) || counts_up(rows, 1, down)))) {
      refuse(lines_[top_],
             "these numbers may be payoffs or the names of moves; put names above the payoffs and "
             "to their left, and leave the corner between them empty");
    }
    const std::string& last = lines_[bottom_ - 1].at(left_ - (has_row_names_ ? 1 : 0)).text;
    for (const std::string_view total : {"Total", "TOTAL", "total", "Sum", "SUM"}) {
      if (last == total)
        refuse(lines_[bottom_ - 1], "this row looks like a total; remove or rename it");
    }
  }

  std::pair<Ratio, Ratio> payoffs_at(const CsvLine& line, std::size_t column) const {
    const CsvCell& cell = line.at(column);
    const std::string place = cell.payoffs ? "" : concat("column ", column + 1);
    if (!cell.complaint.empty()) refuse(line, concat(place, ": ", cell.complaint));
    if (!cell.payoffs) {
      refuse(line, concat(place, cell.text.empty() ? " is empty" : " has \"" + cell.text + "\"",
                          is_zero_sum_ ? "; with zero_sum, each cell is one number"
                                       : "; each cell is both payoffs, such as \"3, 2\""));
    }
    const auto [least, most] = std::minmax(cell.payoffs->first, cell.payoffs->second);
    if (least < -payoff_limit || most > payoff_limit)
      refuse(line, concat(cell.text, " is past the limit of ", grouped(payoff_limit),
                          "; use a larger unit"));
    return *cell.payoffs;
  }

  std::string checked_name(const CsvLine& line, std::size_t column,
                           std::set<std::string>& taken) const {
    const std::string& name = line.at(column).text;
    if (name.empty()) refuse(line, concat("column ", column + 1, " is empty; name the move there"));
    if (!taken.insert(name).second)
      refuse(line, concat("two moves are called \"", name, "\"; rename one"));
    return name;
  }

  std::vector<std::string> row_names() const {
    std::vector<std::string> names = gambit::numbered_moves(bottom_ - top_);
    std::set<std::string> taken;
    for (std::size_t i = 0; has_row_names_ && i < names.size(); ++i)
      names[i] = checked_name(lines_[top_ + i], left_ - 1, taken);
    return names;
  }

  std::vector<std::string> column_names() const {
    std::vector<std::string> names = gambit::numbered_moves(right_ - left_);
    std::set<std::string> taken;
    for (std::size_t i = 0; header_ != nullptr && i < names.size(); ++i)
      names[i] = checked_name(*header_, left_ + i - header_shift_, taken);
    return names;
  }

  const Params& params_;
  const InputFile& file_;
  bool is_zero_sum_;
  std::vector<CsvLine> lines_;
  const CsvLine* header_ = nullptr;
  std::size_t header_shift_ = 0;
  bool has_row_names_ = false;
  /// The payoffs' lines and columns, each end excluded.
  std::size_t top_ = 0;
  std::size_t bottom_ = 0;
  std::size_t left_ = 0;
  std::size_t right_ = 0;
};

/// The separator is the one with which most cells are payoffs.
std::optional<CsvTable> best_reading(const Params& params, const InputFile& file,
                                     bool is_zero_sum) {
  std::optional<CsvTable> best;
  std::exception_ptr failure;
  for (const char separator : {'\t', ';', ',', '|', ' '}) {
    if (separator != ',' && file.content.find(separator) == std::string::npos) continue;
    try {
      CsvTable table(params, file, is_zero_sum, separator);
      if (table.payoffs_found > (best ? best->payoffs_found : 0)) best.emplace(std::move(table));
    } catch (const Refusal&) {
      failure = std::current_exception();
    }
  }
  if (!best && failure) std::rethrow_exception(failure);
  return best;
}

}  // namespace

PayoffTable read_csv_table(const Params& params, const InputFile& file, bool is_zero_sum) {
  if (std::optional<CsvTable> reading = best_reading(params, file, is_zero_sum)) {
    PayoffTable table = reading->table();
    // Two columns of single numbers would pass for one of pairs.
    if (is_zero_sum || table.moves[1].size() > 1) return table;
  }
  throw Refusal(concat(file.name,
                       is_zero_sum ? " has no cell that is one number; for cells of both "
                                     "payoffs, such as \"3, 2\", leave zero_sum out"
                                   : " needs columns of cells with both payoffs, such as \"3, 2\"; "
                                     "if a cell is what seat 1 pays seat 0, add "
                                     "zero_sum: true"));
}

}  // namespace agon::matrix
