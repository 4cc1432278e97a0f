#include "apps/serve/ladder/views.hpp"

#include <algorithm>

#include "entries/intake/platforms/ladder.hpp"
#include "report/csv.hpp"

namespace agon::serve {
namespace {

Value upload_view(const Ladder& ladder, const Student& student, const Upload& upload) {
  const bool is_played = ladder.is_played(upload);
  const Value status = ladder.playing(student) == upload.number ? Value("playing")
                       : is_played                              ? upload.summary["status"]
                       : &upload == &student.uploads.back()     ? Value("waiting")
                                                                : Value("outdated");
  return Value::map({{"number", upload.number},
                     {"file", upload.file},
                     {"sent_at", upload.sent_at},
                     {"status", status},
                     {"scores", is_played ? upload.summary["scores"] : Value::list()}});
}

Value leaderboard(const Ladder& ladder, std::size_t tournament, const Value& all_deals) {
  // Ties go by alias: the order of the class list would give names away.
  std::map<std::tuple<bool, double, std::string>, const Value*> order;
  for (const auto& [id, student] : ladder.students()) {
    const Upload* upload = ladder.last_result(student);
    if (upload == nullptr || upload->summary["scores"].size() <= tournament) continue;
    const Value& score = upload->summary["scores"].at(tournament);
    if (score.is_null()) continue;
    order[{score["deals"] != all_deals, -score["mean"].as_double(), student.alias}] = &score;
  }
  Value rows = Value::list();
  std::size_t rank = 0;
  for (const auto& [place, score] : order) {
    const auto& [is_short, loss, alias] = place;
    if (rank == 0 || rows.items().back()["mean"] != (*score)["mean"]) rank = rows.size() + 1;
    // On fewer deals, it might owe its place to luck.
    rows.push(Value(*score).set("rank", is_short ? Value() : Value(rank)).set("alias", alias));
  }
  return rows;
}

}  // namespace

Value leaderboards(const Ladder& ladder, const Value& tournaments) {
  Value boards = Value::list();
  for (const Value& one : tournaments.items())
    boards.push(leaderboard(ladder, boards.size(), one["deals"]));
  return boards;
}

Value student_view(const Ladder& ladder, const Student& student) {
  Value uploads = Value::list();
  for (const Upload& upload : student.uploads) uploads.push(upload_view(ladder, student, upload));
  const auto place = std::ranges::find(ladder.queue(), student.id);
  const Upload* result = ladder.last_result(student);
  return Value::map(
      {{"name", student.person.name},
       {"alias", student.alias},
       {"uploads", uploads},
       {"ahead", place == ladder.queue().end() ? Value() : Value(place - ladder.queue().begin())},
       {"result", result != nullptr ? Value(result->number) : Value()}});
}

Value class_view(const Ladder& ladder) {
  Value students = Value::list();
  for (const auto& [id, student] : ladder.students()) {
    Value latest;
    if (!student.uploads.empty()) {
      const Upload& upload = student.uploads.back();
      latest = upload_view(ladder, student, upload).set("error", upload.summary["error"]);
    }
    students.push(Value::map({{"number", id},
                              {"name", student.person.name},
                              {"id", student.person.id},
                              {"alias", student.alias},
                              {"key", student.key},
                              {"latest", latest}}));
  }
  return Value::map({{"students", students}});
}

std::string links_csv(const Ladder& ladder, const std::string& link_start) {
  Table table{.name = "links", .columns = {"name", "id", "email", "alias", "link"}};
  for (const auto& [id, student] : ladder.students()) {
    const course::Listed& person = student.person;
    table.rows.push_back(
        {person.name, person.id, person.email, student.alias, link_start + student.key});
  }
  return report::csv_text(table);
}

std::vector<std::pair<std::string, std::string>> latest_entries(const Ladder& ladder) {
  std::map<std::string, int> bearers;
  for (const auto& [id, student] : ladder.students()) ++bearers[student.person.name];
  std::vector<std::pair<std::string, std::string>> files;
  for (const auto& [id, student] : ladder.students()) {
    if (student.uploads.empty()) continue;
    const course::Listed& person = student.person;
    results::Student owner{person.name, person.id, ""};
    if (owner.id.empty() && bearers[person.name] > 1) owner.id = person.email;
    // Namesakes may have one id in the class list, and two addresses.
    const auto is_theirs = [&](const auto& file) {
      return file.first.starts_with(intake::ladder_folder(owner));
    };
    if (bearers[person.name] > 1 && std::ranges::any_of(files, is_theirs))
      owner.id += " " + student.alias;
    files.emplace_back(intake::ladder_folder(owner) + student.uploads.back().file,
                       ladder.latest_bytes(student));
  }
  return files;
}

}  // namespace agon::serve
