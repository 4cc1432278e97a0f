#pragma once

#include <agon/plugin.hpp>

namespace agon::solvers {

/// Stands for another strategy, whose players and abilities it hands out as its own.
class Best final : public Strategy {
 public:
  static constexpr auto name = "best";
  static constexpr auto about =
      "The strongest strategy that agon has for the game, among those that answer at once. A later "
      "release may have a stronger one, so let no marks rest on it.";

  explicit Best(const Strategy& strongest) : strongest_(strongest) {}

  Status facts(Writer& out) const noexcept override { return strongest_.facts(out); }
  Status make_player(Player*& out) const noexcept override { return strongest_.make_player(out); }
  Status policy(const Situation& situation, Weights& out) const noexcept override {
    return strongest_.policy(situation, out);
  }
  const void* extension(Text wanted) const noexcept override {
    return strongest_.extension(wanted);
  }

 private:
  const Strategy& strongest_;
};

}  // namespace agon::solvers

template <>
inline agon::Status agon::detail::make_strategy<agon::solvers::Best>(ParamReader&, Host& host,
                                                                     const Game* game,
                                                                     const Document& game_spec,
                                                                     Strategy*& out) noexcept {
  return guard([&] {
    if (game == nullptr) return;
    const AnyStrategy strongest = Lab(host).strategy(Value(), AnyGame(*game, value_of(game_spec)));
    out = std::make_unique<solvers::Best>(strongest.boundary()).release();
  });
}
