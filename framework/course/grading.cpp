#include "course/grading.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/text.hpp"
#include "course/directory.hpp"

namespace agon::course {
namespace {

using Words = std::vector<std::string>;

class Roll {
 public:
  explicit Roll(Grading& grading) : grading_(grading) {
    for (const Participant& participant : grading.worksheet->participants()) {
      participants_.add(participant, participant.name, participant.id);
      if (is_team(participant.group))
        by_group_[intake::name_words(participant.group)].push_back(&participant);
      for (const std::string& cell : participant.possible_groups) {
        if (is_team(cell)) by_possible_group_[intake::name_words(cell)].push_back(&participant);
      }
    }
    for (const Candidate& candidate : grading.candidates) {
      for (const Member& member : candidate.members) marked_.insert(member.id);
      // Where no header tells the groups, the hand-ins that are called after them do.
      const auto group = by_possible_group_.find(intake::name_words(candidate.student.name));
      if (group != by_possible_group_.end() && participants_.named(candidate.student.name).empty())
        by_group_.insert(*group);
    }
  }

  void take() {
    std::vector<std::pair<Candidate*, const Participant*>> individuals;
    for (Candidate& candidate : grading_.candidates) {
      for (const results::Student& teammate : candidate.student.teammates) {
        if (const Participant* found = participant_of(teammate)) add(candidate, *found);
      }
      // Moodle numbers a group's folder by the group's id, which may be some student's too.
      if (add_group(candidate, candidate.student.name) || candidate.student.is_team) continue;
      if (const Participant* found = participant_of(candidate.student);
          found != nullptr && add(candidate, *found)) {
        individuals.emplace_back(&candidate, found);
      }
    }
    for (const auto& [candidate, participant] : individuals)
      add_group(*candidate, participant->group);
    for (const Candidate& candidate : grading_.candidates) {
      if (!candidate.members.empty()) continue;
      grading_.warnings.push_back(concat(candidate.entrant, " has no row of its own on ",
                                         grading_.worksheet_name,
                                         ", so that grade is in grades.csv alone"));
    }
  }

 private:
  static bool is_team(std::string_view group) {
    return !group.empty() && group != "-" && !same_name(group, "Default group") &&
           !same_name(group, "Standard-Gruppe");
  }

  const Participant* participant_of(const results::Student& student) {
    const auto namesakes = participants_.named(student.name);
    const auto with_id = participants_.with_id(student.id);
    // Only Moodle and Canvas number students as their worksheets do.
    if (student.folder.ends_with('/') &&
        student.folder.find("_assignsubmission_") == std::string::npos) {
      if (namesakes.size() == 1) return namesakes.front();
      const Words words = intake::person_words(student.name);
      const Words own = with_id.empty() ? Words() : intake::person_words(with_id.front()->name);
      return std::ranges::find_first_of(words, own) != words.end() ? with_id.front() : nullptr;
    }
    if (with_id.empty()) {
      return student.id.empty() && namesakes.size() == 1 ? namesakes.front() : nullptr;
    }
    // Moodle's ids belong to one assignment, so another's worksheet would mark the wrong people.
    // So would the id of a group that has since been renamed.
    const Participant* found = with_id.front();
    const bool is_other =
        namesakes.empty() ? !may_be(student, *found) : std::ranges::count(namesakes, found) == 0;
    if (!is_other) return found;
    grading_.warnings.push_back(concat(student.name, " handed in under the id ", student.id,
                                       ", which the worksheet gives to ",
                                       found->name.empty() ? "somebody else" : found->name,
                                       "; is it this assignment's worksheet?"));
    return nullptr;
  }

  /// Whether a hand-in that has this row's id, but not quite its name, is this student's.
  bool may_be(const results::Student& student, const Participant& participant) const {
    if (student.name == student.id) return true;  // The lecturer gave the id alone.
    if (student.folder.find("_assignsubmission_") == std::string::npos && by_group_.empty())
      return true;
    const Words words = intake::person_words(student.name);
    const Words own = intake::person_words(participant.name);
    // Under blind marking all have one name. Older Moodles put the group's in front of a student's.
    const auto has_all = [&](const Words& name) {
      return !name.empty() && std::ranges::includes(words, name);
    };
    if (has_all(own) || has_all(intake::person_words(participant.blind_name))) return true;
    if (!by_group_.empty()) return false;
    return own.empty() || std::ranges::find_first_of(words, own) != words.end();
  }

