// What an analyzer's author writes, and what it hands back.
//
//   static constexpr auto name = "bluff.odds", about = "The question in words.";
//   explicit Analyzer(Params&);               optional
//   void prepare(Lab&);                       optional: quick checks before anything is played
//   void run(Lab&, Findings&) const;
//   std::vector<std::string> gives() const;   optional: every path that `expect` may name, such as
//                                       "count" or "moves.*.value"; * is any number of steps
//
// `prepare` and `run` may throw Refusal. In a sweep, that leaves the cell undefined.
#pragma once

#include <agon/tally.hpp>
#include <agon/value.hpp>
#include <deque>
#include <memory>
#include <string>
#include <vector>

namespace agon {

struct Figure;

struct Table {
  /// A cell that stands out, in colour and without; `legend[kind]` says why.
  struct Mark {
    int row = 0;
    int column = 0;
    int kind = 0;
  };

  std::string name;  ///< Its key in results.json and part of its CSV file's name.
  std::string title{};
  std::vector<std::string> columns{};
  std::vector<std::vector<Value>> rows{};  ///< A null cell is undefined.
  std::vector<Mark> marks{};
  std::vector<std::string> legend{};  ///< Up to three kinds of mark.
  bool compact = false;               ///< A dense grid, set small so that it prints on one page.
  bool folded = false;                ///< Only a chart's data, which the report tucks away.

  /// The index of a column, or -1.
  int column(std::string_view column_name) const;
};

/// The host draws it from the columns of a table. Where columns `Y_low` and `Y_high` stand beside
/// a column `Y`, they are drawn as its interval.
struct Chart {
  enum class Kind : std::uint8_t { line, bars, area, heat_map, figure };

  Kind kind = Kind::line;
  std::string title{};
  std::string table{};
  std::string x{};
  std::vector<std::string> y{};     ///< A series each. For a heat map, the one vertical column.
  std::string value{};              ///< Heat map: the column that colours a cell.
  std::string split{};              ///< A column whose values split the rows into series.
  std::vector<std::string> dots{};  ///< Series drawn as dots alone, such as simulated values.
  std::string reference{};          ///< A column drawn as a dashed curve.
  std::string regions{};            ///< Heat map: a text column; its regions are outlined.
  std::string path{};               ///< Heat map: a table with the same x and y, drawn as a path.
  std::string x_label{};            ///< By default, the column's name.
  std::string y_label{};
  bool log_x = false;
  bool log_y = false;
  /// Set by `Findings::figure`. Then `table` is only its name, and no columns are drawn.
  std::shared_ptr<const Figure> figure{};
};

class Findings {
 public:
  /// The parts that follow the values in a report, in the order they were added.
  struct Block {
    enum class Kind : std::uint8_t { note, working, table, chart };
    Kind kind = Kind::note;
    std::string title{};
    std::string text{};
    std::size_t index = 0;  ///< Into `tables` or `charts`.
  };

  /// The answer in a sentence or two, which the report shows first.
  void conclude(std::string sentence) { conclusion = std::move(sentence); }
  /// Integers, `Ratio`s and `Exact`s, and lists and maps of them, are reported as exact too.
  void value(std::string_view name, Value content, std::string help = {});
  /// Adds `name`, `name_low` and `name_high`.
  void estimate(std::string_view name, const Estimate& estimate, std::string help = {});
  void estimates(std::string_view name, const std::vector<Estimate>& list, std::string help = {});
  void note(std::string text);
  /// Lines shown as typed, in a fixed-width font.
  void working(std::string title, std::string lines);
  /// The reference stays valid, so rows can be added to it.
  Table& table(Table content);
  void chart(Chart content);
  /// A drawing of your own: see figure.hpp.
  void figure(Figure content);

  /// Null if there is none of that name.
  const Table* find_table(std::string_view name) const;

  std::string conclusion;
  Value values = Value::map();
  Value value_help = Value::map();
  std::deque<Table> tables;
  std::vector<Chart> charts;
  std::vector<Block> blocks;
};

}  // namespace agon
