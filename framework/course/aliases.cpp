#include "course/aliases.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <cctype>
#include <set>

#include "base/hash.hpp"

namespace agon::course {
namespace {

constexpr std::array colours{"Amber",  "Azure",   "Bronze", "Cedar",  "Cobalt", "Copper",
                             "Coral",  "Crimson", "Ebony",  "Flint",  "Golden", "Hazel",
                             "Indigo", "Ivory",   "Jade",   "Lilac",  "Maroon", "Olive",
                             "Onyx",   "Russet",  "Sable",  "Silver", "Teal",   "Umber"};
constexpr std::array animals{"Badger", "Bison",  "Crane", "Falcon", "Ferret", "Finch",
                             "Gecko",  "Heron",  "Ibex",  "Jackal", "Koala",  "Lemur",
                             "Lynx",   "Marten", "Moose", "Newt",   "Orca",   "Otter",
                             "Panda",  "Puffin", "Raven", "Stoat",  "Tapir",  "Walrus"};

class Renamer {
 public:
  explicit Renamer(const Aliases& aliases) : aliases_(aliases) {
    for (const auto& [name, alias] : aliases) lengths_.insert(name.size());
  }

  /// Replaces each name that stands as whole words in the text, the longest first.
  std::string operator()(const std::string& text) const {
    std::string renamed;
    for (std::size_t at = 0; at < text.size();) {
      const auto found = at == 0 || !is_in_word(text[at - 1]) ? name_at(text, at) : aliases_.end();
      renamed += found != aliases_.end() ? found->second : text.substr(at, 1);
      at += found != aliases_.end() ? found->first.size() : 1;
    }
    return renamed;
  }

  Value operator()(const Value& value, bool renames_keys) const {
    if (value.is_text()) return (*this)(value.as_text());
    if (!value.is_list() && !value.is_map()) return value;
    Value copy = value.is_list() ? Value::list() : Value::map();
    for (std::size_t i = 0; i < value.size(); ++i) {
      if (value.is_list()) {
        copy.push((*this)(value.at(i), renames_keys));
      } else {
        const std::string& key = value.keys()[i];
        copy.append(renames_keys ? (*this)(key) : key,
                    (*this)(value.at(i), renames_keys || key == "values" || key == "help"));
      }
    }
    return copy;
  }

  void rename(Findings& findings) const {
    findings = detail::from_document<Findings>((*this)(detail::document_of(findings), false));
  }

 private:
  static bool is_in_word(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return byte >= 0x80 || std::isalnum(byte) != 0;
  }

  Aliases::const_iterator name_at(const std::string& text, std::size_t at) const {
    for (const std::size_t length : lengths_) {
      if (at + length > text.size() || is_in_word(text[at + length])) continue;
      const auto found = aliases_.find(text.substr(at, length));
      if (found != aliases_.end()) return found;
    }
    return aliases_.end();
  }

  const Aliases& aliases_;
  std::set<std::size_t, std::greater<>> lengths_;
};

void hide_names(results::Tournament& tournament, const Aliases& aliases, const Renamer& renamed) {
  for (results::Entrant& entrant : tournament.entrants) {
    if (aliases.contains(entrant.name)) entrant.spec = Value::map({{"type", "entry"}});
    entrant.name = renamed(entrant.name);
  }
  for (results::Standing& standing : tournament.standings) {
    standing.entrant = renamed(standing.entrant);
    if (!standing.problem.empty()) standing.problem = "the cause is on its feedback page";
  }
  for (results::HeadToHead& pair : tournament.head_to_head) {
    pair.entrant = renamed(pair.entrant);
    pair.opponent = renamed(pair.opponent);
  }
  for (results::MatchRecord& match : tournament.samples) {
    for (std::string& name : match.seats) name = renamed(name);
    for (results::MatchRecord::Line& line : match.lines) {
      if (!line.is_move) line.text = renamed(line.text);
    }
  }
  // The order of the real names would give them away.
  std::ranges::sort(tournament.entrants, {}, &results::Entrant::name);
  std::ranges::sort(tournament.standings, {},
                    [](const auto& row) { return std::pair(row.rank, row.entrant); });
  tournament.repetitive_tables.clear();
  tournament.entries.clear();
  tournament.expectations.clear();
  renamed.rename(tournament.findings);
}

}  // namespace

std::string alias_from(std::uint64_t seed) {
  constexpr std::string_view signs = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  const auto draw = [&](const auto& choices) {
    const auto choice = choices[seed % choices.size()];
    seed /= choices.size();
    return choice;
  };
  std::string alias = concat(draw(colours), " ");
  alias += concat(draw(animals), " ");
  for (int i = 0; i < 6; ++i) alias += draw(signs);
  return alias;
}

Aliases aliases_for(const results::Run& run, std::optional<std::uint64_t> secret) {
  Aliases aliases;
  std::map<std::string, int> bearers;
  for (const results::Tournament& tournament : run.tournaments) {
    // An entrant's name gains the id when a namesake hands in, so the alias must not follow it.
    std::map<std::string, std::string> students;
    for (const results::EntryRecord& entry : tournament.entries) {
      if (!entry.student.id.empty())
        students[entry.entrant] = concat(entry.student.name, " ", entry.student.id);
    }
    for (const results::Entrant& entrant : tournament.entrants) {
      if (entrant.is_opponent || !entrant.spec.has("hash") || aliases.contains(entrant.name))
        continue;
      const std::string& student = students.try_emplace(entrant.name, entrant.name).first->second;
      const std::string alias = alias_from(
          one_way_seed(concat(secret ? Value(*secret) : entrant.spec["hash"], " ", student)));
      const int number = ++bearers[alias];
      aliases[entrant.name] = number == 1 ? alias : concat(alias, " ", number);
    }
  }
  return aliases;
}

results::Run under_aliases(results::Run run, const Aliases& aliases) {
  const Renamer renamed(aliases);
  run.grades.reset();
  run.warnings.clear();
  for (results::Tournament& tournament : run.tournaments) hide_names(tournament, aliases, renamed);
  for (results::Analysis& analysis : run.analyses) {
    analysis.spec = renamed(analysis.spec, false);
    analysis.expectations.clear();
    renamed.rename(analysis.findings);
  }
  return run;
}

}  // namespace agon::course
