#include "apps/serve/tables/setup.hpp"
#include "apps/serve/wire/json.hpp"
#include "targets.hpp"

namespace agon::fuzz {

void form(std::string_view bytes) {
  const serve::Setup setup = serve::Setup::of_form(serve::parse_json(bytes));
  require(setup.spec().is_map(), "a form gives a game's type and parameters");
  require(!setup.usual_bot().empty(), "a setup has a bot");
  setup.title();
}

}  // namespace agon::fuzz
