#include "cluster/remote.hpp"

#include "base/packing.hpp"

namespace agon::cluster {
namespace {

using namespace tournament;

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

void pack_manner(Packer& out, const Manner& manner) {
  out.list(manner.measures, [&](const Tally& tally) { pack_tally(out, tally); });
  out.number(std::ssize(manner.moves));
  for (const auto& [move, times] : manner.moves) {
    out.number(move.first).number(move.second);
    out.list(times, [&](std::int64_t count) { out.number(count); });
  }
}

Manner unpack_manner(Unpacker& in) {
  Manner manner{in.list([&] { return unpack_tally(in); }), {}};
  for (std::int64_t left = in.number(); left > 0; --left) {
    const std::pair move{static_cast<Seat>(in.number()), static_cast<Move>(in.number())};
    manner.moves[move] = in.list([&] { return in.number(); });
  }
  return manner;
}

std::string described(const BlockOrder& order) {
  const Unit& unit = order.unit;
  Packer out;
  out.list(unit.table.entrants, [&](int entrant) { out.number(entrant); });
  out.number(unit.table.is_gauntlet ? 1 : 0).number(unit.table.round);
  out.number(unit.rotation).number(unit.first_deal).number(unit.deals);
  return out.texts(order.absences).bytes();
}

}  // namespace

void SharedVenue::play_units(std::int64_t count, const UnitAt& unit_at, const TakeSums& take) {
  coordinator_.share(
      {subject_, count, [&](std::int64_t index) { take(index, play(unit_at(index))); },
       [&](std::int64_t index) { return described({unit_at(index), {}}); },
       [&](std::int64_t index, std::string_view bytes) { take(index, unpack_sums(bytes)); }});
}

void SharedVenue::play_blocks(const std::vector<BlockOrder>& orders, const TakeBlock& take) {
  coordinator_.share({subject_, std::ssize(orders),
                      [&](std::int64_t index) { take(orders[index].unit, play(orders[index])); },
                      [&](std::int64_t index) { return described(orders[index]); },
                      [&](std::int64_t index, std::string_view bytes) {
                        const Unit& unit = orders[index].unit;
                        take(unit, Block::unpack(bytes, unit, plan().game.seats()));
                      }});
}

std::string play_described(LocalVenue& venue, std::string_view description) {
  Unpacker in(description);
  const Unit unit{{in.list([&] { return in.index(venue.field().size()); }), in.number() != 0,
                   static_cast<int>(in.number())},
                  in.index(venue.plan().game.info().sides()),
                  in.number(),
                  in.number()};
  if (!has_entry(unit.table, venue.field())) return pack_sums(venue.play(unit));
  return venue.play(BlockOrder{unit, in.texts()}).pack();
}

std::string pack_sums(const Sums& sums) {
  Packer out;
  pack_scores(out, sums.members);
  pack_scores(out, sums.beside_stand_ins);
  out.list(sums.manners, [&](const Manner& manner) { pack_manner(out, manner); });
  out.number(sums.has_margins ? 1 : 0).number(static_cast<std::int64_t>(sums.courses));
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
  sums.manners = in.list([&] { return unpack_manner(in); });
  sums.has_margins = in.number() != 0;
  sums.courses = static_cast<std::uint64_t>(in.number());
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

}  // namespace agon::cluster
