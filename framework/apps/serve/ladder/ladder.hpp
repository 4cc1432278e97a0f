// A course's students, what they have sent, and whose turn it is. Each change is in the database
// before it is in memory.
#pragma once

#include <agon/value.hpp>
#include <map>

#include "apps/serve/site/keys.hpp"
#include "apps/serve/site/settings.hpp"
#include "course/class_list.hpp"
#include "store/database.hpp"

namespace agon::serve {

struct Upload {
  std::int64_t number = 0;  ///< From 1, for each student.
  std::string file;
  std::int64_t sent_at = 0;  ///< In seconds since 1970.
  std::int64_t place = 0;    ///< In the queue: the lowest plays first.
  std::string course{};      ///< The identity of the course under which it was played, if it was.
  Value summary{};           ///< As `attempt` gives it.
};

struct Student {
  std::int64_t id = 0;
  course::Listed person;
  std::string alias;
  std::string key;
  std::vector<Upload> uploads{};  ///< The latest last. Only its bytes are kept.
};

class Ladder {
 public:
  /// An entry that was played under another identity of the course is played again. Throws Refusal
  /// if the data holds the students of another scenario.
  Ladder(store::Database& database, const Keys& keys, const Settings& settings, std::string course);

  const std::map<std::int64_t, Student>& students() const { return students_; }
  /// Each throws Denied if there is none.
  const Student& student_with(const std::string& key) const;
  const Student& student_numbered(std::int64_t id) const;

  /// Those who are known keep their links. Returns how many are new.
  std::int64_t enrol(const std::vector<course::Listed>& people);
  /// The former link is void.
  void renew(const Student& student);
  void remove(const Student& student);

  /// It takes the place of one that still waits. The same file again changes nothing.
  void receive(const Student& student, const std::string& file, const std::string& bytes);
  std::string latest_bytes(const Student& student) const;

  /// Students whose latest entry has yet to play, in turn. Each has one place at most.
  const std::vector<std::int64_t>& queue() const { return queue_; }
  /// The number of the upload that is playing, or 0.
  std::int64_t playing(const Student& student) const;
  /// Of the first in the queue who has none playing, or null.
  const Student* start_next();
  /// With what `attempt` gave, or `failed_attempt`. The student may have been removed meanwhile.
  void finish(std::int64_t id, const Value& outcome);

  bool is_played(const Upload& upload) const { return upload.course == course_; }
  /// The last upload that has a result; else null.
  const Upload* last_result(const Student& student) const;
  /// Of that upload, as JSON and as a page. Each throws Denied if there is none.
  std::string details(const Student& student) const;
  std::string replay(const Student& student, std::int64_t number) const;

 private:
  void claim(const fs::path& scenario, const fs::path& data);
  void load();
  void line_up();

  store::Database& database_;
  const Keys& keys_;
  std::string course_;
  std::map<std::int64_t, Student> students_;
  std::map<std::string, std::int64_t> by_key_;
  std::vector<std::int64_t> queue_;
  std::map<std::int64_t, std::int64_t> playing_;
  std::int64_t last_place_ = 0;
};

}  // namespace agon::serve
