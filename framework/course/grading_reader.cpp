#include "course/grading_reader.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <set>

#include "base/abridged.hpp"
#include "base/text.hpp"
#include "course/directory.hpp"
#include "course/opponents.hpp"
#include "entries/intake/source.hpp"
#include "registry/strongest.hpp"

namespace agon::course {
namespace {

using config::Node;
using scenario::Scenario;
using scenario::TournamentItem;

// Limit (Grading): `rules`
constexpr std::size_t most_rules = 100;
/// Finding the nearest name for each would take long in a large class.
constexpr std::size_t most_unknown_people = 20;

class GradingReader {
 public:
  GradingReader(const Scenario& scenario, config::Problems& problems)
      : scenario_(scenario), problems_(problems) {}

  std::optional<Grading> read(const Node& node) {
    const std::size_t earlier_problems = problems_.size();
    config::Settings keys(node, "grading", problems_);
    const Node* rules = keys.require("rules", "a list of {tournament, against, payoff, points}");
    if (rules != nullptr && rules->as_items().empty())
      problems_.malformed(*rules, "there are no rules");
    if (items_in(rules).size() > most_rules) {
      problems_.malformed(*rules, concat("past the limit of ", most_rules, " rules"));
      return std::nullopt;
    }
    for (const Node* rule : items_in(rules)) read_rule(*rule);
    read_worksheet(node, keys);
    const Node* teams = keys.take("teams");
    const Node* adjustments = keys.take("adjust");
    keys.refuse_others();
    if (problems_.size() != earlier_problems || lacks_tournament_) return std::nullopt;

    find_candidates();
    if (teams != nullptr) read_teams(*teams);
    take_roll(grading_);
    for (const Participant& absent : grading_.missing()) {
      grading_.candidates.push_back({.entrant = concat(absent.name, " (", absent.id, ")"),
                                     .student = {absent.name, absent.id, ""},
                                     .members = {{absent.name, absent.id, absent}},
                                     .has_entry = false});
    }
    Directory<Member> members;
    for (Candidate& candidate : grading_.candidates) {
      for (Member& member : candidate.members) members.add(member, member.name, member.id);
    }
    for (const Node* adjustment : items_in(adjustments)) read_adjustment(*adjustment, members);
    std::erase_if(grading_.candidates, [](const Candidate& one) {
      return !one.has_entry && one.members.front().adjustments.empty();
    });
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

  /// One end of a rule by rank, if it is a percentage; otherwise 0.
  double share_in(const Node& typed, double number) {
    const bool is_share = typed.text.ends_with('%');
    if (number == 0 || (is_share ? number > 1 : number != std::floor(number))) {
      problems_.malformed(
          typed, "a rank is a whole number from 1, or a share of the entrants such as 25%, not " +
                     typed.described());
    }
    return is_share ? number : 0;
  }

  void read_rule(const Node& node) {
    config::Settings keys(node, "a rule", problems_);
    const Node* tournament = keys.require("tournament", "the name of the one to grade");
    const Node* against = keys.take("against");
    const bool is_by_rank = keys.take("rank") != nullptr;
    if (const Node* other = is_by_rank ? keys.take("payoff") : nullptr) {
      problems_.malformed(*other, "a rule goes by payoff or by rank; make two rules for both");
    }
    const char* key = is_by_rank ? "rank" : "payoff";
    const Shape end =
        is_by_rank ? Shape::number({{0, tournament::most_entrants}}) : Shape::number();
    const bool is_whole =
        keys.require(key, "a threshold, or [for no points, for all points]; or else \"rank\"") !=
            nullptr &&
        keys.require("points", "what the rule is worth") != nullptr;
    const bool is_range = is_whole && node.find(key)->is_list();
    const Value ends =
        !is_whole ? Value() : keys.get(key, is_range ? Shape::list(end, {1, 2}) : end);
    const Value points = keys.get("points", Shape::number({{0, 1'000'000}}));
    keys.refuse_others();
    const tournament::Plan* plan = tournament != nullptr ? plan_called(*tournament) : nullptr;
    if (plan == nullptr || ends.is_null() || points.is_null()) return;

    Rule rule{plan->name,
              "",
              (is_range ? ends.items().front() : ends).as_double(),
              (is_range ? ends.items().back() : ends).as_double(),
              points.as_double(),
              is_by_rank};
    if (is_by_rank) {
      const std::vector<const Node*> typed = node.find(key)->as_items();
      rule.from_share = share_in(*typed.front(), rule.from);
      rule.to_share = typed.size() == 1 ? rule.from_share : share_in(*typed.back(), rule.to);
      // A share and a rank may come in either order, as the field grows.
      if ((rule.from_share > 0) == (rule.to_share > 0) && rule.from < rule.to) {
        problems_.malformed(*node.find(key), "put the worse rank first, as in [20, 1]");
      }
      rule = rule.among(plan->entrants.size());
    }
    if (against != nullptr && is_by_rank) {
      problems_.malformed(*against, "a rank is one in the whole tournament; leave out \"against\"");
    } else if (against != nullptr) {
      std::vector<std::string> names;
      for (const auto& opponent : plan->opponents.empty() ? plan->entrants : plan->opponents) {
        names.push_back(opponent.name);
      }
      rule.against =
          one_of(*against, names, concat("the tournament \"", plan->name, "\" has no opponent"));
      yardsticks_.insert(rule.against);
    }
    const GameInfo& game = plan->game.info();
    if (!is_by_rank && rule.from > rule.to)
      problems_.malformed(*node.find("payoff"), "put the lower payoff first");
    if (!is_by_rank && rule.to > game.highest_payoff.to_double()) {
      problems_.malformed(*node.find("payoff"),
                          concat("nobody can reach ", rule.to, ": this game's payoffs go from ",
                                 game.lowest_payoff, " to ", game.highest_payoff));
    }
    // In a gauntlet, the entrants matter to each other only by their ranks.
    if (is_by_rank || plan->opponents.empty()) refuse_unsteady(*tournament, *plan, plan->entrants);
    refuse_unsteady(*tournament, *plan, plan->opponents);
    plans_.push_back(plan);
    grading_.rules.push_back(std::move(rule));
  }

  /// Marks would move with the release.
  void refuse_unsteady(const Node& at, const tournament::Plan& plan,
                       const std::vector<tournament::Entrant>& rivals) {
    registry::Environment& environment = scenario_.environment();
    for (const tournament::Entrant& rival : rivals) {
      if (!rival.strategy || is_steady(rival.strategy, environment.catalogue) ||
          !unsteady_.insert(&rival).second)
        continue;
      registry::Factory factory(environment, 0);
      const AnyStrategy meant = rival.strategy.name() == "best"
                                    ? registry::strongest_strategy(factory, plan.game).strategy
                                    : rival.strategy;
      problems_.malformed(
          at,
          concat("marks cannot rest on \"", rival.name,
                 "\", which a later release may make stronger; ",
                 is_steady(meant, environment.catalogue)
                     ? concat("write what it stands for today, ", entrant_text(meant, rival.name))
                     : concat("name a strategy that is not trained, or give ", meant.name(),
                              " a network of your own as its \"file\"")));
    }
  }

  void read_worksheet(const Node& grading, config::Settings& keys) {
    const Node* typed = keys.take("worksheet");
    const ColumnNames columns{keys.text("column"), keys.text("comment_column")};
    if (typed == nullptr) {
      if (!columns.grade.empty() || !columns.comment.empty()) {
        problems_.malformed(grading, "there is no \"worksheet\" in which to fill a column");
      }
      return;
    }
    const fs::path path = scenario_.environment().locate(typed->text);
    try {
      grading_.worksheet.emplace(read_file(path, most_sheet_bytes), path.string(), columns);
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
               entrant.entry ? entrant.entry->student : results::Student{entrant.name, "", ""},
               {},
               entrant.entry && intake::keeps_a_starter(*entrant.entry)});
        }
      }
      if (!grading_.candidates.empty()) return;
    }
  }

  /// The one of `people` whom the node names; null after a problem.
  template <class Person>
  Person* person_called(const Node& typed, const Directory<Person>& people,
                        std::string_view where) {
    const std::vector<Person*> found = people.called(typed.text);
    if (found.size() == 1) return found.front();
    const bool helps = ++unknown_people_ <= most_unknown_people;
    const std::string ids = helps ? joined(abridged(people.ids_of(typed.text), 8)) : "";
    problems_.malformed(typed, found.empty()
                                   ? concat("nobody ", where, " is called ", typed.described(),
                                            helps ? suggestion(typed.text, people.names()) : "")
                                   : concat("several students are called ", typed.described(),
                                            "; give the id", ids.empty() ? "" : ": ", ids));
    return nullptr;
  }

  void read_teams(const Node& teams) {
    if (!teams.is_map())
      problems_.malformed(teams, "teams must map whoever handed in to the other members");
    Directory<Candidate> candidates;
    for (Candidate& one : grading_.candidates) candidates.add(one, one.entrant, one.student.id);
    Directory<const Participant> participants;
    if (grading_.worksheet) {
      for (const auto& one : grading_.worksheet->participants())
        participants.add(one, one.name, one.id);
    }
    for (std::size_t i = 0; i < teams.keys.size(); ++i) {
      Candidate* team = person_called(teams.keys[i], candidates, "who handed in");
      if (team == nullptr) continue;
      for (const Node* member : teams.items[i].as_items()) add_member(*team, *member, participants);
    }
    absorb_members_hand_ins();
  }

  /// A member who has uploaded something too is graded by the team's entry alone.
  void absorb_members_hand_ins() {
    Directory<const Candidate> loners;
    for (const Candidate& one : grading_.candidates) {
      if (one.members.empty()) loners.add(one, one.student.name, one.student.id);
    }
    std::set<std::string> absorbed;
    for (Candidate& team : grading_.candidates) {
      for (const Member& member : team.members) {
        const bool has_id = !loners.with_id(member.id).empty();
        for (const Candidate* other :
             has_id ? loners.with_id(member.id) : loners.named(member.name)) {
          if (!has_id && !member.id.empty() && !other->student.id.empty()) continue;
          team.student.teammates.push_back(other->student);
          absorbed.insert(other->entrant);
          grading_.warnings.push_back(
              concat(other->entrant, " handed in too, but is graded with ", team.entrant));
        }
      }
    }
    std::erase_if(grading_.candidates,
                  [&](const Candidate& one) { return absorbed.contains(one.entrant); });
  }

  void add_member(Candidate& team, const Node& typed,
                  const Directory<const Participant>& participants) {
    const bool is_id = typed.text.find_first_not_of("0123456789") == std::string::npos;
    Member member{typed.text, is_id ? typed.text : ""};
    if (grading_.worksheet) {
      const auto* found = person_called(typed, participants, "on the worksheet");
      if (found == nullptr) return;
      member = {found->name, found->id, *found};
    }
    if (!team_members_.insert(member.id.empty() ? member.name : member.id).second) {
      problems_.malformed(typed, typed.described() + " is in a team already");
    }
    team.members.push_back(std::move(member));
  }

  void read_adjustment(const Node& node, const Directory<Member>& members) {
    config::Settings keys(node, "an adjustment", problems_);
    const Node* student = keys.require("student", "an id or a name");
    const bool sets_grade = keys.take("grade") != nullptr;
    if (const Node* other = sets_grade ? keys.take("points") : nullptr)
      problems_.malformed(*other, "give \"points\" to add or a \"grade\" to set, not both");
    const char* key = sets_grade ? "grade" : "points";
    const Value points =
        keys.require(key, "how many to add, or a negative number; or else \"grade\"") != nullptr
            ? keys.get(key, Shape::number({{sets_grade ? 0 : -1'000'000, 1'000'000}}))
            : Value();
    const std::string reason = keys.text("reason");
    keys.refuse_others();
    if (student == nullptr || points.is_null()) return;
    const Adjustment adjustment{points.as_double(), reason, sets_grade};
    // An entrant's name means all who are graded by it, unless it is also the name of one of them.
    const auto entry = std::ranges::find(grading_.candidates, student->text, &Candidate::entrant);
    const std::vector<Member*> namesakes = members.named(student->text);
    const bool is_in_doubt = namesakes.size() > 1 && namesakes.front()->participant;
    if (entry != grading_.candidates.end() && !is_in_doubt) {
      const auto own = std::ranges::find_if(
          entry->members, [&](Member& one) { return std::ranges::count(namesakes, &one) != 0; });
      for (Member& member : entry->members) {
        if (own == entry->members.end() || &member == &*own) adjust(member, adjustment, *student);
      }
    } else if (Member* member = person_called(
                   *student, members,
                   grading_.worksheet ? "with an entry or on the worksheet" : "with an entry")) {
      adjust(*member, adjustment, *student);
    }
  }

  void adjust(Member& member, const Adjustment& adjustment, const Node& student) {
    const bool is_absent = std::ranges::any_of(grading_.candidates, [&](const Candidate& one) {
      return !one.has_entry && one.members.data() == &member;
    });
    // Points would be added to 0, and replace a grade that was given by hand.
    if (is_absent && member.adjustments.empty() && !adjustment.sets_grade &&
        !member.participant->grade.empty()) {
      problems_.malformed(
          student, concat(member.name, " has no entry, but the grade ", member.participant->grade,
                          " on the worksheet; give the new \"grade\" in place of \"points\""));
    }
    member.adjustments.push_back(adjustment);
  }

  const Scenario& scenario_;
  config::Problems& problems_;
  Grading grading_;
  std::vector<const tournament::Plan*> plans_;
  std::set<std::string> yardsticks_;
  std::set<const tournament::Entrant*> unsteady_;
  std::set<std::string> team_members_;
  std::size_t unknown_people_ = 0;
  bool lacks_tournament_ = false;
};

}  // namespace

std::optional<Grading> read_grading(const Node& node, const Scenario& scenario,
                                    config::Problems& problems) {
  return GradingReader(scenario, problems).read(node);
}

}  // namespace agon::course
