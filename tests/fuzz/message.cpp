#include "apps/serve/wire/json.hpp"
#include "targets.hpp"

namespace agon::fuzz {

void message(std::string_view bytes) {
  const auto again = [](const Value& value) {
    return read_again([&] { return serve::parse_json(value.to_json()); });
  };
  // The first writing may make a whole number of a real one.
  const Value stored = again(serve::parse_json(bytes));
  require(again(stored) == stored, "what the server stores reads back the same");
}

}  // namespace agon::fuzz
