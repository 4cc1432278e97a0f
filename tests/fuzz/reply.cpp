#include "entries/protocol/reply.hpp"

#include "targets.hpp"

namespace agon::fuzz {

void reply(std::string_view bytes) {
  constexpr std::int64_t id = 7;
  const auto found = entries::find_reply(bytes, id);
  if (!found) throw Refusal("not a reply");
  const auto alone = entries::find_reply(bytes.substr(found->position), id);
  require(alone && alone->position == 0 && alone->kind == found->kind && alone->text == found->text,
          "what a bot prints before its reply changes nothing");
  require(!entries::find_reply(bytes, id + 1), "a line answers one message at most");
}

}  // namespace agon::fuzz