  bool add(Candidate& candidate, const Participant& participant) {
    if (!marked_.insert(participant.id).second) return false;
    candidate.members.push_back(
        {participant.name.empty() ? candidate.student.name : participant.name, participant.id,
         participant});
    return true;
  }

  bool add_group(Candidate& candidate, std::string_view name) {
    const auto group = by_group_.find(intake::name_words(name));
    if (group == by_group_.end()) return false;
    for (const Participant* participant : group->second) add(candidate, *participant);
    return true;
  }

  Grading& grading_;
  Directory<const Participant> participants_;
  std::map<Words, std::vector<const Participant*>> by_group_;
  std::map<Words, std::vector<const Participant*>> by_possible_group_;
  std::set<std::string> marked_;
};

/// Without a worksheet, the members are whoever handed in, and then those that the scenario names.
void add_students(Candidate& candidate) {
  std::vector<Member> students;
  if (!candidate.student.is_team)
    students.push_back({candidate.student.name, candidate.student.id});
  for (const auto& teammate : candidate.student.teammates)
    students.push_back({teammate.name, teammate.id});
  Directory<Member> known;
  for (Member& student : students) known.add(student, student.name, student.id);
  std::erase_if(candidate.members,
                [&](const Member& named) { return !known.called(named.name).empty(); });
  candidate.members.insert(candidate.members.begin(), students.begin(), students.end());
}

}  // namespace

Rule Rule::among(std::size_t field) const {
  const auto rank_at = [&](double share) {
    constexpr double rounding = 1e-9;
    return std::max(1.0, std::ceil(share * static_cast<double>(field) - rounding));
  };
  Rule rule = *this;
  if (to_share > 0) rule.to = rank_at(to_share);
  if (from_share > 0) rule.from = rank_at(from_share);
  rule.from = is_by_rank ? std::max(rule.from, rule.to) : rule.from;
  return rule;
}

double Rule::points_for(double figure) const {
  // A mean of exactly 7/10 must reach a threshold of 0.7.
  constexpr double rounding = 1e-12;
  if (is_by_rank ? figure <= to : figure >= to - rounding) return points;
  return from == to ? 0 : points * std::max(0.0, (figure - from) / (to - from));
}

std::string Adjustment::in_words() const {
  return concat(sets_grade ? "Set to " : "Adjusted by ", points > 0 && !sets_grade ? "+" : "",
                points_text(points), reason.empty() ? "" : ": ", reason, ".");
}

double Member::adjusted(double points) const {
  for (const Adjustment& one : adjustments) points = one.points + (one.sets_grade ? 0 : points);
  return points;
}

double Grading::full_points() const {
  double points = 0;
  for (const Rule& rule : rules) points += rule.points;
  return points;
}

std::string Grading::why_not_entered(const Member& member, double grade) const {
  if (!worksheet) return "";
  return member.participant ? worksheet->obstacle_to(*member.participant, grade)
                            : "it has no row for this student";
}

bool Grading::lists(std::string_view name) const {
  const Words words = intake::person_words(name);
  return worksheet && std::ranges::any_of(worksheet->participants(), [&](const Participant& one) {
           return one.id == name || intake::person_words(one.name) == words;
         });
}

std::vector<Participant> Grading::missing() const {
  if (!worksheet) return {};
  std::set<std::size_t> marked_rows;
  for (const Candidate& candidate : candidates) {
    for (const Member& member : candidate.members) {
      if (member.participant) marked_rows.insert(member.participant->row);
    }
  }
  std::vector<Participant> unmarked = worksheet->participants();
  std::erase_if(unmarked, [&](const Participant& one) { return marked_rows.contains(one.row); });
  return unmarked;
}

void take_roll(Grading& grading) {
  if (grading.worksheet) {
    for (const std::string& warning : grading.worksheet->warnings()) {
      grading.warnings.push_back(concat(grading.worksheet_name, ": ", warning));
    }
    Roll(grading).take();
  }
  for (Candidate& candidate : grading.candidates) {
    if (!grading.worksheet || candidate.members.empty()) add_students(candidate);
    for (const Member& member : candidate.members) {
      if (member.participant && member.participant->is_late) candidate.student.is_late = true;
    }
  }
}

}  // namespace agon::course
