#include "store/replay.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "store/block_keys.hpp"
#include "tournament/narration.hpp"

namespace agon::store {
namespace {

using namespace tournament;
using results::ReplayRequest;
using PlayedTables = std::vector<History::PlayedTable>;

int entrant_named(const std::string& name, const Field& field) {
  std::vector<std::string> names;
  for (const Entrant* entrant : field) names.push_back(entrant->name);
  const auto found = std::ranges::find(names, name_meant(name, names).value_or(name));
  if (found == names.end()) {
    throw Refusal(concat("the tournament has no entrant \"", name, "\"", suggestion(name, names)));
  }
  return static_cast<int>(found - names.begin());
}

PlayedTables tables_of(const std::vector<std::string>& names, const Field& field,
                       const PlayedTables& all) {
  std::set<int> wanted;
  for (const std::string& name : names) wanted.insert(entrant_named(name, field));
  for (const std::ptrdiff_t needed : {std::ssize(wanted), std::ptrdiff_t{1}}) {
    PlayedTables tables;
    std::ranges::copy_if(all, std::back_inserter(tables), [&](const auto& played) {
      return std::ranges::count_if(wanted, [&](int one) {
               return std::ranges::count(played.table.entrants, one) > 0;
             }) >= needed;
    });
    if (!tables.empty()) return tables;
  }
  throw Refusal(concat(names.empty() ? "the entrants" : listed(names), " sat at no table"));
}

void check_request(const ReplayRequest& request, const Plan& plan) {
  if (request.deal < 1 || request.deal > plan.deals) {
    throw Refusal(
        concat("there is no deal ", request.deal, "; ", plan.name, " has deals 1 to ", plan.deals));
  }
  if (request.seat && (*request.seat < 0 || *request.seat >= plan.game.seats())) {
    throw Refusal(concat("there is no seat ", *request.seat, "; ", plan.game.name(),
                         " has seats 0 to ", plan.game.seats() - 1));
  }
}

class Replayer {
 public:
  Replayer(Context& context, const Store& store, History& history, const Remaker& remaker)
      : context_(context),
        store_(store),
        plan_(history.plan),
        remaker_(remaker),
        field_(field_of(plan_)),
        keys_(plan_, field_) {
    auto game = remaker.game(history.game_spec);
    plan_.game = game.component;
    if (game.identity != plan_.game_identity)
      changes_[the_game] = {plan_.game.name(), game.is_bundled};
  }

  const Field& field() const { return field_; }

  /// Matches among plugins are recomputed, so a changed plugin must still play the whole table as
  /// it did. Adds to `to_blame` if it does not.
  bool can_show(const History::PlayedTable& played, std::set<std::string>& to_blame) {
    if (has_entry(played.table, field_)) return true;
    const std::vector<Change> changes = remake(played.table);
    if (changes.empty() || (played.fingerprint && plays_alike(played))) return true;
    if (!played.fingerprint && std::ranges::all_of(changes, &Change::is_bundled)) {
      if (std::exchange(has_warned_, true)) return true;
      context_.log(Level::warning,
                   "an earlier release played this run, and kept no record of matches among "
                   "plugins. They are played again, and may differ: see CHANGELOG.md");
      return true;
    }
    for (const Change& change : changes) to_blame.insert(change.name);
    return false;
  }

  results::MatchRecord match(const Unit& unit) const {
    constexpr auto all_lines = static_cast<std::size_t>(-1);
    if (!has_entry(unit.table, field_)) return narrate(plan_, field_, unit, nullptr, all_lines, 0);
    const Unit whole = block_with(unit.first_deal, plan_, unit.table, unit.rotation);
    const std::optional<std::string> bytes = store_.find(Section::blocks, keys_.of(whole));
    Unpacker::require(bytes.has_value());
    const Block block = Block::unpack(*bytes, whole, plan_.game.seats());
    return narrate(plan_, field_, unit, &block.matches[unit.first_deal - whole.first_deal],
                   all_lines, 0);
  }

 private:
  struct Change {
    std::string name;
    bool is_bundled = false;
  };
  static constexpr int the_game = -1;

  /// Makes the table's strategies, and returns those that have changed, and the game if it has.
  std::vector<Change> remake(const tournament::Table& table) {
    for (const int number : table.entrants) {
      // The field points into the plan, which is ours to complete.
      auto& entrant = const_cast<Entrant&>(*field_[number]);
      if (entrant.strategy) continue;
      auto made = remaker_.strategy(entrant.spec, plan_.game);
      entrant.strategy = made.component;
      if (made.identity != entrant.identity)
        changes_[number] = {made.component.name(), made.is_bundled};
    }
    std::vector<Change> changes;
    for (const auto& [number, change] : changes_) {
      if (number == the_game || std::ranges::count(table.entrants, number) != 0)
        changes.push_back(change);
    }
    return changes;
  }

  bool plays_alike(const History::PlayedTable& played) const {
    std::vector<Sums> by_rotation(plan_.game.info().sides());
    context_.pool.for_each(std::ssize(by_rotation), [&](std::int64_t rotation) {
      const Unit all_deals{played.table, static_cast<int>(rotation), 0, plan_.deals};
      by_rotation[rotation] = play_unit(plan_, field_, all_deals, context_.stop);
    });
    TableResult again(played.table, plan_.game.info().sides());
    for (int rotation = 0; const Sums& sums : by_rotation) again.add(rotation++, sums);
    return again.fingerprint() == played.fingerprint;
  }

  Context& context_;
  const Store& store_;
  Plan& plan_;
  const Remaker& remaker_;
  Field field_;
  BlockKeys keys_;
  std::map<int, Change> changes_;  ///< By entrant.
  bool has_warned_ = false;
};

}  // namespace

void replay(Context& context, const Store& store, History history, const ReplayRequest& request,
            const Remaker& remaker, const results::ShowMatch& show) {
  Replayer replayer(context, store, history, remaker);
  check_request(request, history.plan);
  const int rotations = history.plan.game.info().sides();
  std::int64_t out_of_reach = 0;
  std::set<std::string> to_blame;
  for (const auto& played : tables_of(request.entrants, replayer.field(), history.tables)) {
    if (!replayer.can_show(played, to_blame)) {
      out_of_reach += rotations;
      continue;
    }
    for (int rotation = 0; rotation < rotations; ++rotation) {
      results::MatchRecord match = replayer.match({played.table, rotation, request.deal - 1});
      if (request.seat) {
        std::erase_if(match.lines,
                      [&](const auto& line) { return !contains(line.audience, *request.seat); });
      }
      show(played.table.round, match);
    }
  }
  if (out_of_reach > 0) {
    throw Refusal(concat("cannot replay ", counted(out_of_reach, "match", "matches"),
                         ": the plugin of ", listed({to_blame.begin(), to_blame.end()}),
                         " has changed since the run, and matches among plugins are recomputed. "
                         "Restore that plugin, or run the scenario again"));
  }
}

}  // namespace agon::store
