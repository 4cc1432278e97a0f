// A CSV file that can be written back with only some of its cells changed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace agon::course {

inline constexpr std::size_t most_sheet_bytes = 50'000'000;

class Sheet {
 public:
  struct Cell {
    std::string text;      ///< Without quotes and the spaces around it.
    std::string as_typed;  ///< What is written back.
  };
  struct Row {
    int line = 0;
    std::vector<Cell> cells;

    /// Empty for a column that is negative or past the row's end.
    std::string_view text(int column) const;
  };

  /// Finds the encoding and the separator, and leaves out empty rows. Throws BadInput.
  Sheet(std::string_view bytes, const std::string& file);

  void set(std::size_t row, int column, std::string_view text);
  /// In the encoding, and with the separator and line ends, that it came with.
  std::string bytes() const;

  std::vector<Row> rows;

 private:
  void read_rows(std::string_view text, const std::string& file);

  const char* encoding_;
  bool has_byte_order_mark_;
  bool has_carriage_returns_;
  char separator_ = ',';
};

}  // namespace agon::course
