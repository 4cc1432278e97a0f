#include "tournament/trial.hpp"

#include <algorithm>

#include "tournament/sitting.hpp"

namespace agon::tournament {
namespace {

using results::Trial;

void count_fault(const PlayedMatch::SeatFault& found, std::int64_t deal, Trial& trial) {
  const auto known = std::ranges::find_if(trial.faults, [&](const auto& each) {
    return cause_of(each.fault) == cause_of(found.fault);
  });
  if (known == trial.faults.end()) {
    trial.faults.push_back({found.fault, deal, found.seat});
  } else {
    ++known->times;
  }
}

bool has_seen_enough(const Trial& trial) {
  constexpr int most_faults = 5;
  return trial.fault_count() >= most_faults ||
         (!trial.faults.empty() && trial.faults.back().fault.kind == results::Fault::Kind::timeout);
}

/// The entry is the first member, and its side is the rotation.
void add_match(PlayedMatch played, const Lineup& lineup, const Plan& plan, int side,
               std::int64_t deal, TalliedTrial& trial) {
  const auto fault = std::ranges::find_if(
      played.faults, [&](const auto& one) { return lineup.member_in(one.seat) == 0; });
  if (fault != played.faults.end()) count_fault(*fault, deal, trial);
  if (fault == played.faults.end() || fault->fault.kind != results::Fault::Kind::timeout) {
    trial.courses.push_back(played.fingerprint);
  }
  apply_forfeits(plan.game.info(), played.forfeit(plan, deal), played.payoffs);
  Trial::Against& against = trial.against.back();
  // A round of the sides is one sample, or the seat's advantage would count as luck.
  trial.payoffs.back().add(against.matches++ / plan.game.info().sides(), played.payoffs[side]);
  against.mean_payoff = trial.payoffs.back().mean();
}

}  // namespace

TalliedTrial try_entry(const Entrant& entrant, const AnyGame& game, std::vector<Entrant> opponents,
                       int matches, const Stop& stop) {
  if (opponents.empty()) opponents.emplace_back().name = "random";
  TalliedTrial trial;
  if (!entrant.prepare_entry()->problem().empty()) return trial;
  Plan plan;
  plan.game = game;
  plan.seed = derive_seed(0, "screening");
  Field field{&entrant};
  for (const Entrant& opponent : opponents) field.push_back(&opponent);
  std::vector<std::shared_ptr<const entries::ReadyEntry>> in_use;
  // No deal is played twice, so one process may meet every opponent in every rotation.
  Sitting sitting(plan, field, {{0, 1}, true}, {"", ""}, [&](int one) -> const auto& {
    return *in_use.emplace_back(field[one]->prepare_entry());
  });
  std::int64_t deal = 0;
  for (int opponent = 1; opponent < std::ssize(field); ++opponent) {
    sitting.replace(1, opponent);
    trial.against.push_back({field[opponent]->name});
    trial.payoffs.emplace_back();
    while (trial.against.back().matches < matches && !has_seen_enough(trial)) {
      stop.check();
      const auto side = static_cast<int>(deal++ % game.info().sides());
      PlayedMatch played = sitting.play(side, deal);
      add_match(std::move(played), sitting.lineup(), plan, side, deal, trial);
    }
  }
  trial.log = sitting.logs().front();
  return trial;
}

bool agree(const Trial& one, const Trial& other) {
  const auto [first, second] = std::ranges::mismatch(one.courses, other.courses);
  return first == one.courses.end() || second == other.courses.end();
}

}  // namespace agon::tournament
