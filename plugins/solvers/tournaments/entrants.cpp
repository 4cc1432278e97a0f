#include "entrants.hpp"

#include <algorithm>
#include <cmath>

namespace agon::solvers {

std::size_t find_entrant(const TournamentRecord& record, std::string_view tournament,
                         std::string_view name) {
  std::vector<std::string> known;
  for (const TournamentRecord::Entrant& entrant : record.entrants) {
    if (entrant.name == name) return known.size();
    known.push_back(entrant.name);
  }
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : int{c}; };
  for (std::size_t i = 0; i < known.size(); ++i) {
    if (std::ranges::equal(known[i], name, {}, lower, lower)) return i;
  }
  throw Refusal(concat("tournament ", tournament, " has no entrant \"", name, "\"; it has ",
                       some_of(std::move(known))));
}

bool is_out(const TournamentRecord::Entrant& entrant) {
  return entrant.rank == 0 && std::isnan(entrant.rating);
}

std::string some_of(std::vector<std::string> names) {
  constexpr std::size_t most_named = 12;
  if (names.size() > most_named + 1) {
    names[most_named] = concat(names.size() - most_named, " more");
    names.resize(most_named + 1);
  }
  return listed(names);
}

std::string tournament_parameter(Params& params) {
  const Value name =
      params.required("tournament", Shape::tournament(), "A tournament of this scenario");
  return name.is_null() ? "" : name.as_text();
}

}  // namespace agon::solvers
