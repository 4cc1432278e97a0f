#include "entries/screen.hpp"

#include <agon/match.hpp>
#include <algorithm>

#include "base/stop.hpp"

namespace agon::entries {
namespace {

using FaultCase = results::EntryRecord::FaultCase;

void count_fault(const FaultCase& found, std::vector<FaultCase>& faults) {
  const auto known = std::ranges::find_if(
      faults, [&](const FaultCase& each) { return each.fault.message == found.fault.message; });
  if (known == faults.end()) {
    faults.push_back(found);
  } else {
    ++known->times;
  }
}

bool has_seen_enough(const Screening& screening) {
  constexpr int most_faults = 5;
  return screening.fault_count() >= most_faults ||
         (!screening.faults.empty() &&
          screening.faults.back().fault.kind == results::Fault::Kind::timeout);
}

/// Seats `player` at `own`, and the opponent's copies elsewhere.
void fill_table(Match& match, Player& player, Seat own,
                const std::vector<std::unique_ptr<Player>>& copies) {
  for (Seat seat = 0; seat < std::ssize(copies); ++seat) {
    match.seat(seat, seat == own ? &player : copies[seat].get(), true);
  }
}

std::unique_ptr<Player> copy_of(const Opponent& opponent) {
  if (opponent.entry) return opponent.entry->start();
  return opponent.strategy ? opponent.strategy.make_player() : nullptr;
}

}  // namespace

std::int64_t Screening::matches() const {
  std::int64_t count = 0;
  for (const Against& each : against) count += each.matches;
  return count;
}

std::int64_t Screening::fault_count() const {
  std::int64_t count = 0;
  for (const FaultCase& each : faults) count += each.times;
  return count;
}

Screening screen(const ReadyEntry& entry, const AnyGame& game, std::vector<Opponent> opponents,
                 int matches) {
  if (opponents.empty()) opponents.emplace_back();
  Screening screening;
  screening.against.resize(opponents.size());
  if (!entry.problem().empty()) return screening;

  // No deal is played twice, so one process may play them all.
  const std::unique_ptr<EntryPlayer> player = entry.start();
  Match match(game);
  std::int64_t deal = 0;
  for (std::size_t index = 0; index < opponents.size(); ++index) {
    std::vector<std::unique_ptr<Player>> copies(static_cast<std::size_t>(game.seats()));
    for (std::unique_ptr<Player>& copy : copies) copy = copy_of(opponents[index]);
    Screening::Against& against = screening.against[index];
    while (against.matches < matches && !has_seen_enough(screening)) {
      throw_if_stopped();
      const auto seat = static_cast<Seat>(deal % game.seats());
      fill_table(match, *player, seat, copies);
      match.play(derive_seed(derive_seed(0, "screening"), static_cast<std::uint64_t>(++deal)));
      if (player->fault()) count_fault({*player->fault(), deal, seat}, screening.faults);
      if (!player->fault() || player->fault()->kind != results::Fault::Kind::timeout) {
        screening.courses.push_back(match.fingerprint());
      }
      const Ratio payoff = player->fault() ? game.info().lowest_payoff : match.payoffs()[seat];
      against.mean_payoff +=
          (payoff.to_double() - against.mean_payoff) / static_cast<double>(++against.matches);
    }
  }
  screening.log = player->log();
  return screening;
}

bool repeats(const ReadyEntry& entry, const AnyGame& game, const Screening& first,
             const std::vector<Opponent>& opponents, int matches) {
  if (first.courses.empty()) return true;
  const Screening second = screen(entry, game, opponents, matches);
  const auto [one, other] = std::ranges::mismatch(first.courses, second.courses);
  return one == first.courses.end() || other == second.courses.end();
}

}  // namespace agon::entries
