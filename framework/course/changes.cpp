#include "course/changes.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "config/shapes.hpp"
#include "course/worksheet.hpp"

namespace agon::course {
namespace {

/// For each of `after`, the same student in `before`, or null. A worksheet may have given them an
/// id since, or spelt their name otherwise.
std::vector<const Grounds*> predecessors(const std::vector<Grounds>& before,
                                         const std::vector<Grounds>& after) {
  using Key = std::string (*)(const Grounds&);
  const std::initializer_list<Key> keys{
      [](const Grounds& one) { return one.student + "\n" + one.id; },
      [](const Grounds& one) { return one.id; }, [](const Grounds& one) { return one.student; }};
  std::vector<const Grounds*> found(after.size());
  std::set<const Grounds*> taken;
  for (const Key key : keys) {
    std::multimap<std::string, const Grounds*> left;
    for (const Grounds& one : before) {
      if (!taken.contains(&one) && !key(one).empty()) left.emplace(key(one), &one);
    }
    for (std::size_t i = 0; i < after.size(); ++i) {
      const auto same = left.lower_bound(key(after[i]));
      if (found[i] != nullptr || same == left.end() || same->first != key(after[i])) continue;
      taken.insert(found[i] = same->second);
      left.erase(same);
    }
  }
  return found;
}

void add_changes(const Grounds::Named& before, const Grounds::Named& after,
                 std::vector<std::string>& causes) {
  for (const auto& [name, ground] : after) {
    const auto earlier = before.find(name);
    if (earlier != before.end() && earlier->second.value != ground.value &&
        std::ranges::count(causes, ground.change) == 0)
      causes.push_back(ground.change);
  }
}

std::string why_it_changed(const Grounds& before, const Grounds& after) {
  if (before.of_marking.empty()) return "unknown: the last run kept only its grades";
  // With other rules, there may be no payoff that both runs have.
  const bool played_alike = std::ranges::all_of(after.payoffs, [&](const auto& payoff) {
    return before.payoffs.contains(payoff.first) &&
           before.payoffs.at(payoff.first) == payoff.second;
  });
  const bool has_moved = std::ranges::any_of(after.payoffs, [&](const auto& payoff) {
    return before.payoffs.contains(payoff.first) &&
           before.payoffs.at(payoff.first) != payoff.second;
  });
  std::vector<std::string> causes;
  if (!played_alike) add_changes(before.of_play, after.of_play, causes);
  if (has_moved && causes.empty())
    causes.emplace_back(
        "it played otherwise on the same terms: an entry does not repeat or ran out of time, or "
        "agon, a plugin or the interpreter changed");
  add_changes(before.of_marking, after.of_marking, causes);
  return joined(causes, "; ");
}

}  // namespace

std::string packed(const std::vector<Grounds>& all) {
  Packer out;
  out.list(all, [&](const Grounds& one) {
    out.text(one.student).text(one.id).value(one.grade);
    out.list(one.payoffs, [&](const auto& payoff) { out.texts({payoff.first, payoff.second}); });
    for (const Grounds::Named* named : {&one.of_play, &one.of_marking})
      out.list(*named, [&](const auto& ground) { out.texts({ground.first, ground.second.value}); });
  });
  return out.bytes();
}

std::vector<Grounds> unpacked_grounds(std::string_view bytes) {
  Unpacker in(bytes);
  const auto pairs = [&] {
    return in.list([&] {
      const std::vector<std::string> pair = in.texts();
      Unpacker::require(pair.size() == 2);
      return std::pair(pair[0], pair[1]);
    });
  };
  return in.list([&] {
    Grounds one{in.text(), in.text(), 0, ""};
    const Value grade = in.value();
    Unpacker::require(grade.is_number());
    one.grade = grade.as_double();
    for (const auto& payoff : pairs()) one.payoffs.insert(payoff);
    for (Grounds::Named* named : {&one.of_play, &one.of_marking}) {
      for (const auto& [name, value] : pairs()) (*named)[name].value = value;
    }
    return one;
  });
}

std::vector<Grounds> grounds_in_grades(const fs::path& grades_csv) {
  const Sheet sheet(decode_text(read_file(grades_csv, most_sheet_bytes)), ',', grades_csv.string());
  std::vector<Grounds> all;
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
    const auto cell = [&](std::string_view column) {
      const auto& header = sheet.rows.front().cells;
      return std::string(sheet.rows[row].text(static_cast<int>(
          std::ranges::find(header, column, &Sheet::Cell::text) - header.begin())));
    };
    const Value grade = config::guessed_scalar(cell("grade"));
    if (grade.is_number()) all.push_back({cell("student"), cell("id"), grade.as_double(), ""});
  }
  return all;
}

Table changes_table(const std::vector<Grounds>& before, const std::vector<Grounds>& after) {
  Table table{.name = "changes",
              .title = "Since the last run",
              .columns = {"student", "before", "after", "why", "id"}};
  const std::vector<const Grounds*> earlier = predecessors(before, after);
  for (std::size_t i = 0; i < after.size(); ++i) {
    const Grounds& one = after[i];
    if (earlier[i] == nullptr) {
      table.rows.push_back({one.student, Value(), one.grade, one.arrival, one.id});
    } else if (earlier[i]->grade != one.grade) {
      table.rows.push_back(
          {one.student, earlier[i]->grade, one.grade, why_it_changed(*earlier[i], one), one.id});
    }
  }
  const std::set<const Grounds*> still_graded(earlier.begin(), earlier.end());
  for (const Grounds& one : before) {
    if (!still_graded.contains(&one))
      table.rows.push_back(
          {one.student, one.grade, Value(), "no entry grades this student", one.id});
  }
  return table;
}

}  // namespace agon::course
