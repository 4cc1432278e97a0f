#include "entries/protocol/imagination.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <bit>
#include <chrono>
#include <map>

namespace agon::entries {
namespace {

// Limit (Entries): playouts in one answer to `imagine`
constexpr std::int64_t most_playouts = 1024;
// Limit (Entries): milliseconds, roughly, that the playouts of one answer take, or else one playout
constexpr int most_playout_milliseconds = 2;
// Limit (Entries): moves played in an imagined match, playouts aside
constexpr std::size_t most_imagined_moves = 100'000;
// Limit (Entries): bytes of imagined matches that a fault's question keeps
constexpr std::size_t most_recorded_bytes = 64'000;

Value as_value(const Request& request) {
  return Value::map({{"world", request.world},
                     {"play", request.play},
                     {"view", request.view},
                     {"playouts", request.playouts},
                     {"luck", request.luck},
                     {"vary", request.varies}});
}

/// About its length in JSON, which it would take too long to write at every turn.
std::size_t rough_bytes(const Value& value) {
  std::size_t bytes = 3 + (value.is_text() ? value.as_text().size() : 0) + 8 * value.keys().size();
  for (const Value& item : value.items()) bytes += rough_bytes(item);
  return bytes;
}

}  // namespace

Value Imagination::answer(const Request& request) {
  Value answer;
  try {
    answer = describe(request);
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    // Even a slip in the rules is told to the entry: what it imagines must not stop the run.
    start_.reset();
    answer = Value::map({{"error", error.what()}});
  }
  if (recorded_bytes_ < most_recorded_bytes && wording_.is_json()) {
    Value pair = Value::list();
    recorded_bytes_ += rough_bytes(pair.push(as_value(request)).push(answer));
    if (record_.is_null()) record_ = Value::list();
    if (recorded_bytes_ < most_recorded_bytes) record_.push(std::move(pair));
  }
  return answer;
}

Value Imagination::describe(const Request& request) {
  if (!request.mistake.empty()) throw Refusal(request.mistake);
  Session& match = reach(request.world, request.play);
  Value answer = Value::map();
  if (game_.info().has_joint_turns) answer.append("joint_turns", true);
  if (request.view) {
    if (*request.view < 0 || *request.view >= game_.seats()) {
      throw Refusal(concat("there is no seat ", *request.view));
    }
    const auto seat = static_cast<Seat>(*request.view);
    wording_.add_view(match.situation(seat), answer);
    answer.append("continues", seat == known_.seat || !game_.info().hidden_information);
  }
  if (request.playouts > 0) {
    add_playouts(request, answer);
    return answer;
  }
  Value seats = Value::list();
  Value moves = Value::list();
  for (const Seat seat : EachSeat(match.waiting())) {
    Value own = Value::list();
    for (const Move move : match.situation(seat).moves.view()) own.push(wording_.move(seat, move));
    seats.push(seat);
    moves.push(std::move(own));
  }
  answer.append("seats", std::move(seats)).append("moves", std::move(moves));
  if (match.is_over()) {
    const std::vector<Ratio> payoffs = match.payoffs();
    answer.append("payoffs", payoffs).append("exact", exact_texts(payoffs));
  }
  return answer;
}

Session& Imagination::reach(std::int64_t world, const std::vector<std::int64_t>& play) {
  if (play.size() > most_imagined_moves) {
    throw Refusal(
        concat("the imagined match is past the limit of ", grouped(most_imagined_moves), " moves"));
  }
  const bool is_new = !start_ || world != world_;
  if (is_new) {
    Rng luck(derive_seed(seed_, static_cast<std::uint64_t>(world)));
    Position position(game_.info().state_size);
    game_.resample(known_, luck, position);
    start_.emplace(game_, luck.next(), std::move(position));
    world_ = world;
  }
  if (is_new || std::ranges::mismatch(played_, play).in1 != played_.end()) {
    match_ = start_;
    played_.clear();
  }
  for (const std::int64_t place : std::span(play).subspan(played_.size())) {
    if (match_->is_over()) throw Refusal("\"play\" goes on past the end of the match");
    const Seat seat = *EachSeat(match_->waiting());
    const std::span<const Move> moves = match_->situation(seat).moves.view();
    if (place < 0 || place >= std::ssize(moves)) {
      throw Refusal(concat("\"play\" has ", place, " where there are ", moves.size(), " moves"));
    }
    match_->play(seat, moves[place]);
    played_.push_back(place);
  }
  if (match_->waiting() != game_.turn(match_->position()).movers) {
    throw Refusal("\"play\" stops in the middle of a joint turn");
  }
  return *match_;
}

/// The clock decides only how many come at once: each has luck of its own, by its number.
void Imagination::add_playouts(const Request& request, Value& answer) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + std::chrono::milliseconds(most_playout_milliseconds);
  std::map<std::vector<Ratio>, int> places;
  Value outcomes = Value::list();
  Value exact = Value::list();
  Value playouts = Value::list();
  std::vector<Ratio> payoffs(game_.seats());
  Position position;
  const auto count = static_cast<std::uint64_t>(std::min(request.playouts, most_playouts));
  for (std::uint64_t done = 0; done < count; ++done) {
    // Reading the clock takes a good part of a short playout.
    if ((std::has_single_bit(done) || (done > 0 && done % 32 == 0)) && Clock::now() > deadline)
      break;
    const std::uint64_t world = request.world + (request.varies ? done : 0);
    if (request.varies) reach(static_cast<std::int64_t>(world), request.play);
    Rng luck(derive_seed(derive_seed(~seed_, world), request.luck + (request.varies ? 0 : done)));
    position = match_->position();
    game_.playout(position, luck, payoffs);
    const auto [known, is_new] = places.try_emplace(payoffs, static_cast<int>(places.size()));
    if (is_new) {
      outcomes.push(payoffs);
      exact.push(exact_texts(payoffs));
    }
    playouts.push(known->second);
  }
  answer.append("outcomes", std::move(outcomes)).append("exact", std::move(exact));
  answer.append("playouts", std::move(playouts));
}

}  // namespace agon::entries
