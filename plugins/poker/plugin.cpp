#include <agon/plugin.hpp>

#include "kuhn_for_three.hpp"
#include "poker.hpp"

/// The rules for two are written for speed, and have no room for a third seat.
template <>
agon::Status agon::detail::make_game<agon::poker::Kuhn>(ParamReader& reader, Host& host,
                                                        Game*& out) noexcept {
  return guard([&] {
    Params params(reader, host);
    std::unique_ptr<Game> made;
    if (params.integer("players", 2, {2, 3}, "How many play; three have an ace too") == 3) {
      made = std::make_unique<GameAdapter<poker::KuhnForThree>>(params);
    } else {
      made = std::make_unique<GameAdapter<poker::Kuhn>>(params);
    }
    if (params.ok()) out = made.release();
  });
}

AGON_PLUGIN(agon::poker::Kuhn, agon::poker::Leduc)
