#include "apps/serve/serve.hpp"

#include "apps/serve/site/components.hpp"

namespace agon::serve {

void serve(Context& context, const Settings& settings,
           const std::function<void(const Links&)>& on_ready) {
  Site site(context, settings);
  site.add<Components>();
  on_ready({site.host_link, site.url});
  site.loop.run();
}

}  // namespace agon::serve
