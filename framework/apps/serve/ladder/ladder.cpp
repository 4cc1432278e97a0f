#include "apps/serve/ladder/ladder.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <ctime>
#include <set>

#include "apps/serve/ladder/attempt.hpp"
#include "apps/serve/site/denied.hpp"
#include "apps/serve/wire/json.hpp"
#include "course/aliases.hpp"

namespace agon::serve {
namespace {

// Limit (Ladder): students
constexpr std::size_t most_students = 2'000;
// Limit (Ladder): bytes in all students' latest entries
constexpr std::int64_t most_kept_bytes = 400'000'000;
// Limit (Ladder): a student's uploads whose scores are listed
constexpr std::int64_t most_uploads_listed = 20;

constexpr const char* ladder_tables = R"(
CREATE TABLE IF NOT EXISTS ladder_scenario (id INTEGER PRIMARY KEY, path TEXT, from_data TEXT);
CREATE TABLE IF NOT EXISTS ladder_students (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT, student_id TEXT, email TEXT, alias TEXT, key TEXT);
CREATE TABLE IF NOT EXISTS ladder_uploads (
  student INTEGER, number INTEGER, file TEXT, sent_at INTEGER, place INTEGER, course TEXT,
  summary TEXT, PRIMARY KEY (student, number));
CREATE TABLE IF NOT EXISTS ladder_entries (student INTEGER PRIMARY KEY, bytes BLOB);
CREATE TABLE IF NOT EXISTS ladder_details (student INTEGER PRIMARY KEY, json TEXT);
CREATE TABLE IF NOT EXISTS ladder_replays (
  student INTEGER, number INTEGER, page TEXT, PRIMARY KEY (student, number)))";

std::string only_cell(const std::vector<std::string>& cells, const char* otherwise) {
  if (cells.empty()) throw Denied(Denied::unknown, otherwise);
  return cells.front();
}

}  // namespace

Ladder::Ladder(store::Database& database, const Keys& keys, const Settings& settings,
               std::string course)
    : database_(database), keys_(keys), course_(std::move(course)) {
  database_.script(ladder_tables);
  claim(settings.scenario.value(), settings.data);
  // One that was playing when the server ended, and had been replaced by then.
  database_.run(
      "DELETE FROM ladder_uploads AS old WHERE summary = 'null' AND number < "
      "(SELECT MAX(number) FROM ladder_uploads WHERE student = old.student)");
  load();
}

/// The scenario is known by two paths, so that the data may be moved alone or together with it.
void Ladder::claim(const fs::path& scenario, const fs::path& data) {
  const auto paths = database_.run(
      "SELECT path, from_data FROM ladder_scenario WHERE EXISTS (SELECT 1 FROM ladder_students)");
  const auto is_this = [&](const std::string& path) {
    std::error_code missing;
    return fs::equivalent(data / path, scenario, missing);
  };
  if (!paths.empty() && std::ranges::none_of(paths, is_this)) {
    throw Refusal(concat(data.string(), " holds the ladder of ", paths[0], "; give ",
                         scenario.string(), " a folder of its own with --data, or move it back ",
                         "there if it is the same course"));
  }
  database_.run("REPLACE INTO ladder_scenario VALUES (1, ?, ?)",
                {fs::absolute(scenario).string(), fs::proximate(scenario, data).string()});
}

void Ladder::load() {
  const auto people =
      database_.run("SELECT id, name, student_id, email, alias, key FROM ladder_students");
  for (std::size_t at = 0; at < people.size(); at += 6) {
    const std::string* cell = &people[at];
    const std::int64_t id = std::stoll(cell[0]);
    students_[id] = {id, {cell[1], cell[2], cell[3]}, cell[4], cell[5]};
    by_key_[cell[5]] = id;
  }
  const auto uploads = database_.run(
      "SELECT student, number, file, sent_at, place, course, summary FROM ladder_uploads "
      "ORDER BY student, number");
  for (std::size_t at = 0; at < uploads.size(); at += 7) {
    const std::string* cell = &uploads[at];
    Upload upload{std::stoll(cell[1]), cell[2], std::stoll(cell[3]),
                  std::stoll(cell[4]), cell[5], parse_json(cell[6])};
    // What failed for the server's sake may work now.
    if (has_failed(upload.summary)) upload.course.clear();
    last_place_ = std::max(last_place_, upload.place);
    students_.at(std::stoll(cell[0])).uploads.push_back(std::move(upload));
  }
  line_up();
}

