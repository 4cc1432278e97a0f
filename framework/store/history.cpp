// More may be packed at the end. Any other change needs a new format_version.
#include "store/history.hpp"

#include <agon/words.hpp>

#include "base/packing.hpp"
#include "base/text.hpp"

namespace agon::store {

using namespace tournament;

void keep_history(Store& store, const Plan& plan, const std::vector<TableResult>& tables) {
  Packer out;
  out.value(plan.game.spec()).text(plan.game_identity);
  out.number(static_cast<std::int64_t>(plan.seed)).number(plan.deals);
  const entries::Limits& limits = plan.limits;
  out.value(limits.move_seconds).value(limits.match_seconds).value(limits.start_seconds);
  out.number(limits.memory_mb);
  for (const auto* list : {&plan.entrants, &plan.opponents}) {
    out.list(*list, [&](const Entrant& entrant) {
      out.text(entrant.name).value(entrant.entry ? entrant.spec : entrant.strategy.spec());
      out.text(entrant.identity).number(entrant.entry ? 1 : 0);
    });
  }
  out.list(tables, [&](const TableResult& result) {
    out.list(result.table.entrants, [&](int entrant) { out.number(entrant); });
    out.number(result.table.round);
  });
  for (const TableResult& result : tables) {
    out.number(static_cast<std::int64_t>(result.fingerprint()));
  }
  store.keep(Section::tournaments, plan.name, out.bytes());
}

History read_history(const Store& store, const std::string& typed) {
  const std::vector<std::string> known = store.keys(Section::tournaments);
  const std::string name = name_meant(typed, known).value_or(typed);
  const std::optional<std::string> bytes = store.find(Section::tournaments, name);
  if (!bytes) {
    throw Refusal(concat("this run has no finished tournament \"", name,
                         "\" (a sweep is not kept for replay)",
                         known.empty() ? "" : suggestion(name, known)));
  }
  Unpacker in(*bytes);
  History history;
  Plan& plan = history.plan;
  plan.name = name;
  history.game_spec = in.value();
  plan.game_identity = in.text();
  plan.seed = static_cast<std::uint64_t>(in.number());
  plan.deals = in.number();
  plan.limits = {in.value().as_double(), in.value().as_double(), in.value().as_double(),
                 static_cast<int>(in.number())};
  for (auto* list : {&plan.entrants, &plan.opponents}) {
    *list = in.list([&] {
      Entrant entrant;
      entrant.name = in.text();
      entrant.spec = in.value();
      entrant.identity = in.text();
      if (in.number() != 0) entrant.entry = std::make_shared<entries::Entry>();
      return entrant;
    });
  }
  const std::size_t field = plan.entrants.size() + plan.opponents.size();
  history.tables = in.list([&] {
    tournament::Table table{in.list([&] { return in.index(field); }), !plan.opponents.empty(),
                            static_cast<int>(in.number())};
    table.is_gauntlet |= table.is_self_play();
    Unpacker::require(table.size() > (table.is_gauntlet ? 1 : 0));
    return History::PlayedTable{std::move(table)};
  });
  if (in.is_at_end()) return history;
  for (auto& played : history.tables) played.fingerprint = static_cast<std::uint64_t>(in.number());
  return history;
}

}  // namespace agon::store
