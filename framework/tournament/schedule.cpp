#include "tournament/schedule.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <bit>

namespace agon::tournament {
namespace {

// Limit (Tournaments): tables
constexpr std::int64_t most_tables = 200'000;
// Limit (Tournaments): pairs of entrants that meet
constexpr std::int64_t most_meetings = 200'000;
constexpr std::int64_t countless = std::int64_t{1} << 40;

/// The ways to choose `chosen` of `count`, or `countless`.
std::int64_t choices_of(std::int64_t count, std::int64_t chosen) {
  std::int64_t ways = 1;
  for (std::int64_t i = 0; i < std::min(chosen, count - chosen); ++i) {
    ways = ways * (count - i) / (i + 1);
    if (ways >= countless) return countless;
  }
  return ways;
}

void require_rivals(const Plan& plan, std::string_view format, std::int64_t fewest_entrants) {
  if (plan.game.info().sides() == 1) {
    throw Refusal(concat(plan.game.name(), " has one seat, so nobody meets in ", format,
                         "; round_robin gives every entrant the same deals"));
  }
  if (std::ssize(plan.entrants) < fewest_entrants) {
    throw Refusal(concat(format, " of this game needs at least ", fewest_entrants,
                         " entrants; round_robin takes any number"));
  }
}

std::int64_t count_swiss_tables(const Plan& plan) {
  const int seats = plan.game.info().sides();
  const auto entrants = static_cast<int>(plan.entrants.size());
  require_rivals(plan, "a Swiss tournament", seats);
  const int most = most_swiss_rounds(entrants);
  const int rounds = swiss_rounds(plan, plan.entrants.size());
  if (rounds < 1 || rounds > most) {
    throw Refusal(concat(entrants, " entrants can play 1 to ", most,
                         " Swiss rounds; to have everyone meet, use round_robin"));
  }
  return std::int64_t{entrants / seats} * rounds;
}

std::int64_t count_tables_of_format(const Plan& plan) {
  const int seats = plan.game.info().sides();
  const std::int64_t entrants = std::ssize(plan.entrants);
  switch (plan.format) {
    case Format::gauntlet:
      require_rivals(plan, "a gauntlet", 1);
      if (plan.opponents.empty()) throw Refusal("a gauntlet needs opponents: `against: [random]`");
      return entrants * std::ssize(plan.opponents);
    case Format::swiss: return count_swiss_tables(plan);
    case Format::knockout:
      require_rivals(plan, "a knockout", 2);
      return (entrants + seats - 3) / (seats - 1);
    case Format::round_robin: break;
  }
  if (plan.self_play && seats == 1) {
    throw Refusal(
        concat(plan.game.name(),
               " has one seat, so nobody can meet a copy of itself; leave out `self_play`"));
  }
  if (plan.self_play && entrants == 1) return 0;
  if (plan.tables && *plan.tables < 1) throw Refusal("`tables` must be at least 1");
  if (!is_selective(entrants, seats, plan.tables)) return choices_of(entrants, seats);
  return (entrants * *plan.tables + seats - 1) / seats;
}

std::string_view way_to_fewer_tables(const Plan& plan) {
  if (plan.format == Format::gauntlet) return "use fewer opponents";
  if (plan.format == Format::swiss) return "use fewer `rounds`";
  if (plan.tables) return "use fewer `tables`";
  return "give each entrant some balanced tables, as with `tables: 20`, or use the format swiss or "
         "gauntlet";
}

}  // namespace

std::int64_t count_tables(const Plan& plan) {
  const std::int64_t field = std::ssize(plan.entrants) + std::ssize(plan.opponents);
  if (plan.entrants.empty()) throw Refusal("a tournament needs at least one entrant");
  if (plan.deals < 1) throw Refusal("a tournament needs at least one deal");
  if (field > most_entrants) {
    throw Refusal(concat(grouped(field), " entrants are past the limit of ", grouped(most_entrants),
                         "; split them among several tournaments"));
  }
  const int seats = plan.game.info().sides();
  const std::int64_t tables = count_tables_of_format(plan);
  if (tables > most_tables) {
    throw Refusal(concat(grouped(field), " entrants in ", seats, " seats make ",
                         tables == countless ? "over a trillion" : grouped(tables),
                         " tables, past the limit of ", grouped(most_tables), "; ",
                         way_to_fewer_tables(plan)));
  }
  if (meetings_at(plan, tables) > most_meetings) {
    throw Refusal(concat("more pairs of entrants would meet than the limit of ",
                         grouped(most_meetings), "; ", way_to_fewer_tables(plan)));
  }
  if (plan.deals > most_matches / ((tables + self_play_tables(plan)) * seats)) {
    throw Refusal(concat("that is past the limit of ", grouped(most_matches),
                         " matches in a tournament; use fewer `deals`"));
  }
  return tables;
}

std::int64_t self_play_tables(const Plan& plan) {
  return plan.self_play ? std::ssize(plan.entrants) : 0;
}

std::int64_t meetings_at(const Plan& plan, std::int64_t tables) {
  const auto pairs = [](std::int64_t count) { return count * (count - 1) / 2; };
  return std::min(tables * (plan.format == Format::gauntlet ? 1 : pairs(plan.game.info().sides())),
                  pairs(std::ssize(plan.entrants) + std::ssize(plan.opponents)));
}

bool is_selective(std::int64_t entrants, int seats, std::optional<int> tables_each) {
  return tables_each && entrants > seats && *tables_each < choices_of(entrants - 1, seats - 1);
}

std::vector<Table> all_tables(const std::vector<int>& entrants, int seats) {
  const auto count = static_cast<int>(entrants.size());
  const int size = std::min(seats, count);
  std::vector<Table> tables;
  Table table;
  const auto extend = [&](const auto& self, int from) -> void {
    if (table.size() == size) return tables.push_back(table);
    for (int next = from; next + size - table.size() <= count; ++next) {
      table.entrants.push_back(entrants[next]);
      self(self, next + 1);
      table.entrants.pop_back();
    }
  };
  if (count > 0) extend(extend, 0);
  return tables;
}

std::vector<Table> gauntlet_tables(const std::vector<int>& entrants, const Plan& plan) {
  const auto first_opponent = static_cast<int>(plan.entrants.size());
  std::vector<Table> tables;
  for (const int entrant : entrants) {
    for (int opponent = 0; opponent < std::ssize(plan.opponents); ++opponent) {
      tables.push_back({{entrant, first_opponent + opponent}, true});
    }
  }
  return tables;
}

std::vector<int> drawn_by_lot(std::vector<int> entrants, const Field& field, std::uint64_t seed) {
  const auto lot = [&](int entrant) { return derive_seed(seed, field[entrant]->name); };
  std::stable_sort(entrants.begin(), entrants.end(), [&](int a, int b) { return lot(a) < lot(b); });
  return entrants;
}

int swiss_rounds(const Plan& plan, std::size_t entrants) {
  return plan.rounds.value_or(static_cast<int>(std::bit_width(entrants - 1)));
}

int most_swiss_rounds(int entrants) { return entrants % 2 == 0 ? entrants - 1 : entrants; }

}  // namespace agon::tournament
