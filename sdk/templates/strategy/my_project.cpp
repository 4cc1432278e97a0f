// All that a strategy can have is listed at the top of <agon/decision.hpp>.
#include <agon/games/bluff.hpp>
#include <agon/plugin.hpp>

struct MyProject {
  static constexpr auto name = "my_project";
  static constexpr auto about = "Mostly makes the first legal move, and now and then any.";
  using View = agon::bluff::View;

  agon::Ratio daring;

  explicit MyProject(agon::Params& params)
      : daring(params.number("daring", {1, 4}, {0, 1}, "The chance of a move at random")) {}

  // decision.view() is what your seat knows, and decision.moves() what it may do.
  agon::Move choose(const agon::Decision<View>& decision, agon::Rng& rng) const {
    if (rng.unit() < daring.to_double()) return rng.pick(decision.moves());
    return decision.moves().front();
  }
};

AGON_PLUGIN(MyProject)
