#include "course/opponents.hpp"

#include <agon/words.hpp>

#include "base/text.hpp"

namespace agon::course {

bool is_steady(const AnyStrategy& strategy, const registry::Catalogue& catalogue) {
  const registry::Listing* listing = catalogue.find(registry::Kind::strategy, strategy.name());
  const bool lacks_network = strategy.spec().has("file") && strategy.spec()["file"].is_null();
  return listing == nullptr || !listing->library->is_bundled() ||
         (strategy.name() != "best" && !lacks_network);
}

std::string entrant_text(const AnyStrategy& strategy, const std::string& name) {
  const Value& spec = strategy.spec();
  std::string text = concat("{type: ", strategy.name(),
                            ", name: ", is_plain_name(name) ? name : Value(name).to_json());
  for (const std::string& key : spec.keys()) {
    if (key != "type" && !spec[key].is_null()) text += concat(", ", key, ": ", spec[key].to_json());
  }
  return text + "}";
}

}  // namespace agon::course
