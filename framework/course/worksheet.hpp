// Moodle's grading worksheet, or Canvas's gradebook.
#pragma once

#include <map>
#include <optional>

#include "config/sheet.hpp"

namespace agon::course {

using config::Sheet;

// Limit (Grading): a worksheet: bytes
inline constexpr std::size_t most_sheet_bytes = 20'000'000;

struct Participant {
  std::string name;
  std::string id;
  std::string group;
  bool is_late = false;
  std::optional<double> highest_grade;
  std::size_t row = 0;
  std::string grade{};  ///< As the worksheet came.
  bool is_locked = false;
  /// Moodle's word for a participant, which is all the name they have under blind marking.
  std::string blind_name{};
  /// Where no header says which column is the group's, the cells that may name it.
  std::vector<std::string> possible_groups{};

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
  /// Why the platform might not take it back.
  const std::vector<std::string>& warnings() const { return warnings_; }
  /// The most that the platform takes for this row.
  double highest_grade_for(const Participant& participant) const;
  /// Why the platform would not take this grade for this row; empty if it would.
  std::string obstacle_to(const Participant& participant, double grade) const;
  /// A row with an obstacle stays as it is.
  /// A comment that is already there stays, in front of this one, unless an earlier run wrote it.
  void fill(const Participant& participant, double grade, std::string_view comment);
  /// As both platforms read an upload by default: UTF-8 with commas, the header first.
  std::string bytes() const;

 private:
  void find_table(std::string_view text, const std::string& file);
  void read_moodle(const ColumnNames& columns);
  void read_moodle_rows(bool is_english, bool is_german);
  int unlabelled_name_column(int id_column) const;
  void read_canvas(const ColumnNames& columns);
  void keep_only_the_assignment();
  int column_called(std::initializer_list<std::string_view> names) const;
  int chosen_column(std::string_view name) const;
  void expect_headers(std::string_view platform, std::initializer_list<std::string_view> names);
  void add(Participant participant);

  Sheet sheet_;
  std::string byte_order_mark_;
  std::string line_end_;
  std::vector<Participant> participants_;
  std::map<std::string, std::size_t> rows_by_id_;
  std::vector<std::string> warnings_;
  int grade_column_ = -1;
  int comment_column_ = -1;
  bool has_decimal_comma_ = false;
  bool takes_extra_credit_ = false;
};

/// "7.5", to two places at most.
std::string points_text(double points);

}  // namespace agon::course
