#include "tournament/manner_findings.hpp"

#include <agon/detail/luck.hpp>
#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "tournament/schedule.hpp"

namespace agon::tournament {
namespace {

// Limit (Tournaments): `measures_by_opponent` and `moves_by_turn`: entrants, from the top
constexpr std::size_t most_entrants_mapped = 200;
// Limit (Tournaments): `moves_by_turn`: stretches of turns
constexpr std::size_t most_stretches = 200;
// Limit (Tournaments): `moves_by_turn`: different moves
constexpr std::size_t most_moves_charted = 4;

class MannerWriter {
 public:
  MannerWriter(const Totals& totals, const std::vector<int>& ranks, Findings& findings)
      : plan_(totals.plan),
        field_(totals.field),
        ledger_(totals.contest.ledger),
        measures_(seat_measures(plan_.game.info())),
        findings_(findings) {
    std::vector<int> measured;
    for (int entrant = 0; entrant < std::ssize(field_); ++entrant) {
      const std::vector<Tally>& own = ledger_.manners[entrant].measures;
      if (!own.empty() && own.front().count() > 0) measured.push_back(entrant);
    }
    // Under aliases, ties in the order of the real names would give those away.
    measured = drawn_by_lot(std::move(measured), field_, plan_.seed);
    std::ranges::stable_sort(measured, {}, [&](int entrant) { return ranks[entrant]; });
    for (const int entrant : measured) {
      (entrant < std::ssize(plan_.entrants) ? ranked_ : opponents_).push_back(entrant);
    }
  }

  void write() {
    if (ranked_.empty()) return;
    add_means();
    ranked_.resize(std::min(ranked_.size(), most_entrants_mapped));
    // With more sides, a figure would be of whole tables, and not of whom it was aimed at.
    if (plan_.game.info().sides() == 2) add_pairs(opponents_.empty() ? ranked_ : opponents_);
    add_turns();
  }

 private:
  void add_means() {
    agon::Table table{.name = "measures", .title = "Measures by entrant", .columns = {"entrant"}};
    for (const SeatMeasure& measure : measures_) {
      for (const char* end : {"", "_low", "_high"}) table.columns.push_back(measure.name + end);
      findings_.chart({.kind = Chart::Kind::bars,
                       .title = measure.help,
                       .table = table.name,
                       .x = "entrant",
                       .y = {measure.name}});
    }
    for (const int entrant : ranked_) {
      std::vector<Value>& row = table.rows.emplace_back(1, field_[entrant]->name);
      for (std::size_t i = 0; i < measures_.size(); ++i) {
        Estimate mean = ledger_.manners[entrant].measures[i].estimate(
            plan_.deals, measures_[i].lowest, measures_[i].highest);
        if (!ledger_.drew_luck[entrant]) mean = detail::without_luck(mean);
        row.insert(row.end(), {mean.mean, mean.low, mean.high});
      }
    }
    table.folded = true;
    findings_.table(std::move(table));
  }

  void add_pairs(const std::vector<int>& rivals) {
    agon::Table table{.name = "measures_by_opponent",
                      .title = "Measures by opponent",
                      .columns = {"entrant", "opponent"},
                      .folded = true};
    for (const int entrant : ranked_) {
      for (const int rival : rivals) {
        std::vector<Value> row{field_[entrant]->name, field_[rival]->name};
        if (const auto met = ledger_.meetings.find(std::minmax(entrant, rival));
            met != ledger_.meetings.end()) {
          for (const Mean& mean : met->second.measures[entrant <= rival ? 0 : 1]) {
            row.push_back(mean.count > 0 ? Value(mean.value()) : Value());
          }
        }
        // Pairs that did not meet keep their rows, which hold the map's two sides in one order.
        row.resize(2 + measures_.size());
        table.rows.push_back(std::move(row));
      }
    }
    for (const SeatMeasure& measure : measures_) {
      table.columns.push_back(measure.name);
      add_map(concat("With whom: each entrant's ", replace_all(measure.name, "_", " "),
                     " against each opponent"),
              table.name, "opponent", measure.name);
    }
    findings_.table(std::move(table));
  }

  void add_turns() {
    std::vector<std::string> names;
    std::map<std::pair<Seat, Move>, std::size_t> places;
    std::size_t turns = 0;
    for (const int entrant : ranked_) {
      for (const auto& [move, times] : ledger_.manners[entrant].moves) {
        places[move];
        turns = std::max(turns, times.size());
      }
    }
    for (auto& [move, place] : places) {
      const std::string name = plan_.game.move_name(move.first, move.second);
      place = std::ranges::find(names, name) - names.begin();
      if (place == names.size()) names.push_back(name);
    }
    if (turns < 2 || names.size() > most_moves_charted) return;

    agon::Table table{.name = "moves_by_turn",
                      .title = "Moves by turn",
                      .columns = {"entrant", "turn"},
                      .folded = true};
    const std::size_t stretch = (turns + most_stretches - 1) / most_stretches;
    for (const int entrant : ranked_) {
      std::vector counts((turns + stretch - 1) / stretch, std::vector<double>(names.size()));
      for (const auto& [move, times] : ledger_.manners[entrant].moves) {
        const std::size_t place = places.at(move);
        for (std::size_t turn = 0; turn < times.size(); ++turn) {
          counts[turn / stretch][place] += static_cast<double>(times[turn]);
        }
      }
      for (std::size_t i = 0; i < counts.size(); ++i) {
        const double all = std::reduce(counts[i].begin(), counts[i].end());
        std::vector<Value> row{field_[entrant]->name, i * stretch + 1};
        for (const double count : counts[i]) row.push_back(all > 0 ? Value(count / all) : Value());
        table.rows.push_back(std::move(row));
      }
    }
    for (const std::string& name : names) {
      table.columns.push_back("chose_" + name);
      // Of two moves, one map tells all.
      if (names.size() == 2 && name == names.back()) continue;
      add_map(concat("When: how often each entrant chose “", name, "” at each of its turns"),
              table.name, "turn", table.columns.back());
    }
    findings_.table(std::move(table));
  }

  void add_map(std::string title, std::string table, std::string across, std::string value) {
    findings_.chart({.kind = Chart::Kind::heat_map,
                     .title = std::move(title),
                     .table = std::move(table),
                     .x = std::move(across),
                     .y = {"entrant"},
                     .value = std::move(value)});
  }

  const Plan& plan_;
  const Field& field_;
  const Ledger& ledger_;
  std::vector<SeatMeasure> measures_;
  Findings& findings_;
  std::vector<int> ranked_;
  std::vector<int> opponents_;
};

}  // namespace

void add_manners(const Totals& totals, const std::vector<int>& ranks, Findings& findings) {
  MannerWriter(totals, ranks, findings).write();
}

}  // namespace agon::tournament
