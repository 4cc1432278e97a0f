// Makes a Strategy, and its Players, of an author's struct.
#pragma once

#include <agon/detail/component.hpp>
#include <agon/detail/documents.hpp>
#include <agon/words.hpp>

namespace agon::detail {

template <class S>
struct StrategyView {
  using type = AnyView;
};
template <class S>
  requires requires { typename S::View; }
struct StrategyView<S> {
  using type = typename S::View;
};

struct NoMemory {};
template <class S>
struct StrategyMemory {
  using type = NoMemory;
};
template <class S>
  requires requires { typename S::Memory; }
struct StrategyMemory<S> {
  using type = typename S::Memory;
};

template <class S>
class StrategyAdapter final : public Strategy, private MoveValues {
  using Known = Decision<typename StrategyView<S>::type>;
  using Memory = typename StrategyMemory<S>::type;

  static constexpr bool is_fixed = requires(const S s, const Known d) { s.choose(d); };
  static constexpr bool draws = requires(const S s, const Known d, Rng r) { s.choose(d, r); };
  static constexpr bool remembers =
      requires(const S s, const Known d, Memory m, Rng r) { s.choose(d, m, r); };
  static constexpr bool weighs = requires(const S s, const Known d, Weights w) { s.policy(d, w); };
  static constexpr bool values_moves =
      requires(const S s, const Known d, std::span<double> v) { s.move_values(d, v); };
  static_assert(is_fixed || draws || remembers || weighs,
                "a game needs a struct State, an analyzer needs run(Lab&, Findings&) const, and a "
                "strategy needs agon::Move choose(const agon::Decision<View>&) const or policy()");

 public:
  explicit StrategyAdapter(Params& params) : strategy_(construct<S>(params)) {}

  void prepare(const AnyGame& game, Lab lab) {
    if constexpr (requires { strategy_.prepare(game, lab); }) strategy_.prepare(game, lab);
    room_ = static_cast<std::size_t>(game.info().most_choices);
    info_.states_policy = is_fixed || weighs;
    if constexpr (requires { strategy_.states_policy; }) {
      info_.states_policy = info_.states_policy && strategy_.states_policy;
    }
    if constexpr (requires { strategy_.reads_log; }) info_.reads_log = strategy_.reads_log;
    if constexpr (requires { strategy_.uniform; }) info_.uniform = strategy_.uniform;
    if constexpr (requires { strategy_.forgets_rounds; }) {
      info_.forgets_rounds = strategy_.forgets_rounds;
    }
  }

  Status facts(Writer& out) const noexcept override {
    return guard([&] { document_of(info_).write(out); });
  }
  Status make_player(Player*& out) const noexcept override {
    return guard([&] { out = std::make_unique<SeatedPlayer>(*this).release(); });
  }
  Status policy(const Situation& situation, Weights& out) const noexcept override {
    return guard([&] {
      if (!info_.states_policy) throw Refusal(concat(S::name, " does not state its probabilities"));
      if constexpr (weighs) {
        strategy_.policy(known(situation), out);
      } else if constexpr (is_fixed) {
        out.add(strategy_.choose(known(situation)));
      }
    });
  }
  const void* extension(Text wanted) const noexcept override {
    if (values_moves && wanted.view() == MoveValues::name) {
      return static_cast<const MoveValues*>(this);
    }
    return nullptr;
  }

 private:
  class SeatedPlayer final : public Player {
   public:
    explicit SeatedPlayer(const StrategyAdapter& owner)
        : owner_(owner), weights_(is_fixed || draws || remembers ? 0 : owner.room_) {}

    Status begin(Seat, std::uint64_t seed) noexcept override {
      return guard([&] {
        rng_ = Rng(seed);
        if constexpr (requires { memory_.reset(); }) {
          memory_.reset();
        } else {
          memory_ = Memory{};
        }
      });
    }
    Status choose(const Situation& situation, Move& out) noexcept override {
      return guard([&] { out = decide(owner_.strategy_, owner_.known(situation)); });
    }

   private:
    Move decide(const S& strategy, const Known& decision) {
      if constexpr (remembers) {
        return strategy.choose(decision, memory_, rng_);
      } else if constexpr (draws) {
        return strategy.choose(decision, rng_);
      } else if constexpr (is_fixed) {
        return strategy.choose(decision);
      } else {
        weights_.clear();
        strategy.policy(decision, weights_);
        return weights_.draw(rng_);
      }
    }

    const StrategyAdapter& owner_;
    WeightBuffer weights_;
    Memory memory_{};
    Rng rng_;
  };

  Known known(const Situation& situation) const { return Known(situation, info_.reads_log); }

  Status move_values([[maybe_unused]] const Situation& situation,
                     [[maybe_unused]] Span<double> out) const noexcept override {
    return guard([&] {
      if constexpr (values_moves) strategy_.move_values(known(situation), out.view());
    });
  }

  S strategy_;
  StrategyInfo info_;
  std::size_t room_ = 0;
};

template <class S>
Status make_strategy(ParamReader& reader, Host& host, const Game* game, const Document& game_spec,
                     Strategy*& out) noexcept {
  return guard([&] {
    Params params(reader, host);
    auto made = std::make_unique<StrategyAdapter<S>>(params);
    if (game == nullptr || !params.ok()) return;
    made->prepare(AnyGame(*game, value_of(game_spec)), Lab(host));
    out = made.release();
  });
}

}  // namespace agon::detail
