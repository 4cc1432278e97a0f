// Any strategy from any library, already made for one game.
#pragma once

#include <agon/boundary/strategy.hpp>
#include <agon/error.hpp>
#include <agon/value.hpp>
#include <memory>

namespace agon {

struct StrategyInfo {
  /// If not, its play depends on the view alone, and solvers may merge equal positions.
  bool reads_log = false;
  bool states_policy = false;
  bool uniform = false;
  /// Whether what the log tells of earlier rounds leaves its play as it is.
  bool forgets_rounds = false;
};

/// A cheap handle; the Lab that made the strategy keeps it alive. Failures arrive as exceptions.
class AnyStrategy {
 public:
  /// Empty, as `Params::strategy` returns it after an error.
  AnyStrategy() = default;
  AnyStrategy(const Strategy& strategy, Value spec);
  explicit operator bool() const { return strategy_ != nullptr; }

  const StrategyInfo& info() const { return info_; }
  /// A map of `type` and every parameter as resolved.
  const Value& spec() const { return spec_; }
  const std::string& name() const { return spec_["type"].as_text(); }
  const Strategy& boundary() const { return *strategy_; }

  std::unique_ptr<Player> make_player() const;
  /// Replaces what `out` held. Only if `info().states_policy`.
  void policy(const Situation& situation, Weights& out) const {
    out.clear();
    check(strategy_->policy(situation, out));
  }
  /// Null if the strategy lacks it: `strategy.extension<MoveValues>()`.
  template <class Extension>
  const Extension* extension() const {
    return static_cast<const Extension*>(strategy_->extension(Extension::name));
  }

 private:
  const Strategy* strategy_ = nullptr;
  StrategyInfo info_;
  Value spec_;
};

}  // namespace agon