const Student& Ladder::student_with(const std::string& key) const {
  const auto found = by_key_.find(key);
  if (found == by_key_.end())
    throw Denied(Denied::forbidden, "this is no student's link; ask your lecturer for yours");
  return students_.at(found->second);
}

const Student& Ladder::student_numbered(std::int64_t id) const {
  const auto found = students_.find(id);
  if (found == students_.end()) throw Denied(Denied::unknown, "there is no such student");
  return found->second;
}

std::int64_t Ladder::enrol(const std::vector<course::Listed>& people) {
  std::multimap<std::string, std::int64_t> unclaimed;
  for (const auto& [id, student] : students_) unclaimed.emplace(student.person.name, id);
  std::vector<Student> changed;
  std::int64_t added = 0;
  for (const course::Listed& person : people) {
    const auto [first, last] = unclaimed.equal_range(person.name);
    const auto known = std::find_if(first, last, [&](const auto& one) {
      return person.may_be(students_.at(one.second).person);
    });
    if (known == last) {
      changed.push_back({0, person, course::alias_from(secret_number()), keys_.fresh_key()});
      if (students_.size() + ++added <= most_students) continue;
      throw Refusal(concat("the class is past the limit of ", grouped(most_students), " students"));
    }
    course::Listed& own = changed.emplace_back(students_.at(known->second)).person;
    if (own.id.empty()) own.id = person.id;
    if (own.email.empty()) own.email = person.email;
    unclaimed.erase(known);
  }
  database_.transaction([&] {
    for (Student& one : changed) {
      one.id = std::stoll(
          database_
              .run("REPLACE INTO ladder_students VALUES (NULLIF(?, 0), ?, ?, ?, ?, ?) RETURNING id",
                   {one.id, one.person.name, one.person.id, one.person.email, one.alias, one.key})
              .at(0));
    }
  });
  for (const Student& one : changed) {
    students_[one.id] = one;
    by_key_[one.key] = one.id;
  }
  return added;
}

void Ladder::renew(const Student& student) {
  const std::string key = keys_.fresh_key();
  database_.run("UPDATE ladder_students SET key = ? WHERE id = ?", {key, student.id});
  by_key_.erase(std::exchange(students_.at(student.id).key, key));
  by_key_[key] = student.id;
}

void Ladder::remove(const Student& student) {
  const std::int64_t id = student.id;
  database_.transaction([&] {
    database_.run("DELETE FROM ladder_students WHERE id = ?", {id});
    for (const char* table : {"uploads", "entries", "details", "replays"})
      database_.run(concat("DELETE FROM ladder_", table, " WHERE student = ?").c_str(), {id});
  });
  by_key_.erase(student.key);
  students_.erase(id);
  line_up();
}

