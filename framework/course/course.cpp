#include "course/course.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "course/feedback_page.hpp"
#include "course/marks.hpp"
#include "entries/intake/archive.hpp"
#include "entries/intake/names.hpp"
#include "report/cause.hpp"
#include "report/csv.hpp"

namespace agon::course {
namespace {

std::string alias_of(const Marks& marks, const Aliases& aliases) {
  const auto found = aliases.find(marks.candidate->entrant);
  return found != aliases.end() ? found->second : "";
}

Table grades_table(const Grading& grading, const std::vector<Marks>& all, const Aliases& aliases) {
  Table table{
      .name = "grades",
      .columns = {"entrant", "id", "grade", "low", "high", "borderline", "student", "late"}};
  for (const Rule& rule : grading.rules) {
    table.columns.push_back(rule.is_by_rank ? "rank in " + rule.tournament
                                            : "payoff " + rule_name(rule, grading));
    table.columns.push_back("points " + rule_name(rule, grading));
  }
  for (const char* column :
       {"adjustment", "reason", "faults", "problem", "alias", "not entered", "starter"})
    table.columns.emplace_back(column);
  for (const Marks& marks : all) {
    for (std::size_t i = 0; i < marks.grades.size(); ++i) {
      const results::Grade& grade = marks.grades[i];
      const Member& member = marks.candidate->members[i];
      std::vector<Value> row{grade.entrant, grade.id,
                             grade.grade,   grade.low,
                             grade.high,    grade.is_borderline,
                             member.name,   marks.candidate->student.is_late};
      for (const RuleScore& score : marks.scores) {
        if (score.rule->is_by_rank) {
          row.push_back(score.place ? Value(score.place->rank) : Value());
        } else {
          row.push_back(score.payoff ? Value(rounded_to(score.payoff->mean, 6)) : Value());
        }
        row.emplace_back(rounded_to(score.points.mean, 4));
      }
      std::vector<std::string> reasons;
      for (const Adjustment& adjustment : member.adjustments) reasons.push_back(adjustment.reason);
      const double adjusted = rounded_to(member.adjusted(marks.earned()) - marks.earned(), 4);
      row.insert(row.end(),
                 {adjusted, joined(reasons, "; "), marks.faults,
                  report::cause_in_a_line(marks.problem), alias_of(marks, aliases),
                  grading.why_not_entered(member, grade.grade), marks.candidate->is_starter});
      table.rows.push_back(std::move(row));
    }
  }
  for (const Participant& absent : grading.missing()) {
    std::vector<Value>& row = table.rows.emplace_back(table.columns.size());
    row[static_cast<std::size_t>(table.column("id"))] = absent.id;
    row[static_cast<std::size_t>(table.column("student"))] = absent.name;
    row[static_cast<std::size_t>(table.column("problem"))] = "no entry";
  }
  return table;
}

std::string comment_for(const Marks& marks, const Member& member, const Grading& grading) {
  std::string comment;
  if (!marks.candidate->has_entry) {
    comment = "No entry. ";
  } else if (!marks.problem.empty()) {
    comment = concat(marks.faulted_out ? "Listed last: " : "Could not play: ",
                     report::cause_in_a_line(marks.problem), ". ");
  }
  for (const RuleScore& score : marks.scores) {
    if (!score.payoff || (score.rule->is_by_rank && !score.place)) continue;
    comment += score.place
                   ? concat("Rank in ", score.rule->tournament, " ", score.place->in_words())
                   : concat("Mean payoff ", rule_name(*score.rule, grading), " ",
                            decimal(score.payoff->mean));
    comment += concat(": ", points_text(score.points.mean), " of ", points_text(score.rule->points),
                      " points. ");
  }
  if (marks.faults != 0 && marks.problem.empty()) comment += counted(marks.faults, "fault") + ". ";
  for (const Adjustment& adjustment : member.adjustments) comment += adjustment.in_words() + " ";
  return printable(comment);
}

std::string filled_worksheet(const Grading& grading, const std::vector<Marks>& all) {
  Worksheet worksheet = *grading.worksheet;
  for (const Marks& marks : all) {
    for (std::size_t i = 0; i < marks.grades.size(); ++i) {
      const Member& member = marks.candidate->members[i];
      if (member.participant)
        worksheet.fill(*member.participant, marks.grades[i].grade,
                       comment_for(marks, member, grading));
    }
  }
  return worksheet.bytes();
}

/// Where in feedback.zip the platform looks for this entry's pages.
std::vector<std::string> upload_folders(const Candidate& candidate, bool is_moodle) {
  const results::Student& student = candidate.student;
  std::vector<std::string> folders;
  std::set<std::string> ids;
  if (!student.folder.empty()) {
    folders.push_back(student.folder);
    ids.insert(student.id);
  }
  for (const results::Student& teammate : student.teammates) {
    folders.push_back(teammate.folder);
    ids.insert(teammate.id);
  }
  // Someone who handed nothing in has no folder yet. A group's own reaches all its members.
  for (const Member& member : candidate.members) {
    if (is_moodle && member.participant && member.participant->group.empty() &&
        !ids.contains(member.id)) {
      folders.push_back(concat(replace_all(safe_file_name(member.name), "_", " "), "_", member.id,
                               "_assignsubmission_file/"));
    }
  }
  if (folders.empty()) folders.emplace_back();
  for (std::string& folder : folders) {
    if (folder.empty()) folder = safe_file_name(candidate.entrant) + "/";
    // Unpacked on Windows, these would lead elsewhere.
    folder = replace_all(replace_all(intake::shown_name(folder), "\\", "-"), ":", "-");
  }
  return folders;
}

}  // namespace

std::string unused_path(const std::string& before, const std::string& name,
                        const std::string& after, std::set<std::string>& taken) {
  std::string path = before + name + after;
  for (int number = 2; !taken.insert(lower_case(path)).second; ++number)
    path = concat(before, name, "-", number, after);
  return path;
}

void add_grades(const Grading& grading, results::Run& run, std::vector<std::string>& warnings) {
  const std::vector<Marks> all = marks_of(grading, run);
  run.grades.emplace();
  for (const Marks& marks : all)
    run.grades->insert(run.grades->end(), marks.grades.begin(), marks.grades.end());
  for (std::string& warning : grading_warnings(grading, all, run))
    warnings.push_back(std::move(warning));
}

std::string worksheet_shortfall(const Grading& grading, const results::Run& run) {
  std::int64_t lacking = 0;
  for (const Marks& marks : marks_of(grading, run)) {
    for (std::size_t i = 0; i < marks.grades.size(); ++i) {
      if (!grading.why_not_entered(marks.candidate->members[i], marks.grades[i].grade).empty())
        ++lacking;
    }
  }
  return lacking == 0 ? "" : concat(", which lacks ", counted(lacking, "grade"));
}

Files course_files(const Grading& grading, const results::Run& run, const Aliases& aliases) {
  const std::vector<Marks> all = marks_of(grading, run);
  Files files{{"grades.csv", report::csv_text(grades_table(grading, all, aliases))}};
  if (grading.worksheet)
    files.emplace_back("grades/" + grading.worksheet_name, filled_worksheet(grading, all));

  const bool is_moodle = std::ranges::any_of(grading.candidates, [](const Candidate& one) {
    return one.student.folder.find("_assignsubmission_") != std::string::npos;
  });
  Files zipped;
  std::set<std::string> taken;
  std::set<std::string> taken_in_zip;
  for (const Marks& marks : all) {
    const std::string name = safe_file_name(marks.candidate->entrant);
    const std::string page = feedback_page(marks, grading, run, alias_of(marks, aliases));
    files.emplace_back(unused_path("feedback/", name, ".html", taken), page);
    for (const std::string& folder : upload_folders(*marks.candidate, is_moodle)) {
      zipped.emplace_back(unused_path(folder, "feedback", ".html", taken_in_zip), page);
    }
  }
  files.emplace_back("feedback.zip", intake::zip_of(zipped));
  return files;
}

}  // namespace agon::course
