#include "habits.hpp"

#include <algorithm>
#include <cmath>

#include "common/hash.hpp"

namespace agon::solvers::cfr {
namespace {

/// How far a move is judged by the match's end, and not by what later decisions expected.
constexpr float farsight = 0.7F;
/// How often it tries a move that its adviser would not make.
constexpr double straying = 0.1;

/// Half of the rows are for features that seldom come again, so that they crowd out no others.
constexpr std::uint32_t row_count = 1 << 20;
constexpr std::uint32_t likings_per_row = 8;
/// Moves that are numbered lower lie side by side in memory.
constexpr std::uint32_t slot_count = 4096;

std::uint32_t slot_of(Move move) {
  const auto number = static_cast<std::uint32_t>(move);
  return number < slot_count ? number : mix(number) % slot_count;
}

std::uint64_t with_event(std::uint64_t hash, const Event& event) {
  return mix(hash_bytes(hash, std::as_bytes(std::span(&event, 1))));
}

}  // namespace

Habits::Habits(AnyGame game, std::vector<int> view_bytes, AnyStrategy adviser)
    : game_(std::move(game)),
      view_bytes_(std::move(view_bytes)),
      adviser_(std::move(adviser)),
      begins_round_(game_),
      rows_(row_count),
      likings_(row_count * likings_per_row + slot_count) {}

void Habits::learn(Diary& diary) {
  const std::uint32_t* rows = diary.rows.data();
  const std::uint32_t* slots = diary.slots.data();
  float* pull = diary.odds.data();
  for (const Diary::Decision& decision : diary.decisions) {
    const float surprise = decision.got - decision.expected;
    surprises_ += surprise * surprise;
    const auto usual = static_cast<float>(std::sqrt(surprises_ / ++decisions_)) + 1e-9F;
    float square = 0;
    for (std::size_t i = 0; i < decision.moves; ++i) {
      pull[i] = ((i == decision.chosen ? 1.0F : 0.0F) - pull[i]) * surprise / usual;
      square += pull[i] * pull[i];
    }
    const auto features = static_cast<float>(decision.rows);
    // The batch's earlier decisions have moved the rows since this one was made.
    float error = decision.got;
    for (const std::uint32_t index : std::span(rows, decision.rows)) error -= rows_[index].expected;
    for (const std::uint32_t index : std::span(rows, decision.rows)) {
      Row& row = rows_[index];
      row.expected += 0.5F * error / (features * std::sqrt(std::sqrt(++row.visits)));
      row.squares += square;
      const float step = 1 / std::sqrt(features * (4 + row.squares));
      float* const likings = &likings_[index * likings_per_row];
      for (std::size_t i = 0; i < decision.moves; ++i) likings[slots[i]] += step * pull[i];
    }
    rows += decision.rows;
    slots += decision.moves;
    pull += decision.moves;
  }
  diary = {};
}

Status Habits::Pupil::begin(Seat, std::uint64_t seed) noexcept {
  rng_ = Rng(seed);
  first_decision_ = diary.decisions.size();
  events_read_ = 0;
  round_so_far_ = 0;
  return nullptr;
}

void Habits::Pupil::find_rows(const Situation& situation) {
  constexpr std::uint32_t half = row_count / 2;
  rows_.clear();
  const auto add = [&](std::uint64_t hash) { rows_.push_back(mix(hash) % half); };
  const auto add_rare = [&](std::uint64_t hash) { rows_.push_back(half + mix(hash) % half); };
  const Log log = situation.log.view();
  for (; events_read_ < log.size(); ++events_read_) {
    const Event& event = log[events_read_];
    round_so_far_ = with_event(habits_.begins_round_(event) ? 0 : round_so_far_, event);
  }
  const std::span view(static_cast<const std::byte*>(situation.view),
                       habits_.game_.info().view_size);
  const std::uint64_t seat = derive_seed(1, situation.seat);
  add(seat);
  add_rare(hash_bytes(seat, view));
  add_rare(hash_bytes(seat + round_so_far_, view));

  constexpr std::size_t recent_events = 3;
  std::uint64_t recent = 2;
  std::uint64_t last_move = 3;
  for (std::size_t back = 1; back <= std::min(recent_events, log.size()); ++back) {
    Event event = log[log.size() - back];
    if (event.seat != no_seat) {
      const int seats = habits_.game_.seats();
      event.seat = static_cast<std::int8_t>((event.seat + seats - situation.seat) % seats);
    }
    recent = with_event(recent, event);
    back < recent_events ? add(recent) : add_rare(recent);
    if (back == 1 && event.is<Moved>()) last_move = recent;
  }
  for (const int place : habits_.view_bytes_) {
    const int byte = place * 256 + std::to_integer<int>(view[place]);
    add(derive_seed(seat, byte));
    add(derive_seed(last_move, byte));
  }
}

void Habits::Pupil::weigh_moves(const Situation& situation) {
  const std::size_t moves = situation.moves.size;
  slots_.clear();
  for (const Move move : situation.moves.view()) slots_.push_back(slot_of(move));
  odds_.assign(moves, 0);
  if (manner != Manner::as_advised) {
    find_rows(situation);
    for (const std::uint32_t row : rows_) {
      const float* const likings = &habits_.likings_[row * likings_per_row];
      for (std::size_t i = 0; i < moves; ++i) odds_[i] += likings[slots_[i]];
    }
  }
  const float most = *std::ranges::max_element(odds_);
  for (float& odds : odds_) odds = std::exp(std::max(odds - most, -30.0F));
  if (!habits_.adviser_) return;
  const auto advice = advice_.read(habits_.adviser_, situation);
  double total = 0;
  for (const WeightedMove& move : advice) total += static_cast<double>(move.weight);
  const double stray = manner == Manner::as_advised ? 0 : straying / static_cast<double>(moves);
  for (std::size_t i = 0; i < moves; ++i) {
    odds_[i] *= static_cast<float>(static_cast<double>(advice[i].weight) / total + stray);
  }
}

Status Habits::Pupil::choose(const Situation& situation, Move& out) noexcept {
  return guard([&] {
    out = situation.moves.data[0];
    if (situation.moves.size == 1) return;
    weigh_moves(situation);
    float total = 0;
    for (float& odds : odds_) {
      if (manner == Manner::mixing) odds *= odds;
      total += odds;
    }
    std::size_t chosen = std::ranges::max_element(odds_) - odds_.begin();
    double rest = rng_.unit() * total;
    for (std::size_t i = 0; manner != Manner::greedy && i < odds_.size() && rest >= 0; ++i) {
      rest -= odds_[i];
      if (rest < 0) chosen = i;
    }
    out = situation.moves.data[chosen];
    if (manner != Manner::exploring) return;
    float expected = 0;
    for (const std::uint32_t row : rows_) expected += habits_.rows_[row].expected;
    diary.decisions.push_back({rows_.size(), odds_.size(), chosen, expected});
    diary.rows.insert(diary.rows.end(), rows_.begin(), rows_.end());
    diary.slots.insert(diary.slots.end(), slots_.begin(), slots_.end());
    for (const float odds : odds_) diary.odds.push_back(odds / total);
  });
}

void Habits::Pupil::note_payoff(Ratio payoff) {
  const double lowest = habits_.game_.info().lowest_payoff.to_double();
  const double range = habits_.game_.info().highest_payoff.to_double() - lowest;
  auto got = static_cast<float>(range > 0 ? (payoff.to_double() - lowest) / range - 0.5 : 0);
  for (std::size_t i = diary.decisions.size(); i-- > first_decision_;) {
    diary.decisions[i].got = got;
    got = farsight * got + (1 - farsight) * diary.decisions[i].expected;
  }
}

}  // namespace agon::solvers::cfr
