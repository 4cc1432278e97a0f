#include "course/worksheet.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <set>

#include "base/abridged.hpp"
#include "base/text.hpp"
#include "config/problems.hpp"
#include "config/scalars.hpp"
#include "course/moodle_words.hpp"
#include "entries/intake/names.hpp"
#include "report/csv.hpp"
#include "report/markup.hpp"

namespace agon::course {
namespace {

using config::is_filled;

// Limit (Grading): a worksheet: students
constexpr std::size_t most_participants = 20'000;
constexpr std::size_t most_name_bytes = 500;
// These let a later run find its own comment again.
constexpr std::string_view comment_opening = "Tournament: ";
constexpr std::string_view comment_closing = "See the feedback file.";
constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
constexpr const char* digits = "0123456789";

/// The 123 of "Participant 123" or "Teilnehmer/in123"; empty if the cell is not of that form.
std::string_view moodle_id(std::string_view cell) {
  const auto start = cell.find_first_of(digits);
  if (start == 0 || start == cell.npos || cell.find_first_not_of(digits, start) != cell.npos)
    return {};
  return cell.substr(start);
}

/// Canvas heads an assignment's column "Its name (123)", but a total's also "Final Score (2025)".
bool is_assignment(std::string_view header) {
  for (const char* when : {"Current ", "Final ", "Override "}) {
    for (const char* what : {"Score", "Points", "Grade"}) {
      if (header.find(concat(when, what)) != header.npos) return false;
    }
  }
  const auto open = header.rfind('(');
  return open != header.npos && header.ends_with(')') && open + 2 < header.size() &&
         header.find_first_not_of(digits, open + 1) == header.size() - 1;
}

/// For both platforms the last point or comma is the decimal one, so "7,500" is not ambiguous.
std::optional<double> number_in(std::string_view cell) {
  const auto last = std::min(cell.find_last_of(".,"), cell.size());
  std::string plain = replace_all(replace_all(cell.substr(0, last), ".", ""), ",", "");
  if (last < cell.size()) plain += concat(".", cell.substr(last + 1));
  const auto number = config::parse_number(plain).value;
  return number ? std::optional(number->to_double()) : std::nullopt;
}

/// ',' or '.', or 0 if the cell is no number with either.
char decimal_sign(std::string_view cell) {
  const auto last = cell.find_last_of(".,");
  return last != cell.npos && number_in(cell) ? cell[last] : '\0';
}

/// Moodle reads a comment as HTML. A spreadsheet that splits at semicolons must find no formula.
std::string comment_html(std::string_view comment) {
  const report::Markup escaped(comment);
  std::string html;
  bool may_start_cell = false;
  for (const char letter : escaped.source()) {
    const bool is_defused = may_start_cell && std::string_view("=+-@").find(letter) != html.npos;
    html += is_defused ? concat("&#", static_cast<int>(letter), ";") : std::string(1, letter);
    if (letter != ' ') may_start_cell = html.back() == ';' || letter == '\n' || letter == '\t';
  }
  return html;
}

std::string choice_of(std::vector<std::string> headers) {
  for (std::string& header : headers) header = shortened(header, 200);
  return listed(abridged(headers, 30), "or");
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
  const auto first = std::ranges::find_if(row.cells, is_filled);
  const bool has_more = std::any_of(first + 1, row.cells.end(), is_filled);
  return has_more && !moodle_id(first->text).empty() ? static_cast<int>(first - row.cells.begin())
                                                     : -1;
}

std::optional<std::size_t> header_among(const std::vector<Sheet::Row>& rows) {
  auto header = std::ranges::find_if(
      rows, [](const Sheet::Row& row) { return is_canvas_header(row) || is_moodle_header(row); });
  if (header == rows.end()) {
    // In another language, the header is the row above the first participant.
    header = std::adjacent_find(rows.begin(), rows.end(), [](const auto& above, const auto& row) {
      const auto headers = std::ranges::count_if(above.cells, is_filled);
      return headers > 2 && moodle_id_column(above) < 0 && moodle_id_column(row) >= 0;
    });
  }
  if (header == rows.end()) return std::nullopt;
  return static_cast<std::size_t>(header - rows.begin());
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
    : line_end_(bytes.find('\r') != bytes.npos ? "\r\n" : "\n") {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
    throw config::BadInput(file + ":1:1: this is a spreadsheet's own format; save it as CSV");
  }
  const std::string text = decode_text(bytes);
  if (const std::size_t at = text.find('\0'); at != text.npos) {
    throw config::BadInput(concat(file, ":", 1 + std::ranges::count(text.substr(0, at), '\n'),
                                  ":1: this line has a null byte; download the file again"));
  }
  find_table(text, file);
  if (is_canvas_header(sheet_.rows.front())) {
    read_canvas(columns);
  } else {
    // Spreadsheets need the mark, and Moodle skips it. Canvas takes it for a part of the header.
    if (bytes.starts_with(utf8_mark) || !is_utf8(bytes) || bytes.find('\0') != bytes.npos) {
      byte_order_mark_ = utf8_mark;
    }
    read_moodle(columns);
  }
  if (participants_.empty()) {
    sheet_.refuse(0, "no row is a student's, such as \"Participant 123\"; download it again");
  }
}

/// The separator is the one with which there is a header.
void Worksheet::find_table(std::string_view text, const std::string& file) {
  std::exception_ptr first_failure;
  for (const char separator : {',', ';', '\t'}) {
    sheet_ = {};
    try {
      sheet_ = Sheet(text, separator, file);
    } catch (const config::BadInput&) {
      if (!first_failure) first_failure = std::current_exception();
    }
    if (const auto header = header_among(sheet_.rows)) return sheet_.crop_to(*header);
  }
  if (first_failure) std::rethrow_exception(first_failure);
  sheet_.refuse(0,
                "this is neither a Moodle grading worksheet, whose rows start like \"Participant "
                "123\", nor a Canvas gradebook, with the columns Student and ID");
}

int Worksheet::column_called(std::initializer_list<std::string_view> names) const {
  return find_column(sheet_.rows.front(), names);
}

int Worksheet::chosen_column(std::string_view name) const {
  std::vector<std::string> headers;
  std::vector<int> found;
  for (const Sheet::Cell& cell : sheet_.rows.front().cells) {
    const std::string_view header = cell.text;
    if (same_name(header, name) ||
        (is_assignment(header) && same_name(header.substr(0, header.rfind('(')), name))) {
      found.push_back(static_cast<int>(headers.size()));
    }
    headers.push_back(shortened(header, 200));
  }
  if (found.size() == 1) return found.front();
  sheet_.refuse(
      0, found.empty()
             ? concat("there is no column \"", name, "\"", suggestion(name, headers))
             : concat("two columns are called \"", name, "\": \"", headers[found[0]], "\" and \"",
                      headers[found[1]], "\"; remove one, or give its whole header"));
}

/// The platform matches them letter for letter, and the headers are the lecturer's to change.
void Worksheet::expect_headers(std::string_view platform,
                               std::initializer_list<std::string_view> names) {
  for (const std::string_view name : names) {
    if (std::ranges::count(sheet_.rows.front().cells, name, &Sheet::Cell::content) != 0) continue;
    warnings_.push_back(concat(platform, " needs a column headed exactly \"", name,
                               "\" to take the worksheet back"));
  }
}

void Worksheet::add(Participant participant) {
  if (participants_.size() == most_participants) {
    sheet_.refuse(participant.row,
                  concat("past the limit of ", grouped(most_participants), " students"));
  }
  if (const auto [first, is_new] = rows_by_id_.emplace(participant.id, participant.row); !is_new) {
    sheet_.refuse(participant.row, concat("the id ", participant.id, " is repeated from line ",
                                          sheet_.rows[first->second].line, "; keep one row"));
  }
  participant.name = intake::shown_name(shortened(participant.name, most_name_bytes));
  if (participant.name.starts_with('=') || participant.name.starts_with('@')) {
    warnings_.push_back(concat("the name of participant ", participant.id,
                               " would be a formula in a spreadsheet; upload the filled worksheet "
                               "without opening it in one"));
  }
  participant.grade = sheet_.rows[participant.row].text(grade_column_);
  if (participant.grade == "-") participant.grade.clear();
  participants_.push_back(std::move(participant));
}

void Worksheet::read_moodle(const ColumnNames& columns) {
  const Sheet::Row& header = sheet_.rows.front();
  const bool is_english = column_called({"Grade"}) >= 0;
  const bool is_german = !is_english && column_called({"Bewertung"}) >= 0;
  if (columns.grade.empty() && !is_english && !is_german) {
    std::vector<std::string> headers;
    for (const Sheet::Cell& cell : header.cells) headers.push_back(cell.text);
    sheet_.refuse(0, concat("no column is called Grade or Bewertung; give its header, one of ",
                            choice_of(headers), ", as \"column\" under grading"));
  }
  grade_column_ = chosen_column(!columns.grade.empty() ? columns.grade
                                : is_english           ? "Grade"
                                                       : "Bewertung");
  // A scale's steps stand beside the grade, each on a line.
  if (column_called({"Scale", "Skala", "Bewertungsskala"}) >= 0 ||
      (!is_english && !is_german &&
       sheet_.rows.back().text(grade_column_ + 1).find('\n') != std::string::npos)) {
    sheet_.refuse(
        0,
        "this assignment is graded by a scale; set its grade type to points and download the "
        "worksheet again");
  }
  comment_column_ = columns.comment.empty()
                        ? column_called({"Feedback comments", "Feedback als Kommentar"})
                        : chosen_column(columns.comment);
  if (is_english) expect_headers("Moodle", {"Identifier", "Grade", "Last modified (grade)"});
  if (is_german) expect_headers("Moodle", {"ID", "Bewertung", "Zuletzt geändert (Bewertung)"});
  if (comment_column_ == grade_column_) {
    sheet_.refuse(
        0, concat("\"", header.text(grade_column_), "\" cannot hold both grades and comments"));
  }

  read_moodle_rows(is_english, is_german);
}

/// The name follows the id, except under blind marking. Then the status does, which many share.
int Worksheet::unlabelled_name_column(int id_column) const {
  std::set<std::string_view> different;
  for (const Sheet::Row& row : sheet_.rows) different.insert(row.text(id_column + 1));
  const bool has_names =
      id_column + 1 < grade_column_ && 2 * different.size() > sheet_.rows.size() + 1;
  return has_names ? id_column + 1 : -1;
}

/// In any language, the columns are the id, the name, what the site adds, the status, any group and
/// marker, the grade, its maximum, any workflow state, and whether the grade can be changed.
void Worksheet::read_moodle_rows(bool is_english, bool is_german) {
  const bool knows_headers = is_english || is_german;
  int id_column = column_called({"Identifier", "ID"});
  if (id_column < 0) id_column = moodle_id_column(sheet_.rows.at(1));
  int name_column = column_called({"Full name", "Vollständiger Name", "VOLLSTÄNDIGER NAME"});
  if (!knows_headers) name_column = unlabelled_name_column(id_column);
  const int group_column = knows_headers ? column_called({"Group", "Gruppe"}) : -1;
  const int status_column = column_called({"Status"});
  int highest_column = column_called({"Maximum grade", "Bestwertung", "Bestbewertung"});
  if (highest_column < 0) highest_column = grade_column_ + 1;
  const int lock_column = column_called({"Grade can be changed", "Bewertung kann geändert werden"});
  bool may_hide_locks = false;
  has_decimal_comma_ = is_german;
  for (std::size_t i = 1; i < sheet_.rows.size(); ++i) {
    const Sheet::Row& row = sheet_.rows[i];
    const std::string_view id = moodle_id(row.text(id_column));
    if (id.empty()) continue;
    // The maximum shows how the language writes decimals. In English a comma is a spreadsheet's
    // doing, and Moodle would drop what follows it.
    const char sign = decimal_sign(row.text(highest_column));
    if (sign != '\0' && !is_english) has_decimal_comma_ = sign == ',';
    Participant participant{std::string(row.text(name_column)),  std::string(id),
                            std::string(row.text(group_column)), says_late(row.text(status_column)),
                            number_in(row.text(highest_column)), i};
    participant.blind_name = replace_all(row.text(id_column), id, "");
    for (int column = id_column + 2; group_column < 0 && column < grade_column_; ++column) {
      participant.possible_groups.emplace_back(row.text(column));
      participant.is_late =
          participant.is_late || (status_column < 0 && says_late(row.text(column)));
    }
    auto can_change = yes_or_no(row.text(lock_column >= 0 ? lock_column : grade_column_ + 2));
    if (!can_change && lock_column < 0) can_change = yes_or_no(row.text(grade_column_ + 3));
    may_hide_locks = may_hide_locks || (!can_change && !row.text(grade_column_ + 3).empty());
    participant.is_locked = !can_change.value_or(true);
    add(std::move(participant));
  }
  if (may_hide_locks && !knows_headers) {
    warnings_.emplace_back(
        "in this language it is unclear which grades are locked, and Moodle skips those without a "
        "word; download the worksheet in English");
  }
}

void Worksheet::read_canvas(const ColumnNames& columns) {
  if (!columns.comment.empty()) {
    sheet_.refuse(0,
                  "a Canvas gradebook takes no comments; remove \"comment_column\" from grading");
  }
  const int id_column = column_called({"ID"});
  const int name_column = column_called({"Student", "LastName"});
  const int first_name_column = column_called({"FirstName"});
  expect_headers("Canvas", {first_name_column < 0 ? "Student" : "LastName", "ID", "Section"});
  std::vector<std::string> assignments;
  for (const Sheet::Cell& cell : sheet_.rows.front().cells) {
    if (is_assignment(cell.text)) assignments.push_back(cell.text);
  }
  if (columns.grade.empty() && assignments.size() != 1) {
    sheet_.refuse(
        0, assignments.empty()
               ? "no column is an assignment's; give the header to fill as \"column\" under grading"
               : concat("it is unclear which assignment to fill; give one of ",
                        choice_of(assignments), " as \"column\" under grading"));
  }
  grade_column_ = chosen_column(columns.grade.empty() ? assignments.front() : columns.grade);
  takes_extra_credit_ = true;
  std::optional<double> highest;
  for (std::size_t i = 1; i < sheet_.rows.size(); ++i) {
    const Sheet::Row& row = sheet_.rows[i];
    std::string_view id = row.text(id_column);
    // A script's table library writes 101.0, since the column has gaps.
    if (id.ends_with(".0")) id.remove_suffix(2);
    if (id.find_first_not_of(digits) != id.npos) {
      sheet_.refuse(i, concat("\"", shortened(id, 100),
                              "\" is not an id. If a spreadsheet has "
                              "reformatted it, download the gradebook again"));
    }
    if (!id.empty()) {
      const std::string_view first_name = row.text(first_name_column);
      add({concat(row.text(name_column), first_name.empty() ? "" : ", ", first_name),
           std::string(id), "", false, highest, i});
    } else if (!highest && participants_.empty()) {
      highest = number_in(row.text(grade_column_));
    }
  }
  keep_only_the_assignment();
}

/// Canvas imports every column, and so would undo whatever was marked since the download.
void Worksheet::keep_only_the_assignment() {
  std::set<int> kept{grade_column_};
  for (const char* header : {"Student", "LastName", "FirstName", "ID", "SIS User ID",
                             "SIS Login ID", "Integration ID", "Root Account", "Section"}) {
    kept.insert(column_called({header}));
  }
  kept.erase(-1);
  sheet_.keep_columns({kept.begin(), kept.end()});
  grade_column_ = static_cast<int>(std::distance(kept.begin(), kept.find(grade_column_)));
}

double Worksheet::highest_grade_for(const Participant& participant) const {
  return takes_extra_credit_ ? HUGE_VAL : participant.highest_grade.value_or(HUGE_VAL);
}

std::string Worksheet::obstacle_to(const Participant& participant, double grade) const {
  if (participant.is_excused()) return concat("it says ", participant.grade, " there");
  if (participant.is_locked) return "the grade is locked or overridden in Moodle's gradebook";
  if (grade <= highest_grade_for(participant)) return "";
  return concat("Moodle takes no grade above the assignment's maximum of ",
                points_text(*participant.highest_grade));
}

void Worksheet::fill(const Participant& participant, double grade, std::string_view comment) {
  if (!obstacle_to(participant, grade).empty()) return;
  sheet_.set(participant.row, grade_column_,
             replace_all(points_text(grade), ".", has_decimal_comma_ ? "," : "."));
  if (comment_column_ < 0) return;
  std::string text(sheet_.rows[participant.row].text(comment_column_));
  const auto start = text.find(comment_opening);
  const auto end = text.rfind(comment_closing);
  if (end != std::string::npos && start < end)
    text.erase(start, end + comment_closing.size() - start);
  text = trimmed(text);
  sheet_.set(participant.row, comment_column_,
             concat(text, text.empty() ? "" : " ", comment_opening, comment_html(comment),
                    comment_closing));
}

std::string Worksheet::bytes() const {
  const auto write = [](const Sheet::Cell& cell) {
    return report::csv_quoted(cell.content, cell.is_quoted);
  };
  std::string text = byte_order_mark_;
  for (const Sheet::Row& row : sheet_.rows) text += report::csv_line(row.cells, write, line_end_);
  return text;
}

}  // namespace agon::course
