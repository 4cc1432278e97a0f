#include "tournament/block.hpp"

#include <agon/words.hpp>
#include <map>
#include <set>

#include "base/hash.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"

namespace agon::tournament {
namespace {

using results::Fault;

// Limit (Entries): bytes of the log that are kept
constexpr std::size_t most_log_bytes = 8192;

class MoveRecorder final : public EventSink {
 public:
  MoveRecorder(int seats, std::function<bool(Seat)> has_faulted)
      : moves(seats), own_moves(seats), has_faulted_(std::move(has_faulted)) {}
  void hear(const Event& event, Seats) noexcept override {
    const auto moved = event.as<Moved>();
    if (!moved) return;
    moves[event.seat].push_back(moved->move);
    if (!has_faulted_(event.seat)) ++own_moves[event.seat];
  }

  std::vector<std::vector<Move>> moves;
  std::vector<std::int64_t> own_moves;

 private:
  std::function<bool(Seat)> has_faulted_;
};

class BlockPlayer {
 public:
  BlockPlayer(const Plan& plan, const Field& field, const Unit& unit,
              std::vector<std::string> absences, const ReadyEntries& ready)
      : field_(field),
        unit_(unit),
        ready_(ready),
        dealer_(plan, field, unit),
        processes_(dealer_.lineup().copies()),
        absences_(std::move(absences)),
        timeouts_(absences_.size()) {}

  Block play() {
    Block block{absences_, std::vector<std::string>(absences_.size()), {}};
    for (std::int64_t deal = unit_.first_deal; deal < unit_.end_deal(); ++deal) {
      block.matches.push_back(play_deal(deal));
    }
    for (int copy = 0; copy < std::ssize(processes_); ++copy) {
      std::string& log = block.logs[dealer_.lineup().member_of(copy)];
      if (processes_[copy] && log.empty()) log = shortened(processes_[copy]->log(), most_log_bytes);
    }
    return block;
  }

 private:
  PlayedMatch play_deal(std::int64_t deal) {
    dealer_.arrange(deal);
    const Lineup& lineup = dealer_.lineup();
    for (Seat seat = 0; seat < lineup.seats(); ++seat) seat_entry(seat);
    MoveRecorder recorder(lineup.seats(), [&](Seat seat) { return has_faulted(seat); });
    const Match& match = dealer_.play(&recorder);
    PlayedMatch played{std::move(recorder.moves),
                       {match.payoffs().begin(), match.payoffs().end()},
                       match.fingerprint(),
                       {}};
    for (Seat seat = 0; seat < lineup.seats(); ++seat) {
      if (has_faulted(seat))
        played.faults.push_back({seat, fault_in(seat), recorder.own_moves[seat]});
    }
    for (auto& one : played.faults) take_note(lineup.member_in(one.seat), one.fault);
    return played;
  }

  void seat_entry(Seat seat) {
    const int member = dealer_.lineup().member_in(seat);
    const int copy = dealer_.lineup().copy_in(seat);
    const int entrant = unit_.table.entrants[member];
    if (!field_[entrant]->entry) return;
    const bool plays = absences_[member].empty();
    if (plays && !processes_[copy]) processes_[copy] = ready_(entrant).start();
    dealer_.set_player(copy, plays ? processes_[copy].get() : nullptr, true);
  }

  bool has_faulted(Seat seat) const {
    const auto& process = processes_[dealer_.lineup().copy_in(seat)];
    return !absences_[dealer_.lineup().member_in(seat)].empty() || (process && process->fault());
  }

  Fault fault_in(Seat seat) const {
    const std::string& absence = absences_[dealer_.lineup().member_in(seat)];
    if (!absence.empty()) return Fault{Fault::Kind::not_played, absence, {}};
    return *processes_[dealer_.lineup().copy_in(seat)]->fault();
  }

  void take_note(int member, Fault& fault) {
    // Feedback shows one question for each cause, and questions are long.
    if (!causes_.emplace(member, cause_of(fault)).second) fault.question.clear();
    if (fault.kind == Fault::Kind::timeout && ++timeouts_[member] >= most_timeouts_per_block) {
      absences_[member] = timed_out_too_often;
    }
  }

  const Field& field_;
  const Unit& unit_;
  const ReadyEntries& ready_;
  Dealer dealer_;
  std::vector<std::unique_ptr<entries::EntryPlayer>> processes_;
  std::vector<std::string> absences_;
  std::vector<int> timeouts_;
  std::set<std::pair<int, std::string>> causes_;
};

}  // namespace

Seats PlayedMatch::faulted() const {
  Seats seats = nobody;
  for (const SeatFault& one : faults) seats |= only(one.seat);
  return seats;
}

Unit block_with(std::int64_t deal, const Plan& plan, const Table& table, int rotation) {
  const std::int64_t first = deal - deal % deals_per_block;
  return {table, rotation, first, std::min(deals_per_block, plan.deals - first)};
}

Block play_block(const Plan& plan, const Field& field, const Unit& unit,
                 std::vector<std::string> absences, const ReadyEntries& ready) {
  return BlockPlayer(plan, field, unit, std::move(absences), ready).play();
}

std::string cause_of(const Fault& fault) {
  std::string cause = concat(static_cast<int>(fault.kind));
  if (fault.kind != Fault::Kind::crash) return cause;
  // A traceback ends with the exception's name, a colon and the values at hand.
  const std::string_view message = trimmed(fault.message);
  const std::size_t last_line = message.rfind('\n') + 1;
  return cause.append(message.substr(0, message.find(':', last_line)));
}

BlockKeys::BlockKeys(const Plan& plan, const Field& field) : seed_(plan.seed) {
  const entries::Limits& limits = plan.limits;
  rules_ = Packer()
               .value(Value::list({plan.game_identity, limits.move_seconds, limits.match_seconds,
                                   limits.start_seconds, limits.memory_mb}))
               .bytes();
  // Identical entries are numbered, since a timeout may strike one and spare the other.
  std::map<std::string_view, int> twins;
  for (const Entrant* entrant : field) {
    const int twin = entrant->entry ? twins[entrant->identity]++ : 0;
    entrants_.push_back(Packer().text(entrant->identity).number(twin).bytes());
  }
}

std::string BlockKeys::of(const Unit& unit) const {
  Packer key;
  key.text(rules_).number(static_cast<std::int64_t>(seed_)).number(unit.table.is_gauntlet ? 1 : 0);
  key.number(unit.rotation).number(unit.first_deal).number(unit.deals);
  key.list(unit.table.entrants, [&](int entrant) { key.text(entrants_[entrant]); });
  return sha256(key.bytes());
}

std::string BlockKeys::of_screening(int entrant) const {
  return sha256(rules_ + entrants_[entrant]);
}

}  // namespace agon::tournament
