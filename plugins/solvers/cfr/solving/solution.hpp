#pragma once

#include <agon/agon.hpp>

namespace agon::solvers::cfr {

/// In a solved policy, the weights of each information set add up to this.
inline constexpr std::int64_t certainty = 1'000'000'000;

/// The policy that a method has found, as a strategy that can be played and measured like any.
class Solution : public Strategy {
 public:
  struct Size {
    double information_sets = 0;
    std::optional<double> histories;
  };

  explicit Solution(AnyGame game) : game_(std::move(game)) {}

  virtual void weigh(const Situation& situation, Weights& weights) const = 0;
  virtual Size size() const = 0;
  /// As `StrategyInfo` has it.
  virtual bool forgets_rounds() const { return false; }
  AnyStrategy as_strategy() const { return {*this, Value::map({{"type", "cfr"}})}; }

  Status facts(Writer& out) const noexcept final;
  Status make_player(Player*& out) const noexcept final;
  Status policy(const Situation& situation, Weights& out) const noexcept final;
  const void* extension(Text) const noexcept final { return nullptr; }

 protected:
  [[noreturn]] static void fail_on_strange_log();

  AnyGame game_;
};

/// Adds the moves with weights in proportion to `odds`, which add up to `certainty`.
void add_rounded(std::span<const Move> moves, std::span<const float> odds, Weights& weights);

/// Whether the event is the game's `Facts::round_event`.
class RoundEvent {
 public:
  explicit RoundEvent(const AnyGame& game);
  bool operator()(const Event& event) const { return event.kind == kind_; }

 private:
  int kind_ = -1;
};

}  // namespace agon::solvers::cfr
