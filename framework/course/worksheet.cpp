#include "course/worksheet.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "input/problems.hpp"
#include "input/scalars.hpp"
#include "report/markup.hpp"

namespace agon::course {
namespace {

constexpr std::size_t most_participants = 20'000;
// These let a later run find its own comment again.
constexpr std::string_view comment_opening = "Tournament: ";
constexpr std::string_view comment_closing = "See the feedback file.";
constexpr const char* digits = "0123456789";

/// The 123 of "Participant 123" or "Teilnehmer/in123"; empty if the cell is not of that form.
std::string_view moodle_id(std::string_view cell) {
  const auto start = cell.find_first_of(digits);
  if (start == 0 || start == cell.npos || cell.find_first_not_of(digits, start) != cell.npos)
    return {};
  return cell.substr(start);
}

/// Canvas heads an assignment's column "Its name (123)".
bool is_assignment(std::string_view header) {
  const auto open = header.rfind('(');
  return open != header.npos && header.ends_with(')') && open + 2 < header.size() &&
         header.find_first_not_of(digits, open + 1) == header.size() - 1;
}

std::optional<double> number_in(std::string_view cell) {
  const auto number = input::parse_number(cell).value;
  return number ? std::optional(number->to_double()) : std::nullopt;
}

int find_column(const Sheet::Row& row, std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    for (int column = 0; column < std::ssize(row.cells); ++column) {
      if (same_name(row.text(column), name)) return column;
    }
  }
  return -1;
}

bool is_canvas_header(const Sheet::Row& row) {
  return find_column(row, {"Student", "LastName"}) >= 0 && find_column(row, {"ID"}) >= 0;
}

bool is_moodle_header(const Sheet::Row& row) {
  return find_column(row, {"Identifier", "ID"}) >= 0 &&
         find_column(row, {"Grade", "Bewertung"}) >= 0;
}

/// Where Moodle's ids stand in a participant's row, or -1.
int moodle_id_column(const Sheet::Row& row) {
  const auto first =
      std::ranges::find_if(row.cells, [](const auto& cell) { return !cell.text.empty(); });
  const bool has_more =
      std::any_of(first + 1, row.cells.end(), [](const auto& cell) { return !cell.text.empty(); });
  return has_more && !moodle_id(first->text).empty() ? static_cast<int>(first - row.cells.begin())
                                                     : -1;
}

}  // namespace

bool Participant::is_excused() const { return !grade.empty() && !number_in(grade); }

