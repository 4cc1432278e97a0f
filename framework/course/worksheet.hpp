// Moodle's grading worksheet, or Canvas's gradebook.
#pragma once

#include <optional>

#include "course/sheet.hpp"

namespace agon::course {

struct Participant {
  std::string name;
  std::string id;
  std::string group;
  bool is_late = false;
  std::optional<double> highest_grade;
  std::size_t row = 0;
  std::string grade{};  ///< As the worksheet came.

  /// A grade that is a word, such as Canvas's EX, is the lecturer's decision and stays.
  bool is_excused() const;
};

/// The headers of the columns to fill, where the worksheet does not make them plain.
struct ColumnNames {
  std::string grade;
  std::string comment;
};

class Worksheet {
 public:
  /// `file` is for messages. Throws BadInput.
  Worksheet(std::string_view bytes, const std::string& file, const ColumnNames& columns);

  const std::vector<Participant>& participants() const { return participants_; }
  /// A comment that is already there stays, in front of this one, unless an earlier run wrote it.
  void fill(const Participant& participant, double grade, std::string_view comment);
  std::string bytes() const { return sheet_.bytes(); }

 private:
  void read_moodle(const ColumnNames& columns);
  void read_canvas(const ColumnNames& columns);
  int column_called(std::initializer_list<std::string_view> names) const;
  int chosen_column(const std::string& name) const;
  void add(Participant participant);
  [[noreturn]] void refuse(std::size_t row, const std::string& cause) const;

  std::string file_;
  Sheet sheet_;
  std::vector<Participant> participants_;
  int grade_column_ = -1;
  int comment_column_ = -1;
  bool has_decimal_comma_ = false;
};

/// "7.5", to two places at most.
std::string points_text(double points);

}  // namespace agon::course