void Ladder::receive(const Student& student, const std::string& file, const std::string& bytes) {
  std::vector<Upload> uploads = student.uploads;
  Upload upload{uploads.empty() ? 1 : uploads.back().number + 1, file, std::time(nullptr),
                ++last_place_};
  if (!uploads.empty()) {
    const Upload& latest = uploads.back();
    if (latest.file == file && !has_failed(latest.summary) && latest_bytes(student) == bytes)
      return;
    if (latest.summary.is_null() && playing(student) != latest.number) {
      upload.number = latest.number;
      upload.place = latest.place;
      uploads.pop_back();
    }
  }
  const std::int64_t kept = std::stoll(
      database_
          .run("SELECT COALESCE(SUM(LENGTH(bytes)), 0) FROM ladder_entries WHERE student != ?",
               {student.id})
          .at(0));
  if (kept + std::ssize(bytes) > most_kept_bytes) {
    throw Refusal(concat("with this, the class's entries are past the limit of ",
                         most_kept_bytes / 1'000'000, " MB in all; send a smaller one"));
  }
  const std::int64_t forgotten = upload.number - most_uploads_listed;
  database_.transaction([&] {
    database_.run("REPLACE INTO ladder_uploads VALUES (?, ?, ?, ?, ?, '', 'null')",
                  {student.id, upload.number, file, upload.sent_at, upload.place});
    database_.run("DELETE FROM ladder_uploads WHERE student = ? AND number <= ?",
                  {student.id, forgotten});
    database_.run("REPLACE INTO ladder_entries VALUES (?, ?)", {student.id, store::Blob{bytes}});
  });
  std::erase_if(uploads, [&](const Upload& one) { return one.number <= forgotten; });
  uploads.push_back(upload);
  students_.at(student.id).uploads = std::move(uploads);
  line_up();
}

std::string Ladder::latest_bytes(const Student& student) const {
  return only_cell(
      database_.run("SELECT bytes FROM ladder_entries WHERE student = ?", {student.id}),
      "nothing has been sent yet");
}

void Ladder::line_up() {
  // Whoever waits for a first result goes before those who are played again.
  std::set<std::tuple<bool, std::int64_t, std::int64_t>> order;
  for (const auto& [id, student] : students_) {
    if (student.uploads.empty()) continue;
    const Upload& latest = student.uploads.back();
    if (!is_played(latest) && playing(student) != latest.number)
      order.emplace(!latest.summary.is_null(), latest.place, id);
  }
  queue_.clear();
  for (const auto& [is_again, place, id] : order) queue_.push_back(id);
}

std::int64_t Ladder::playing(const Student& student) const {
  const auto found = playing_.find(student.id);
  return found == playing_.end() ? 0 : found->second;
}

const Student* Ladder::start_next() {
  const auto next =
      std::ranges::find_if(queue_, [&](std::int64_t id) { return !playing_.contains(id); });
  if (next == queue_.end()) return nullptr;
  const Student& student = students_.at(*next);
  playing_[student.id] = student.uploads.back().number;
  queue_.erase(next);
  return &student;
}

void Ladder::finish(std::int64_t id, const Value& outcome) {
  const std::int64_t number = playing_.extract(id).mapped();
  if (!students_.contains(id)) return;
  const Value& summary = outcome["summary"];
  database_.transaction([&] {
    database_.run(
        "UPDATE ladder_uploads SET course = ?, summary = ? WHERE student = ? AND number = ?",
        {course_, summary.to_json(), id, number});
    if (has_failed(summary)) return;
    database_.run("REPLACE INTO ladder_details VALUES (?, ?)", {id, outcome["details"].to_json()});
    database_.run("DELETE FROM ladder_replays WHERE student = ?", {id});
    for (std::int64_t index = 0; const Value& page : outcome["replays"].items())
      database_.run("INSERT INTO ladder_replays VALUES (?, ?, ?)", {id, index++, page.as_text()});
  });
  Upload& upload = *std::ranges::find(students_.at(id).uploads, number, &Upload::number);
  upload.course = course_;
  upload.summary = summary;
}

const Upload* Ladder::last_result(const Student& student) const {
  const auto last = std::find_if(
      student.uploads.rbegin(), student.uploads.rend(),
      [](const Upload& one) { return !one.summary.is_null() && !has_failed(one.summary); });
  return last != student.uploads.rend() && is_played(*last) ? &*last : nullptr;
}

std::string Ladder::details(const Student& student) const {
  return only_cell(database_.run("SELECT json FROM ladder_details WHERE student = ?", {student.id}),
                   "there is no result yet");
}

std::string Ladder::replay(const Student& student, std::int64_t number) const {
  return only_cell(database_.run("SELECT page FROM ladder_replays WHERE student = ? AND number = ?",
                                 {student.id, number}),
                   "there is no such replay");
}

}  // namespace agon::serve
