#include "course/class_list.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "config/problems.hpp"
#include "config/sheet.hpp"

namespace agon::course {
namespace {

// Limit (Ladder): bytes in a student's name, id or address
constexpr std::size_t most_listed_bytes = 120;

using Names = std::initializer_list<std::string_view>;
using ListedLines = std::vector<std::pair<int, Listed>>;

/// The first of the names that heads a column, or -1.
int column_headed(const config::Sheet::Row& header, Names names) {
  for (const std::string_view name : names) {
    for (int column = 0; column < std::ssize(header.cells); ++column) {
      if (same_name(header.text(column), name)) return column;
    }
  }
  return -1;
}

struct RosterColumns {
  explicit RosterColumns(const config::Sheet::Row& header)
      : first(column_headed(header, {"first name", "firstname", "given name", "vorname"})),
        last(column_headed(
            header, {"last name", "lastname", "surname", "family name", "nachname", "name"})),
        whole(column_headed(
            header, {"full name", "vollständiger name", "student", "student name", "name"})),
        id(column_headed(header, {"id", "student id", "sid", "id number", "student number",
                                  "id-nummer", "matrikelnummer", "identifier", "username"})),
        email(column_headed(
            header, {"email", "e-mail", "email address", "e-mail address", "e-mail-adresse"})),
        login(column_headed(header, {"github_username"})) {}

  bool has_halves() const { return first >= 0 && last >= 0; }
  bool has_names() const { return has_halves() || whole >= 0 || login >= 0; }
  bool has_several() const { return has_halves() || (has_names() && std::max(id, email) >= 0); }

  Listed person_in(const config::Sheet::Row& row) const {
    Listed person{
        has_halves() ? concat(row.text(first), " ", row.text(last)) : std::string(row.text(whole)),
        std::string(row.text(id)), std::string(row.text(email))};
    const std::size_t digits = person.id.find_last_not_of("0123456789") + 1;
    if (login >= 0 && (digits != 0 || person.name.empty())) {
      // As `roster` reads GitHub Classroom's.
      person.name = std::exchange(person.id, row.text(login));
    } else if (digits > 0 && digits < person.id.size() && person.id[digits - 1] == ' ') {
      // Moodle's "Participant 123", which under blind marking is the only name.
      if (trimmed(person.name).empty()) person.name = person.id;
      person.id.erase(0, digits);
    }
    return person;
  }

  int first, last, whole, id, email, login;
};

std::optional<ListedLines> people_in_sheet(const std::string& text) {
  constexpr std::size_t most_bytes_above = 2000;
  for (const char separator : {'\t', ';', ','}) {
    if (trimmed(text).substr(0, most_bytes_above).find(separator) == text.npos) continue;
    config::Sheet sheet(text, separator, "line");
    // Below a title, a single known word may be a student: Canvas has one called "Student, Test".
    const auto header = std::ranges::find_if(sheet.rows, [&](const config::Sheet::Row& row) {
      const RosterColumns columns(row);
      return row.cells.size() > 1 &&
             (&row == sheet.rows.data() ? columns.has_names() : columns.has_several());
    });
    if (header == sheet.rows.end()) continue;
    sheet.crop_to(header - sheet.rows.begin());
    const RosterColumns columns(sheet.rows.front());
    ListedLines people;
    for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
      const Listed person = columns.person_in(sheet.rows[row]);
      // Canvas has rows about its assignments.
      const bool is_note =
          person.id.empty() && (person.name.empty() || person.name == "Points Possible");
      if (!is_note) people.emplace_back(sheet.rows[row].line, person);
    }
    return people;
  }
  return std::nullopt;
}

/// "Okafor, Ada" is one name. An address has an @, and an id is set off and has a digit.
Listed person_on_line(const std::string& line) {
  std::string cells = line;
  std::ranges::replace_if(cells, [](char letter) { return letter == '\t' || letter == ';'; }, ',');
  std::erase(cells, '"');
  Listed person;
  std::vector<std::string> parts;
  for (const std::string& cell : split(cells, ',')) {
    std::vector<std::string> words;
    for (const std::string& word : split(trimmed(cell), ' ')) {
      const bool is_address = word.find('@') != word.npos && person.email.empty();
      if (is_address) person.email = replace_all(replace_all(word, "<", ""), ">", "");
      if (!is_address && !word.empty()) words.push_back(word);
    }
    if (!words.empty()) parts.push_back(joined(words, " "));
  }
  const auto id = std::ranges::find_if(parts, [](const std::string& part) {
    return part.find(' ') == part.npos && part.find_first_of("0123456789") != part.npos;
  });
  if (id != parts.end() && parts.size() > 1) {
    person.id = *id;
    parts.erase(id);
  }
  person.name =
      parts.empty() ? person.email : joined(parts, line.find(',') != line.npos ? ", " : " ");
  return person;
}

ListedLines people_on_lines(const std::string& text) {
  ListedLines people;
  for (int number = 0; const std::string& line : split(text, '\n')) {
    const Listed person = person_on_line(line);
    const bool is_header =
        people.empty() &&
        std::ranges::any_of(Names{"name", "names", "full name", "student", "students"},
                            [&](std::string_view word) { return same_name(person.name, word); });
    ++number;
    if (!person.name.empty() && !is_header) people.emplace_back(number, person);
  }
  return people;
}

}  // namespace

bool Listed::may_be(const Listed& other) const {
  const auto agree = [](const std::string& a, const std::string& b) {
    return a.empty() || b.empty() || lower_case(a) == lower_case(b);
  };
  return name == other.name && agree(id, other.id) && agree(email, other.email);
}

std::vector<Listed> read_class_list(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0"))
    throw Refusal("this is a spreadsheet's own format; save it as CSV, or paste its cells");
  std::vector<std::string> typed = split(composed(decode_text(bytes)), '\n');
  std::ranges::replace_if(
      typed, [](const std::string& line) { return line.starts_with("```"); }, "");
  const std::string text = joined(typed, "\n");
  std::optional<ListedLines> lines;
  try {
    lines = people_in_sheet(text);
  } catch (const config::BadInput& mistake) {
    throw Refusal(replace_all(replace_all(mistake.what(), "line:", "line "), ":1: ", ": "));
  }
  if (!lines) lines = people_on_lines(text);
  std::vector<Listed> people;
  std::map<std::string, ListedLines> namesakes;
  for (auto& [line, person] : *lines) {
    for (std::string* field : {&person.name, &person.id, &person.email}) {
      *field = on_one_line(trimmed(*field));
      if (field->size() <= most_listed_bytes) continue;
      throw Refusal(concat("line ", line, ": \"", shortened(*field, 30), "\" is past the limit of ",
                           most_listed_bytes, " bytes; give each student a line"));
    }
    if (person.name.empty()) throw Refusal(concat("line ", line, ": the name is missing"));
    for (const auto& [earlier, other] : namesakes[person.name]) {
      if (!person.may_be(other)) continue;
      throw Refusal(concat("line ", line, ": ", person.name, " is on line ", earlier,
                           " too; if they are two, add an id to each, after a comma"));
    }
    namesakes[person.name].emplace_back(line, person);
    people.push_back(person);
  }
  if (people.empty()) throw Refusal("there is no name in it; give each student a line");
  return people;
}

}  // namespace agon::course
