#pragma once

#include <agon/any_game.hpp>
#include <agon/any_strategy.hpp>
#include <agon/boundary/series.hpp>
#include <memory>
#include <vector>

namespace agon {

/// Every event of a match in order, with who saw it.
class Transcript final : public EventSink {
 public:
  struct Line {
    Event event;
    Seats audience = everyone;
    bool operator==(const Line&) const = default;
  };
  void hear(const Event& event, Seats audience) noexcept override {
    lines.push_back({event, audience});
  }

  std::vector<Line> lines;
};

/// Seats players at a game and plays it as often as asked, on one thread, without allocating.
/// A seat that nobody takes moves at random.
class Match {
 public:
  explicit Match(const AnyGame& game);

  void seat(Seat seat, const AnyStrategy& strategy);
  /// The caller keeps the player alive. Null moves at random.
  void seat(Seat seat, Player* player, bool reads_log);

  /// The results below hold until the next call.
  void play(std::uint64_t deal_seed, EventSink* observer = nullptr) {
    setup_.deal_seed = deal_seed;
    setup_.observer = observer;
    check(referee_->play(setup_, outcome_));
  }
  /// Plays each deal, and adds to `sums` in the units of `Tally`: each seat's payoff, each measure,
  /// and the moves, which it also returns. Only a lone deal is sure to set the results below.
  std::int64_t add_up(std::span<const std::uint64_t> deal_seeds, std::span<Int128> sums);
  std::span<const Ratio> payoffs() const { return payoffs_; }
  std::span<const double> measures() const { return measures_; }
  std::int64_t moves() const { return outcome_.moves; }
  std::uint64_t fingerprint() const { return outcome_.fingerprint; }

 private:
  std::unique_ptr<Referee> referee_;
  const MatchSeries* series_;
  std::vector<std::unique_ptr<Player>> owned_;
  std::vector<Player*> players_;
  std::vector<Ratio> payoffs_;
  std::vector<double> measures_;
  MatchSetup setup_;
  MatchOutcome outcome_;
};

}  // namespace agon
