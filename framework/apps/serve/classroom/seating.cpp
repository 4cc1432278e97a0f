#include "apps/serve/classroom/seating.hpp"

#include <algorithm>

namespace agon::serve {

Seating seat_anew(std::vector<int> people, int seats, Rng& luck) {
  luck.shuffle(people);
  Seating tables((people.size() + seats - 1) / seats);
  for (std::size_t i = 0; i < people.size(); ++i) tables[i % tables.size()].push_back(people[i]);
  for (std::vector<int>& table : tables) {
    table.resize(seats, gap);
    luck.shuffle(table);
  }
  return tables;
}

Seating seat_again(Seating before, std::vector<int> people, int seats, Rng& luck) {
  for (std::vector<int>& table : before) {
    for (int& person : table) {
      if (std::erase(people, person) == 0) person = gap;
    }
  }
  std::erase(before, std::vector(seats, gap));
  luck.shuffle(people);
  for (std::vector<int>& table : before) {
    for (int& person : table) {
      if (person != gap || people.empty()) continue;
      person = people.back();
      people.pop_back();
    }
  }
  std::ranges::move(seat_anew(people, seats, luck), std::back_inserter(before));
  return before;
}

}  // namespace agon::serve
