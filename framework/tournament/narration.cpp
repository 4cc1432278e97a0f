#include "tournament/narration.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"

namespace agon::tournament {
namespace {

[[noreturn]] void throw_other_course() {
  throw Refusal("the game's rules have changed since this match was played");
}

results::MatchRecord::Line forfeit_line(const PlayedMatch::SeatFault& one) {
  const char* words = "forfeits, and a stand-in moves at random from here: ";
  if (!one.own_moves)
    words = "forfeits at a move not on record, so all are shown as a stand-in's: ";
  if (one.fault.kind == results::Fault::Kind::not_played) {
    words = "is absent, and a stand-in moves at random: ";
  }
  return {one.seat, concat(words, trimmed(one.fault.message)), false, only(one.seat)};
}

}  // namespace

class Reenactor::Script final : public Player {
 public:
  explicit Script(const Witness& witness) : witness_(witness) {}

  Status begin(Seat, std::uint64_t) noexcept override { return nullptr; }
  Status choose(const Situation& situation, Move& out) noexcept override {
    return guard([&] {
      const std::span legal = situation.moves.view();
      if (moves.empty() || std::find(legal.begin(), legal.end(), moves.front()) == legal.end()) {
        throw_other_course();
      }
      out = moves.front();
      moves = moves.subspan(1);
      if (witness_) witness_(situation, out);
    });
  }

  std::span<const Move> moves;

 private:
  const Witness& witness_;
};

Reenactor::Reenactor(const Plan& plan, Witness witness, bool witness_reads_log)
    : seed_(plan.seed),
      witness_(std::move(witness)),
      scripts_(plan.game.seats(), Script(witness_)),
      match_(plan.game) {
  for (Seat seat = 0; seat < plan.game.seats(); ++seat) {
    match_.seat(seat, &scripts_[seat], witness_reads_log);
  }
}

Reenactor::~Reenactor() = default;

void Reenactor::play(std::int64_t deal, const PlayedMatch& played, EventSink* observer) {
  if (played.moves.size() != scripts_.size()) throw_other_course();
  for (std::size_t seat = 0; seat < scripts_.size(); ++seat) {
    scripts_[seat].moves = played.moves[seat];
  }
  match_.play(seed_of_deal(seed_, deal), observer);
  if (match_.fingerprint() != played.fingerprint ||
      !std::equal(played.payoffs.begin(), played.payoffs.end(), match_.payoffs().begin())) {
    throw_other_course();
  }
}

results::MatchRecord narrate(const Plan& plan, const Field& field, const Unit& unit,
                             const PlayedMatch* played, std::size_t most_lines) {
  results::MatchRecord record;
  record.deal = unit.first_deal + 1;
  Lineup lineup(unit.table, plan.game.info(), unit.rotation, plan.seed);
  lineup.arrange(unit.first_deal);
  for (Seat seat = 0; seat < lineup.seats(); ++seat) {
    record.seats.push_back(field[unit.table.entrants[lineup.member_in(seat)]]->name);
  }

  Transcript transcript;
  if (played != nullptr) {
    Reenactor(plan).play(unit.first_deal, *played, &transcript);
    record.payoffs = played->payoffs;
    apply_forfeits(plan.game.info(), played->faulted(), record.payoffs);
  } else {
    Dealer dealer(plan, field, unit);
    dealer.arrange(unit.first_deal);
    const std::span payoffs = dealer.play(&transcript).payoffs();
    record.payoffs.assign(payoffs.begin(), payoffs.end());
  }

  std::vector<PlayedMatch::SeatFault> faults_to_come;
  if (played != nullptr) faults_to_come = played->faults;
  std::vector<std::int64_t> moves_made(lineup.seats());
  Seats stand_ins = nobody;
  for (const auto& [event, audience] : transcript.lines) {
    if (record.lines.size() >= most_lines) {
      ++record.lines_left_out;
      continue;
    }
    if (event.is<Moved>()) {
      const Seat seat = event.seat;
      const auto fault = std::ranges::find(faults_to_come, seat, &PlayedMatch::SeatFault::seat);
      if (fault != faults_to_come.end() && moves_made[seat]++ == fault->own_moves.value_or(0)) {
        record.lines.push_back(forfeit_line(*fault));
        faults_to_come.erase(fault);
        stand_ins |= only(seat);
      }
    }
    record.lines.push_back({event.seat, plan.game.narrate_event(event), event.is<Moved>(), audience,
                            event.seat != no_seat && contains(stand_ins, event.seat)});
  }
  for (const auto& fault : faults_to_come) record.lines.push_back(forfeit_line(fault));
  return record;
}

}  // namespace agon::tournament
