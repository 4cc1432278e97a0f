// A CSV file, kept so that it can be written back with only some of its cells changed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace agon::config {

class Sheet {
 public:
  struct Cell {
    std::string text;     ///< Trimmed and composed, with ordinary spaces.
    std::string content;  ///< What is written back.
    bool is_quoted = false;
  };
  struct Row {
    int line = 0;
    std::vector<Cell> cells;

    /// Empty for a column that is negative or past the row's end.
    std::string_view text(int column) const;
  };

  Sheet() = default;
  /// Leaves out empty rows. `file` is for messages. Throws BadInput, as all here do.
  Sheet(std::string_view text, char separator, std::string file);

  /// Keeps only the table below this header, and makes each of its rows as wide as the header.
  void crop_to(std::size_t header);
  void set(std::size_t row, int column, std::string_view text);
  void keep_columns(const std::vector<int>& columns);
  [[noreturn]] void refuse(std::size_t row, const std::string& cause) const;

  std::vector<Row> rows;

 private:
  [[noreturn]] void refuse_line(int line, const std::string& cause) const;
  void require_room(int line, std::size_t cells) const;

  std::string file_;
};

inline bool is_filled(const Sheet::Cell& cell) { return !cell.text.empty(); }

}  // namespace agon::config
