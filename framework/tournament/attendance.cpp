#include "tournament/attendance.hpp"

#include <agon/words.hpp>
#include <algorithm>

namespace agon::tournament {
namespace {

constexpr std::int64_t blocks_in_first_wave = 2;
constexpr std::int64_t most_blocks_per_wave = 256;

}  // namespace

std::string hash_of(const Entrant& entrant) {
  const Value& hash = entrant.spec["hash"];
  return hash.is_text() ? hash.as_text() : entrant.identity;
}

Attendance::Attendance(const Plan& plan, const Field& field, Pool& pool, Venue& venue)
    : plan_(plan), field_(field), members_(field.size()) {
  std::vector<int> entries;
  for (int entrant = 0; entrant < std::ssize(field); ++entrant) {
    if (field[entrant]->entry) entries.push_back(entrant);
  }
  pool.for_each(std::ssize(entries), [&](std::int64_t index) {
    const int entrant = entries[index];
    const std::string& problem = members_[entrant].problem = venue.problem_of(entrant);
    if (!problem.empty() && is_opponent(entrant)) refuse_opponent(entrant, problem);
  });
}

/// Its forfeits would hand out marks that nobody earned.
void Attendance::refuse_opponent(int entrant, std::string_view why) const {
  throw Refusal(concat("the fixed opponent ", field_[entrant]->name, " cannot play: ", why));
}

bool Attendance::is_watched(int entrant) const {
  const Member& member = members_[entrant];
  return field_[entrant]->entry && !is_opponent(entrant) && member.problem.empty() &&
         !member.conduct.is_benched;
}

std::vector<Unit> Attendance::take_wave(std::vector<Unit>& waiting) {
  std::vector<std::int64_t> room;
  for (Member& member : members_) {
    Conduct& conduct = member.conduct;
    const bool mostly_hangs = conduct.timeouts >= most_timeouts_per_block &&
                              2 * conduct.timeouts > conduct.matches - conduct.unplayed;
    conduct.is_benched |= mostly_hangs || conduct.timeouts >= most_timeouts;
    room.push_back(std::clamp(conduct.blocks, blocks_in_first_wave, most_blocks_per_wave));
  }
  std::vector<Unit> wave;
  std::vector<Unit> later;
  for (Unit& unit : waiting) {
    const std::vector<int>& entrants = unit.table.entrants;
    const bool fits = std::none_of(entrants.begin(), entrants.end(), [&](int entrant) {
      return room[entrant] <= 0 && is_watched(entrant);
    });
    if (fits) {
      for (const int entrant : entrants) --room[entrant];
    }
    (fits ? wave : later).push_back(std::move(unit));
  }
  waiting = std::move(later);
  return wave;
}

std::vector<std::string> Attendance::absences(const Table& table) const {
  std::vector<std::string> reasons;
  for (const int entrant : table.entrants) {
    const Member& member = members_[entrant];
    if (!member.problem.empty()) {
      reasons.emplace_back("it could not be built or started");
    } else {
      reasons.emplace_back(member.conduct.is_benched && !is_opponent(entrant) ? timed_out_too_often
                                                                              : "");
    }
  }
  return reasons;
}

void Attendance::add(const Unit& unit, const Block& block) {
  using Kind = results::Fault::Kind;
  Lineup lineup(unit.table, plan_.game.info(), unit.rotation, plan_.seed);
  const auto entrant_in = [&](Seat seat) { return unit.table.entrants[lineup.member_in(seat)]; };
  for (const int entrant : unit.table.entrants) ++members_[entrant].conduct.blocks;
  const GameInfo& game = plan_.game.info();
  for (std::int64_t deal = unit.first_deal; const PlayedMatch& match : block.matches) {
    lineup.arrange(deal++);
    Seats absent = nobody;
    for (const auto& [seat, fault, own_moves] : match.faults) {
      const int entrant = entrant_in(seat);
      if (fault.kind == Kind::timeout && lineup.member_in(seat) < unit.table.counted())
        ++members_[entrant].conduct.timeouts;
      if (fault.kind != Kind::not_played) continue;
      absent |= only(seat);
      if (is_opponent(entrant)) refuse_opponent(entrant, "it keeps running out of time");
    }
    const Seats forfeited = with_partners(game, match.faulted());
    for (Seat seat = 0; seat < lineup.seats(); ++seat) {
      if (lineup.member_in(seat) >= unit.table.counted()) continue;
      bool is_fair = !contains(absent, seat);
      for (const auto& one : match.faults) is_fair &= entrant_in(one.seat) == entrant_in(seat);
      Conduct& conduct = members_[entrant_in(seat)].conduct;
      ++conduct.matches;
      conduct.forfeits += int{contains(forfeited, seat)};
      conduct.unplayed += int{contains(absent, seat)};
      conduct.fair_matches += int{is_fair};
      conduct.fair_forfeits += int{is_fair && contains(forfeited, seat)};
    }
  }
}

void Attendance::forget_conduct() {
  for (Member& member : members_) member.conduct = {};
}

void Attendance::check_opponents() const {
  for (int entrant = 0; entrant < std::ssize(field_); ++entrant) {
    const Conduct& own = conduct(entrant);
    if (is_opponent(entrant) && own.mostly_forfeits() && own.is_itself_to_blame()) {
      refuse_opponent(entrant, "it faults in most of its matches; try it with `agon check`");
    }
  }
}

}  // namespace agon::tournament
