#include <agon/games/nim.hpp>
#include <agon/plugin.hpp>

struct First {
  static constexpr auto name = "first", about = "Makes the first move on the list.";
  using View = agon::nim::View;
  agon::Move choose(const agon::Decision<View>& decision) const { return decision.moves()[0]; }
};

AGON_PLUGIN(First)
