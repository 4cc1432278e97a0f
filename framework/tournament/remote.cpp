#include "tournament/remote.hpp"

#include <agon/words.hpp>

#include "base/packing.hpp"

namespace agon::tournament {
namespace {

/// Most sums are whole payoffs, and take a byte or two once they are divided by the unit.
void pack_tally(Packer& out, const Tally& tally) {
  for (int bucket = 0; bucket < Tally::bucket_count; ++bucket) {
    const Int128 whole = tally.sums[bucket] / Tally::unit;
    out.number(static_cast<std::int64_t>(whole));
    out.number(static_cast<std::int64_t>(tally.sums[bucket] - whole * Tally::unit));
    out.number(tally.counts[bucket]);
  }
}

Tally unpack_tally(Unpacker& in) {
  Tally tally;
  for (int bucket = 0; bucket < Tally::bucket_count; ++bucket) {
    tally.sums[bucket] = Int128{in.number()} * Tally::unit;
    tally.sums[bucket] += in.number();
    tally.counts[bucket] = in.number();
  }
  return tally;
}

void pack_scores(Packer& out, const std::vector<Score>& scores) {
  out.list(scores, [&](const Score& score) {
    pack_tally(out, score.payoff);
    out.number(score.wins).number(score.draws).number(score.faults);
  });
}

std::vector<Score> unpack_scores(Unpacker& in) {
  return in.list([&] { return Score{unpack_tally(in), in.number(), in.number(), in.number()}; });
}

Block play_block_afar(const Plan& plan, const Field& field, const Unit& unit,
                      std::vector<std::string> absences) {
  std::vector<std::shared_ptr<const entries::ReadyEntry>> in_use;
  return play_block(plan, field, unit, std::move(absences), [&](int entrant) -> const auto& {
    const auto& ready = in_use.emplace_back(field[entrant]->prepare_entry());
    // The machine is at fault, and the entry must not forfeit for it.
    if (!ready->problem().empty()) {
      throw Error(concat(field[entrant]->name,
                         " started on rank 0, but does not here: ", ready->problem()));
    }
    return *ready;
  });
}

}  // namespace

std::string describe_unit(const Unit& unit, const std::vector<std::string>& absences) {
  Packer out;
  out.list(unit.table.entrants, [&](int entrant) { out.number(entrant); });
  out.number(unit.table.is_gauntlet ? 1 : 0).number(unit.table.round);
  out.number(unit.rotation).number(unit.first_deal).number(unit.deals);
  return out.list(absences, [&](const std::string& absence) { out.text(absence); }).bytes();
}

std::string play_described(const Plan& plan, const Field& field, std::string_view description) {
  Unpacker in(description);
  const Unit unit{{in.list([&] { return in.index(field.size()); }), in.number() != 0,
                   static_cast<int>(in.number())},
                  in.index(plan.game.info().sides()),
                  in.number(),
                  in.number()};
  if (!has_entry(unit.table, field)) return pack_sums(play_unit(plan, field, unit));
  return play_block_afar(plan, field, unit, in.list([&] { return in.text(); })).pack();
}

std::string pack_sums(const Sums& sums) {
  Packer out;
  pack_scores(out, sums.members);
  pack_scores(out, sums.beside_stand_ins);
  out.number(sums.has_margins ? 1 : 0);
  out.list(sums.seats, [&](const Tally& tally) { pack_tally(out, tally); });
  out.list(sums.half_points, [&](const HalfPoints& buckets) {
    for (const std::int64_t points : buckets) out.number(points);
  });
  out.number(sums.variety.first ? 1 : 0);
  if (sums.variety.first) out.number(static_cast<std::int64_t>(*sums.variety.first));
  return out.number(sums.variety.is_varied ? 1 : 0).number(sums.matches).bytes();
}

Sums unpack_sums(std::string_view bytes) {
  Unpacker in(bytes);
  Sums sums;
  sums.members = unpack_scores(in);
  sums.beside_stand_ins = unpack_scores(in);
  sums.has_margins = in.number() != 0;
  sums.seats = in.list([&] { return unpack_tally(in); });
  sums.half_points = in.list([&] {
    HalfPoints buckets;
    for (std::int64_t& points : buckets) points = in.number();
    return buckets;
  });
  if (in.number() != 0) sums.variety.first = static_cast<std::uint64_t>(in.number());
  sums.variety.is_varied = in.number() != 0;
  sums.matches = in.number();
  return sums;
}

}  // namespace agon::tournament
