#include "tournament/narration.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <deque>

#include "base/text.hpp"
#include "tournament/filming.hpp"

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

/// `lines_after` is as in a Screenplay.
std::shared_ptr<const results::Film> film_from(const Plan& plan, std::int64_t deal,
                                               const Transcript& transcript,
                                               std::vector<std::size_t> lines_after,
                                               std::size_t most_frames) {
  std::vector<std::deque<Move>> moves(plan.game.seats());
  std::size_t steps = 0;
  for (const auto& [event, audience] : transcript.lines) {
    if (const auto moved = event.as<Moved>()) {
      moves[event.seat].push_back(moved->move);
      ++steps;
    }
  }
  const auto take = [&](Session& session, std::size_t) {
    if (session.is_over()) throw_other_course();
    const Seat seat = *EachSeat(session.waiting());
    if (moves[seat].empty()) throw_other_course();
    session.play(seat, moves[seat].front());
    moves[seat].pop_front();
  };
  return film_of(Session(plan.game, seed_of_deal(plan.seed, deal)),
                 {steps, take, std::move(lines_after)}, most_frames);
}

}  // namespace

Session reenact(const Plan& plan, std::int64_t deal, const PlayedMatch& played,
                const Witness& witness) {
  if (std::ssize(played.moves) != plan.game.seats()) throw_other_course();
  Session session(plan.game, seed_of_deal(plan.seed, deal));
  std::vector<std::size_t> moves_made(played.moves.size());
  while (!session.is_over()) {
    const Seat seat = *EachSeat(session.waiting());
    if (moves_made[seat] == played.moves[seat].size()) throw_other_course();
    const Move move = played.moves[seat][moves_made[seat]++];
    const Situation situation = session.situation(seat);
    if (std::ranges::count(situation.moves.view(), move) == 0) throw_other_course();
    if (witness) witness(situation, move);
    session.play(seat, move);
  }
  if (session.fingerprint() != played.fingerprint || session.payoffs() != played.payoffs) {
    throw_other_course();
  }
  return session;
}

results::MatchRecord narrate(const Plan& plan, const Field& field, const Unit& unit,
                             const PlayedMatch* played, std::size_t most_lines,
                             std::size_t most_frames) {
  results::MatchRecord record;
  record.deal = unit.first_deal + 1;
  Lineup lineup(unit.table, plan.game.info(), unit.rotation, plan.seed);
  lineup.arrange(unit.first_deal);
  for (Seat seat = 0; seat < lineup.seats(); ++seat) {
    record.seats.push_back(field[unit.table.entrants[lineup.member_in(seat)]]->name);
  }

  Transcript transcript;
  if (played != nullptr) {
    transcript.lines = reenact(plan, unit.first_deal, *played).transcript();
    record.payoffs = played->payoffs;
    apply_forfeits(plan.game.info(), played->forfeit(plan, unit.first_deal), record.payoffs);
  } else {
    record.payoffs = play_heard(plan, field, unit, transcript);
  }

  std::vector<PlayedMatch::SeatFault> faults_to_come;
  if (played != nullptr) faults_to_come = played->faults;
  std::vector<std::int64_t> moves_made(lineup.seats());
  Seats stand_ins = nobody;
  std::vector<std::size_t> lines_after;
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
    lines_after.push_back(record.lines.size());
  }
  for (const auto& fault : faults_to_come) record.lines.push_back(forfeit_line(fault));
  if (most_frames > 0) {
    record.film = film_from(plan, unit.first_deal, transcript, std::move(lines_after), most_frames);
  }
  return record;
}

}  // namespace agon::tournament
