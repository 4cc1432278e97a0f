#include "entries/intake/platforms/github_classroom.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <cctype>
#include <set>

#include "base/text.hpp"
#include "config/problems.hpp"
#include "config/sheet.hpp"
#include "entries/intake/names.hpp"
#include "entries/intake/platforms/platform.hpp"
#include "entries/intake/source.hpp"

namespace agon::intake {
namespace {

using config::Sheet;

int roster_column(const Sheet::Row& header, std::string_view name) {
  const auto found = std::ranges::find_if(
      header.cells, [&](const Sheet::Cell& cell) { return same_name(cell.text, name); });
  return found == header.cells.end() ? -1 : static_cast<int>(found - header.cells.begin());
}

Sheet roster_sheet(const fs::path& path) {
  // Limit (Hand-ins): bytes in a `roster`
  constexpr std::size_t most_bytes = 16'000'000;
  const std::string text = decode_text(read_file(path, most_bytes));
  const auto is_header = [](const Sheet::Row& row) {
    return roster_column(row, "identifier") >= 0 && roster_column(row, "github_username") >= 0;
  };
  std::exception_ptr failure;
  for (const char separator : {',', ';', '\t'}) {
    try {
      Sheet sheet(text, separator, path.string());
      const auto header = std::ranges::find_if(sheet.rows, is_header);
      if (header == sheet.rows.end()) continue;
      sheet.crop_to(header - sheet.rows.begin());
      return sheet;
    } catch (const config::BadInput&) {
      if (!failure) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
  throw Refusal(
      path.string() +
      " is not GitHub Classroom's roster, which has the columns identifier and github_username");
}

/// As in a repository's name: `team-7` for `Team #7`.
std::string slug_of(std::string_view name) {
  std::string slug;
  for (const char letter : lower_case(name)) {
    const bool stays = std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
    if (stays || (!slug.empty() && slug.back() != '-')) slug += stays ? letter : '-';
  }
  return slug.ends_with('-') ? slug.substr(0, slug.size() - 1) : slug;
}

struct Roster {
  std::vector<results::Student> people;
  std::map<std::string, results::Student> owners;  ///< By the slug of a login or a team.
};

Roster read_roster(const fs::path& path) {
  const Sheet sheet = roster_sheet(path);
  Roster roster;
  std::map<std::string, results::Student> teams;
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) {
    const auto cell = [&](const char* name) {
      return shown_name(sheet.rows[row].text(roster_column(sheet.rows.front(), name)));
    };
    // The identifier is the lecturer's choice: a name, an address or a number. `name` is the
    // student's.
    const std::string login = cell("github_username");
    results::Student student{cell("identifier"), login, ""};
    if (is_id(student.name)) student = {cell("name"), student.name, ""};
    if (student.name.empty()) student.name = login.empty() ? student.id : login;
    if (student.name.empty()) continue;
    roster.people.push_back(student);
    student.folder = safe_file_name(login) + "/";
    if (!login.empty() && !roster.owners.emplace(slug_of(login), student).second) {
      if (roster.owners[slug_of(login)].name != student.name)
        sheet.refuse(row, concat("the login ", login, " is another student's too"));
      roster.people.pop_back();
    } else if (const std::string team = cell("group_name"); !team.empty()) {
      teams.try_emplace(slug_of(team), results::Student{team, "", "", false, true})
          .first->second.teammates.push_back(student);
    }
  }
  // A team that is called after a member stands for all of them.
  for (const auto& [slug, team] : teams) roster.owners[slug] = team;
  return roster;
}

/// `assignment-`: what most often stands before a login or team, since either may hold dashes.
std::optional<std::string> assignment_among(const std::vector<std::string>& slugs,
                                            const Roster& roster) {
  std::map<std::string, int> votes;
  for (const std::string& slug : slugs) {
    for (std::size_t at = 0; at < slug.size(); ++at) {
      if ((at == 0 || slug[at - 1] == '-') && roster.owners.contains(slug.substr(at)))
        ++votes[slug.substr(0, at)];
    }
  }
  if (votes.empty()) return std::nullopt;
  return std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; })->first;
}

/// Accepted again, an assignment's repository ends in `-1`, `-2` and so on. Gives the owner and
/// that number.
std::pair<std::string, int> repository_owner(const std::string& rest, const Roster& roster) {
  if (roster.owners.contains(rest)) return {rest, 0};
  const auto dash = rest.rfind('-');
  const std::string number = rest.substr(dash + 1);
  if (!is_id(number) || number.size() > 2 || !roster.owners.contains(rest.substr(0, dash)))
    return {};
  return {rest.substr(0, dash), std::stoi(number)};
}

bool holds_work(const entries::Entry& entry) {
  return !entry.main_file.empty() && !keeps_a_starter(entry);
}

}  // namespace

void apply_roster(const fs::path& path, Submissions& submissions) {
  const Roster roster = read_roster(path);
  std::vector<entries::Entry> repositories = std::exchange(submissions.entries, {});
  std::vector<std::string> slugs;
  for (const entries::Entry& one : repositories) slugs.push_back(slug_of(one.student.name));
  const auto assignment = assignment_among(slugs, roster);
  if (!assignment) {
    throw Refusal(concat("no repository is called after a login or team on ",
                         path.filename().string(), "; is it this classroom's roster?"));
  }
  const auto owner_of = [&](const std::string& slug) {
    return repository_owner(slug.starts_with(*assignment) ? slug.substr(assignment->size()) : "",
                            roster);
  };
  std::map<std::string, std::multimap<std::pair<bool, int>, entries::Entry*>> by_owner;
  for (std::size_t i = 0; i < repositories.size(); ++i) {
    if (const auto [owner, number] = owner_of(slugs[i]); !owner.empty()) {
      by_owner[owner].emplace(std::pair(holds_work(repositories[i]), number), &repositories[i]);
    } else {
      submissions.remarks.push_back({"unlisted", repositories[i].name,
                                     "it is nobody's on the roster, and plays under this name"});
      submissions.entries.push_back(std::move(repositories[i]));
    }
  }
  std::set<std::string> present;
  for (const auto& [owner, own] : by_owner) {
    entries::Entry& last = *own.rbegin()->second;
    for (const auto& [order, other] : own) {
      if (other != &last)
        submissions.ignored.push_back(concat(other->name, ": ", last.name, " plays in its place"));
    }
    last.student = roster.owners.at(owner);
    present.insert(last.student.id);
    for (const results::Student& teammate : last.student.teammates) present.insert(teammate.id);
    submissions.entries.push_back(std::move(last));
  }
  std::erase_if(submissions.empty_handed, [&](const results::Student& one) {
    return !owner_of(slug_of(one.name)).first.empty();
  });
  for (const results::Student& one : roster.people) {
    if (one.id.empty() || !present.contains(one.id)) submissions.empty_handed.push_back(one);
  }
  std::erase(submissions.ignored, path.filename().string() + ": it is nobody's entry");
  give_names(submissions.entries);
}

}  // namespace agon::intake
