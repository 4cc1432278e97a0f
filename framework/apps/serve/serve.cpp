#include "apps/serve/serve.hpp"

#include "apps/serve/ask/ask.hpp"
#include "apps/serve/classroom/rooms.hpp"
#include "apps/serve/ladder/desk.hpp"
#include "apps/serve/play/matches.hpp"
#include "apps/serve/site/components.hpp"

namespace agon::serve {

void serve(Context& context, const Settings& settings,
           const std::function<void(const Links&)>& on_ready) {
  Site site(context, settings);
  site.add<Components>();
  Games& games = site.add<Games>();
  Bots& bots = site.add<Bots>();
  Dealer& dealer = site.add<Dealer>(games, bots);
  site.add<Matches>(games, bots, dealer);
  site.add<Rooms>(games, bots, dealer);
  site.add<Ask>();
  if (settings.scenario) site.add<LadderDesk>();
  on_ready({site.host_link, site.url});
  site.loop.run();
}

}  // namespace agon::serve
