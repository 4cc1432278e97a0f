#include "tournament/sitting.hpp"

#include <agon/walk.hpp>

#include "base/text.hpp"
#include "session/session.hpp"

namespace agon::tournament {

Sitting::Sitting(const Plan& plan, const Field& field, Table table,
                 std::vector<std::string> absences, ReadyEntries ready)
    : plan_(plan),
      field_(field),
      table_(std::move(table)),
      ready_(std::move(ready)),
      lineup_(table_, plan.game.info(), 0, plan.seed),
      copies_(lineup_.copies()),
      absences_(std::move(absences)),
      timeouts_(absences_.size()) {
  for (int member = 0; member < std::ssize(absences_); ++member) seat_anew(member);
}

void Sitting::seat_anew(int member) {
  for (int copy = 0; copy < lineup_.copies(); ++copy) {
    if (lineup_.member_of(copy) != member) continue;
    copies_[copy] = {player_of(field_[table_.entrants[member]]->strategy), nullptr};
  }
}

void Sitting::replace(int member, int entrant) {
  table_.entrants[member] = entrant;
  absences_[member].clear();
  timeouts_[member] = 0;
  seat_anew(member);
}

PlayedMatch Sitting::play(int rotation, std::int64_t deal) {
  lineup_ = Lineup(table_, plan_.game.info(), rotation, plan_.seed);
  lineup_.arrange(deal);
  Session session(plan_.game, seed_of_deal(plan_.seed, deal));
  std::vector<Player*> players;
  for (Seat seat = 0; seat < lineup_.seats(); ++seat) {
    if (players.emplace_back(player_in(seat)) != nullptr) session.introduce(*players[seat], seat);
  }
  PlayedMatch played;
  played.moves.resize(players.size());
  std::vector<std::int64_t> own_moves(players.size());
  while (!session.is_over()) {
    const Seat seat = *EachSeat(session.waiting());
    played.moves[seat].push_back(session.play_by(players[seat], seat));
    if (!has_faulted(seat)) ++own_moves[seat];
  }
  played.payoffs = session.payoffs();
  require_fitting_payoffs(plan_.game, played.payoffs);
  played.fingerprint = session.fingerprint();
  for (Seat seat = 0; seat < lineup_.seats(); ++seat) {
    const auto& process = copies_[lineup_.copy_in(seat)].of_entry;
    if (!has_faulted(seat) && process && process->wants_ending()) {
      process->finish(session.situation(seat), played.payoffs);
    }
    if (has_faulted(seat)) played.faults.push_back({seat, note_fault(seat), own_moves[seat]});
  }
  for (std::size_t member = 0; member < absences_.size(); ++member) {
    if (timeouts_[member] >= most_timeouts_per_block) absences_[member] = timed_out_too_often;
  }
  return played;
}

Player* Sitting::player_in(Seat seat) {
  const int member = lineup_.member_in(seat);
  Copy& copy = copies_[lineup_.copy_in(seat)];
  if (!field_[table_.entrants[member]]->entry) return copy.of_strategy.get();
  if (!absences_[member].empty()) return nullptr;
  if (!copy.of_entry) copy.of_entry = ready_(table_.entrants[member]).start();
  return copy.of_entry.get();
}

bool Sitting::has_faulted(Seat seat) const {
  const auto& process = copies_[lineup_.copy_in(seat)].of_entry;
  return !absences_[lineup_.member_in(seat)].empty() || (process && process->fault());
}

results::Fault Sitting::note_fault(Seat seat) {
  using results::Fault;
  const int member = lineup_.member_in(seat);
  if (!absences_[member].empty()) return {Fault::Kind::not_played, absences_[member], {}};
  Fault fault = *copies_[lineup_.copy_in(seat)].of_entry->fault();
  // Feedback shows one question for each cause, and questions are long.
  if (!causes_.emplace(member, cause_of(fault)).second) fault.question.clear();
  if (fault.kind == Fault::Kind::timeout) ++timeouts_[member];
  return fault;
}

std::vector<std::string> Sitting::logs() {
  // Limit (Entries): bytes of the log that are kept
  constexpr std::size_t most_bytes = 8192;
  std::vector<std::string> logs(absences_.size());
  for (int copy = 0; copy < std::ssize(copies_); ++copy) {
    const auto& process = copies_[copy].of_entry;
    std::string& log = logs[lineup_.member_of(copy)];
    if (process && log.empty()) log = shortened(process->log(), most_bytes);
  }
  return logs;
}

}  // namespace agon::tournament
