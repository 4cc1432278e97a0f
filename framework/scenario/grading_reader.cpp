#include "scenario/grading_reader.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace agon::scenario {
namespace {

using course::Candidate;
using course::Member;
using input::Node;

const Shape& points_shape() {
  static const Shape shape = Shape::number({{-1'000'000, 1'000'000}});
  return shape;
}

class GradingReader {
 public:
  GradingReader(const Scenario& scenario, input::Problems& problems)
      : scenario_(scenario), problems_(problems) {}

  std::optional<course::Grading> read(const Node& node) {
    const std::size_t earlier_problems = problems_.size();
    input::Settings keys(node, "grading", problems_);
    const Node* rules = keys.require("rules", "a list of {tournament, against, payoff, points}");
    if (rules != nullptr && rules->as_items().empty())
      problems_.malformed(*rules, "there are no rules");
    for (const Node* rule : items_in(rules)) read_rule(*rule);
    read_worksheet(keys);
    const Node* teams = keys.take("teams");
    const Node* adjustments = keys.take("adjust");
    keys.refuse_others();
    if (problems_.size() != earlier_problems || lacks_tournament_) return std::nullopt;

    find_candidates();
    if (teams != nullptr) read_teams(*teams);
    course::take_roll(grading_);
    for (const Node* adjustment : items_in(adjustments)) read_adjustment(*adjustment);
    return std::move(grading_);
  }

 private:
  static std::vector<const Node*> items_in(const Node* list) {
    return list != nullptr ? list->as_items() : std::vector<const Node*>();
  }

  /// The one of `names` that the node means; empty after a problem.
  std::string one_of(const Node& typed, const std::vector<std::string>& names,
                     std::string_view missing) {
    if (std::ranges::find(names, typed.text) != names.end()) return typed.text;
    for (const std::string& name : names) {
      if (same_name(name, typed.text)) return name;
    }
    problems_.malformed(typed,
                        concat(missing, " ", typed.described(), suggestion(typed.text, names)));
    return "";
  }

  const tournament::Plan* plan_called(const Node& typed) {
    std::vector<std::string> names;
    for (const TournamentItem& item : scenario_.tournaments) names.push_back(item.name);
    const auto item =
        std::ranges::find(scenario_.tournaments, one_of(typed, names, "there is no tournament"),
                          &TournamentItem::name);
    if (item == scenario_.tournaments.end()) return nullptr;
    if (item->sweep) problems_.malformed(typed, "a swept tournament cannot be graded");
    lacks_tournament_ = lacks_tournament_ || !item->single;
    return item->single ? &item->single->plan : nullptr;
  }

  void read_rule(const Node& node) {
    input::Settings keys(node, "a rule", problems_);
    const Node* tournament = keys.require("tournament", "the name of the one to grade");
    const Node* against = keys.take("against");
    const bool is_whole =
        keys.require("payoff", "a threshold, or [for no points, for all points]") != nullptr &&
        keys.require("points", "what the rule is worth") != nullptr;
    const bool is_range = is_whole && node.find("payoff")->is_list();
    const Value payoff =
        !is_whole
            ? Value()
            : keys.get("payoff", is_range ? Shape::list(Shape::number(), {1, 2}) : Shape::number());
    const Value points = keys.get("points", Shape::number({{0, 1'000'000}}));
    keys.refuse_others();
    const tournament::Plan* plan = tournament != nullptr ? plan_called(*tournament) : nullptr;
    if (plan == nullptr || payoff.is_null() || points.is_null()) return;

    course::Rule rule{plan->name, "", (is_range ? payoff.items().front() : payoff).as_double(),
                      (is_range ? payoff.items().back() : payoff).as_double(), points.as_double()};
    if (against != nullptr) {
      std::vector<std::string> names;
      for (const auto& opponent : plan->opponents.empty() ? plan->entrants : plan->opponents) {
        names.push_back(opponent.name);
      }
      rule.against =
          one_of(*against, names, concat("the tournament \"", plan->name, "\" has no opponent"));
      yardsticks_.insert(rule.against);
    }
    const GameInfo& game = plan->game.info();
    if (rule.from > rule.to)
      problems_.malformed(*node.find("payoff"), "put the lower payoff first");
    if (rule.to > game.highest_payoff.to_double()) {
      problems_.malformed(*node.find("payoff"),
                          concat("nobody can reach ", rule.to, ": this game's payoffs go from ",
                                 game.lowest_payoff, " to ", game.highest_payoff));
    }
    plans_.push_back(plan);
    grading_.rules.push_back(std::move(rule));
  }

  void read_worksheet(input::Settings& keys) {
    const Node* typed = keys.take("worksheet");
    const course::ColumnNames columns{keys.text("column"), keys.text("comment_column")};
    if (typed == nullptr) return;
    const fs::path path = scenario_.environment().locate(typed->text);
    try {
      grading_.worksheet.emplace(read_file(path, course::most_sheet_bytes), path.string(), columns);
      grading_.worksheet_name = path.filename().string();
    } catch (const Refusal& refusal) {
      problems_.malformed(*typed, refusal.what());
    }
  }