std::string points_text(double points) {
  std::string text = decimal(points, 2);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

Worksheet::Worksheet(std::string_view bytes, const std::string& file, const ColumnNames& columns)
    : file_(file), sheet_(bytes, file) {
  std::vector<Sheet::Row>& rows = sheet_.rows;
  auto header = std::ranges::find_if(rows, is_canvas_header);
  const bool is_canvas = header != rows.end();
  if (!is_canvas) header = std::ranges::find_if(rows, is_moodle_header);
  if (header == rows.end()) {
    // In another language, the header is the row above the first participant.
    header = std::adjacent_find(rows.begin(), rows.end(), [](const auto& above, const auto& row) {
      return moodle_id_column(above) < 0 && above.cells.size() > 2 && moodle_id_column(row) >= 0;
    });
  }
  if (header == rows.end()) {
    refuse(0,
           "this is neither a Moodle grading worksheet, whose rows start like \"Participant 123\", "
           "nor a Canvas gradebook, with the columns Student and ID");
  }
  // Both platforms take the first line for the header, so a title above it must go.
  rows.erase(rows.begin(), header);
  if (is_canvas) {
    read_canvas(columns);
  } else {
    read_moodle(columns);
  }
  if (participants_.empty())
    refuse(0, "no row is a student's, such as \"Participant 123\"; download it again");
}

void Worksheet::refuse(std::size_t row, const std::string& cause) const {
  throw input::BadInput(
      concat(file_, ":", row < sheet_.rows.size() ? sheet_.rows[row].line : 1, ":1: ", cause));
}

int Worksheet::column_called(std::initializer_list<std::string_view> names) const {
  return find_column(sheet_.rows.front(), names);
}

int Worksheet::chosen_column(const std::string& name) const {
  std::vector<std::string> headers;
  for (const Sheet::Cell& cell : sheet_.rows.front().cells) {
    const std::string_view header = cell.text;
    if (same_name(header, name) ||
        (is_assignment(header) && same_name(header.substr(0, header.rfind('(')), name))) {
      return static_cast<int>(headers.size());
    }
    headers.push_back(cell.text);
  }
  refuse(0, concat("there is no column \"", name, "\"", suggestion(name, headers)));
}

void Worksheet::add(Participant participant) {
  if (participants_.size() == most_participants) {
    refuse(participant.row, concat("past the limit of ", grouped(most_participants), " students"));
  }
  const auto twin = std::ranges::find(participants_, participant.id, &Participant::id);
  if (twin != participants_.end()) {
    refuse(participant.row, concat("the id ", participant.id, " is repeated from line ",
                                   sheet_.rows[twin->row].line, "; keep one row"));
  }
  participant.grade = sheet_.rows[participant.row].text(grade_column_);
  if (participant.grade == "-") participant.grade.clear();
  participants_.push_back(std::move(participant));
}

void Worksheet::read_moodle(const ColumnNames& columns) {
  grade_column_ =
      columns.grade.empty() ? column_called({"Grade", "Bewertung"}) : chosen_column(columns.grade);
  if (grade_column_ < 0) {
    refuse(0,
           "no column is called Grade or Bewertung; give its header as \"column\" under grading");
  }
  comment_column_ = columns.comment.empty()
                        ? column_called({"Feedback comments", "Feedback als Kommentar"})
                        : chosen_column(columns.comment);
  int id_column = column_called({"Identifier", "ID"});
  if (id_column < 0) id_column = moodle_id_column(sheet_.rows.at(1));
  const int name_column = column_called({"Full name", "Vollständiger Name", "VOLLSTÄNDIGER NAME"});
  const int group_column = column_called({"Group", "Gruppe"});
  const int status_column = column_called({"Status"});
  const int highest_column = column_called({"Maximum Grade", "Bestwertung"});
  if (column_called({"Scale", "Skala", "Bewertungsskala"}) >= 0) {
    refuse(0,
           "this assignment is graded by a scale; set its grade type to points and download the "
           "worksheet again");
  }
  has_decimal_comma_ = same_name(sheet_.rows.front().text(grade_column_), "Bewertung");
  for (std::size_t i = 1; i < sheet_.rows.size(); ++i) {
    const Sheet::Row& row = sheet_.rows[i];
    const std::string_view id = moodle_id(row.text(id_column));
    if (id.empty()) continue;
    const auto highest = number_in(row.text(highest_column));
    // Moodle puts the maximum beside the grade, which shows how any language writes decimals.
    const std::string_view beside =
        row.text(highest_column >= 0 ? highest_column : grade_column_ + 1);
    if (number_in(beside) && beside.find(',') != std::string_view::npos) has_decimal_comma_ = true;
    const std::string status = lower_case(row.text(status_column));
    const bool is_late = status.find(" late") != status.npos || status.find("spät") != status.npos;
    add({std::string(row.text(name_column)), std::string(id), std::string(row.text(group_column)),
         is_late, highest, i});
  }
}

void Worksheet::read_canvas(const ColumnNames& columns) {
  const int id_column = column_called({"ID"});
  const int name_column = column_called({"Student", "LastName"});
  std::vector<std::string> assignments;
  for (const Sheet::Cell& cell : sheet_.rows.front().cells) {
    if (is_assignment(cell.text)) assignments.push_back(cell.text);
  }
  if (columns.grade.empty() && assignments.size() != 1) {
    refuse(0,
           assignments.empty()
               ? "no column is an assignment's; give the header to fill as \"column\" under grading"
               : concat("it is unclear which assignment to fill; give one of ",
                        listed(assignments, "or"), " as \"column\" under grading"));
  }
  grade_column_ = chosen_column(columns.grade.empty() ? assignments.front() : columns.grade);
  std::optional<double> highest;
  for (std::size_t i = 1; i < sheet_.rows.size(); ++i) {
    const Sheet::Row& row = sheet_.rows[i];
    if (row.text(id_column).empty()) {
      if (!number_in(row.text(grade_column_))) continue;
      highest = number_in(row.text(grade_column_));
      has_decimal_comma_ = row.text(grade_column_).find(',') != std::string_view::npos;
    } else {
      const std::string_view first_name = row.text(column_called({"FirstName"}));
      add({concat(row.text(name_column), first_name.empty() ? "" : ", ", first_name),
           std::string(row.text(id_column)), "", false, highest, i});
    }
  }
}

void Worksheet::fill(const Participant& participant, double grade, std::string_view comment) {
  if (participant.is_excused()) return;
  sheet_.set(participant.row, grade_column_,
             replace_all(points_text(grade), ".", has_decimal_comma_ ? "," : "."));
  if (comment_column_ < 0) return;
  std::string text(sheet_.rows[participant.row].text(comment_column_));
  const auto start = text.find(comment_opening);
  const auto end = text.find(comment_closing, start);
  if (end != std::string::npos) text.erase(start, end + comment_closing.size() - start);
  text = trimmed(text);
  // Moodle reads the comment as HTML.
  sheet_.set(participant.row, comment_column_,
             concat(text, text.empty() ? "" : " ", comment_opening,
                    report::Markup(comment).source(), comment_closing));
}

}  // namespace agon::course
