#include "tournament/replay.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/packing.hpp"
#include "base/text.hpp"
#include "store/store.hpp"
#include "tournament/narration.hpp"

namespace agon::tournament {
namespace {

int entrant_named(const std::string& name, const Field& field) {
  std::vector<std::string> names;
  for (const Entrant* entrant : field) names.push_back(entrant->name);
  const auto found = std::ranges::find(names, name_meant(name, names).value_or(name));
  if (found == names.end()) {
    throw Refusal(concat("the tournament has no entrant \"", name, "\"", suggestion(name, names)));
  }
  return static_cast<int>(found - names.begin());
}

std::vector<Table> tables_of(const std::vector<std::string>& names, const Field& field,
                             const std::vector<Table>& all) {
  std::set<int> wanted;
  for (const std::string& name : names) wanted.insert(entrant_named(name, field));
  for (const std::ptrdiff_t needed : {std::ssize(wanted), std::ptrdiff_t{1}}) {
    std::vector<Table> tables;
    std::ranges::copy_if(all, std::back_inserter(tables), [&](const Table& table) {
      return std::ranges::count_if(table.entrants, [&](int one) { return wanted.contains(one); }) >=
             needed;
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
  Replayer(const store::Store& store, History& history, const Remaker& remaker)
      : store_(store),
        plan_(history.plan),
        remaker_(remaker),
        field_(field_of(plan_)),
        keys_(plan_, field_) {
    std::string identity;
    std::tie(plan_.game, identity) = remaker.game(history.game_spec);
    if (identity != plan_.game_identity) changed_.insert(plan_.game.name());
  }

  const Field& field() const { return field_; }

  /// Nothing if it would have to be recomputed with a plugin that has changed.
  std::optional<results::MatchRecord> match(const Unit& unit) {
    constexpr auto all_lines = static_cast<std::size_t>(-1);
    if (!has_entry(unit.table, field_)) {
      if (!remake_strategies(unit.table)) return std::nullopt;
      return narrate(plan_, field_, unit, nullptr, all_lines);
    }
    const Unit whole = block_with(unit.first_deal, plan_, unit.table, unit.rotation);
    const std::optional<std::string> bytes = store_.find(store::Shelf::blocks, keys_.of(whole));
    Unpacker::require(bytes.has_value());
    const Block block = Block::unpack(*bytes, whole, plan_.game.seats());
    return narrate(plan_, field_, unit, &block.matches[unit.first_deal - whole.first_deal],
                   all_lines);
  }

  std::vector<std::string> changed() const { return {changed_.begin(), changed_.end()}; }

 private:
  bool remake_strategies(const Table& table) {
    if (changed_.contains(plan_.game.name())) return false;
    return std::ranges::all_of(table.entrants, [&](int number) {
      // The field points into the plan, which is ours to complete.
      auto& entrant = const_cast<Entrant&>(*field_[number]);
      if (entrant.strategy) return true;
      auto [strategy, identity] = remaker_.strategy(entrant.spec, plan_.game);
      if (identity == entrant.identity) {
        entrant.strategy = std::move(strategy);
      } else {
        changed_.insert(strategy.name());
      }
      return identity == entrant.identity;
    });
  }

  const store::Store& store_;
  Plan& plan_;
  const Remaker& remaker_;
  Field field_;
  BlockKeys keys_;
  std::set<std::string> changed_;
};

}  // namespace

void replay(const store::Store& store, History history, const ReplayRequest& request,
            const Remaker& remaker, const ShowMatch& show) {
  Replayer replayer(store, history, remaker);
  check_request(request, history.plan);
  std::int64_t out_of_reach = 0;
  for (const Table& table : tables_of(request.entrants, replayer.field(), history.tables)) {
    for (int rotation = 0; rotation < history.plan.game.info().sides(); ++rotation) {
      std::optional<results::MatchRecord> match =
          replayer.match({table, rotation, request.deal - 1});
      if (!match) {
        ++out_of_reach;
        continue;
      }
      if (request.seat) {
        std::erase_if(match->lines,
                      [&](const auto& line) { return !contains(line.audience, *request.seat); });
      }
      show(table.round, *match);
    }
  }
  if (out_of_reach > 0) {
    throw Refusal(concat("cannot replay ", counted(out_of_reach, "match", "matches"),
                         ": the plugin of ", listed(replayer.changed()),
                         " has changed since the run, and matches among plugins are recomputed. "
                         "Restore that plugin, or run the scenario again"));
  }
}

}  // namespace agon::tournament