  /// The entries of the graded tournaments; where there are none, their strategies.
  void find_candidates() {
    for (const bool only_entries : {true, false}) {
      std::set<std::string> seen = yardsticks_;
      for (const tournament::Plan* plan : plans_) {
        for (const tournament::Entrant& entrant : plan->entrants) {
          if ((only_entries && !entrant.entry) || !seen.insert(entrant.name).second) continue;
          grading_.candidates.push_back(
              {entrant.name,
               entrant.entry ? entrant.entry->student : results::Student{entrant.name, "", ""}});
        }
      }
      if (!grading_.candidates.empty()) return;
    }
  }

  /// The one of `people` whom the node names by id or name; null after a problem.
  template <class Person, class Names>
  Person* person_called(const Node& typed, const std::vector<Person*>& people, Names names_of,
                        std::string_view where) {
    std::vector<Person*> found;
    std::vector<std::string> names;
    for (Person* person : people) {
      const auto [name, id] = names_of(*person);
      names.push_back(name);
      if (course::is_called(typed.text, name, id)) found.push_back(person);
    }
    if (found.size() == 1) return found.front();
    problems_.malformed(
        typed, found.empty()
                   ? concat("nobody ", where, " is called ", typed.described(),
                            suggestion(typed.text, names))
                   : concat("several students are called ", typed.described(), "; give the id"));
    return nullptr;
  }

  void read_teams(const Node& teams) {
    if (!teams.is_map())
      problems_.malformed(teams, "teams must map whoever handed in to the other members");
    std::vector<Candidate*> candidates;
    for (Candidate& candidate : grading_.candidates) candidates.push_back(&candidate);
    for (std::size_t i = 0; i < teams.keys.size(); ++i) {
      Candidate* team = person_called(
          teams.keys[i], candidates,
          [](const Candidate& one) { return std::pair(one.entrant, one.student.id); },
          "who handed in");
      if (team == nullptr) continue;
      for (const Node* member : teams.items[i].as_items()) add_member(*team, *member);
    }
    absorb_members_hand_ins();
  }

  /// A member who has uploaded something too is graded by the team's entry alone.
  void absorb_members_hand_ins() {
    std::set<std::string> absorbed;
    for (Candidate& team : grading_.candidates) {
      for (const Member& member : team.members) {
        for (const Candidate& other : grading_.candidates) {
          const results::Student& student = other.student;
          const bool is_member = member.id.empty() || student.id.empty()
                                     ? course::is_called(member.name, student.name, student.id)
                                     : member.id == student.id;
          if (!is_member || &other == &team || !other.members.empty()) continue;
          team.student.teammates.push_back(student);
          absorbed.insert(other.entrant);
          grading_.warnings.push_back(
              concat(other.entrant, " handed in too, but is graded with ", team.entrant));
        }
      }
    }
    std::erase_if(grading_.candidates,
                  [&](const Candidate& one) { return absorbed.contains(one.entrant); });
  }

  void add_member(Candidate& team, const Node& typed) {
    Member member{typed.text, typed.text.find_first_not_of("0123456789") == std::string::npos
                                  ? typed.text
                                  : ""};
    if (grading_.worksheet) {
      std::vector<const course::Participant*> people;
      for (const auto& participant : grading_.worksheet->participants())
        people.push_back(&participant);
      const auto* found = person_called(
          typed, people, [](const auto& one) { return std::pair(one.name, one.id); },
          "on the worksheet");
      if (found == nullptr) return;
      member = {found->name, found->id, *found};
    }
    if (!team_members_.insert(member.id.empty() ? member.name : member.id).second) {
      problems_.malformed(typed, typed.described() + " is in a team already");
    }
    team.members.push_back(std::move(member));
  }

  void read_adjustment(const Node& node) {
    input::Settings keys(node, "an adjustment", problems_);
    const Node* student = keys.require("student", "an id or a name");
    const Value points = keys.require("points", "how many to add, or a negative number") != nullptr
                             ? keys.get("points", points_shape())
                             : Value();
    const std::string reason = keys.text("reason");
    keys.refuse_others();
    if (student == nullptr || points.is_null()) return;
    std::vector<Member*> members;
    for (Candidate& candidate : grading_.candidates) {
      const bool is_own_name = candidate.members.size() > 1 &&
                               std::ranges::any_of(candidate.members, [&](const Member& one) {
                                 return course::is_called(student->text, one.name, "");
                               });
      for (Member& member : candidate.members) {
        if (candidate.entrant == student->text && !is_own_name)
          member.adjustments.push_back({points.as_double(), reason});
        members.push_back(&member);
      }
      if (candidate.entrant == student->text && !is_own_name) return;
    }
    Member* member = person_called(
        *student, members, [](const Member& one) { return std::pair(one.name, one.id); },
        "with an entry");
    if (member != nullptr) member->adjustments.push_back({points.as_double(), reason});
  }

  const Scenario& scenario_;
  input::Problems& problems_;
  course::Grading grading_;
  std::vector<const tournament::Plan*> plans_;
  std::set<std::string> yardsticks_;
  std::set<std::string> team_members_;
  bool lacks_tournament_ = false;
};

}  // namespace

std::optional<course::Grading> read_grading(const Node& node, const Scenario& scenario,
                                            input::Problems& problems) {
  return GradingReader(scenario, problems).read(node);
}

}  // namespace agon::scenario
