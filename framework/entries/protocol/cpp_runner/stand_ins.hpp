// What an entry gets in place of the game and the host. The game's library stays outside the
// sandbox, because it also holds the strategies that entries are measured against.
#pragma once

#include <agon/boundary/host.hpp>
#include <agon/error.hpp>
#include <agon/value.hpp>

namespace agon::cpp_runner {

inline Status withheld() noexcept {
  static constexpr Failure failure{
      Failure::Kind::refusal,
      "an entry gets its decisions and the game's info() and spec(), but not the rules or the Lab"};
  return &failure;
}

class FactsOnly final : public Game {
 public:
  explicit FactsOnly(Value facts) : facts_(std::move(facts)) {}

  Status facts(Writer& out) const noexcept override {
    facts_.write(out);
    return nullptr;
  }
  Status manual(Writer&) const noexcept override { return withheld(); }
  Status start(void*) const noexcept override { return withheld(); }
  Status turn(const void*, Turn&) const noexcept override { return withheld(); }
  Status moves(const void*, Seat, Moves&) const noexcept override { return withheld(); }
  Status chance(const void*, Weights&) const noexcept override { return withheld(); }
  Status sample(const void*, Rng&, Move&) const noexcept override { return withheld(); }
  Status random_move(const void*, Seat, Rng&, Move&) const noexcept override { return withheld(); }
  Status apply(void*, Move, EventSink*) const noexcept override { return withheld(); }
  Status apply_joint(void*, Span<const Move>, EventSink*) const noexcept override {
    return withheld();
  }
  Status payoffs(const void*, Span<Ratio>) const noexcept override { return withheld(); }
  Status playout(void*, Rng&, Span<Ratio>) const noexcept override { return withheld(); }
  Status view(const void*, Seat, void*) const noexcept override { return withheld(); }
  Status resample(const Situation&, Rng&, void*) const noexcept override { return withheld(); }
  Status move_name(Seat, Move, Writer&) const noexcept override { return withheld(); }
  Status describe_view(const void*, Writer&) const noexcept override { return withheld(); }
  Status draw_view(const void*, Writer&) const noexcept override { return withheld(); }
  Status describe_event(const Event&, Writer&) const noexcept override { return withheld(); }
  Status narrate_event(const Event&, Writer&) const noexcept override { return withheld(); }
  Status make_referee(Referee*&) const noexcept override { return withheld(); }
  const void* extension(Text) const noexcept override { return nullptr; }

 private:
  Value facts_;
};

class EmptyHost final : public Host {
 public:
  Status game(const Document&, const Game*&, Writer&) noexcept override { return withheld(); }
  Status strategy(const Document&, const Game&, const Strategy*&, Writer&) noexcept override {
    return withheld();
  }
  Status analyze(const Document&, Writer&) noexcept override { return withheld(); }
  Status tournament(Text, Writer&) noexcept override { return withheld(); }
  Status tournament_game(Text, const Game*&, Writer&) noexcept override { return withheld(); }
  Status tournament_strategy(Text, Text, const Strategy*&, Writer&) noexcept override {
    return withheld();
  }
  std::uint64_t seed() const noexcept override { return 0; }
  Status parallel(std::int64_t count, Task& task) noexcept override {
    for (std::int64_t index = 0; index < count; ++index) {
      if (const Status failure = task.run(index)) return failure;
    }
    return nullptr;
  }
  Status progress(double) noexcept override { return nullptr; }
  void* extension(Text) noexcept override { return nullptr; }
};

}  // namespace agon::cpp_runner
