#include "entries/protocol/reply.hpp"

#include <nlohmann/json.hpp>

namespace agon::entries {
namespace {

/// Never `dump` a list or object here: that recurses as deep as the entry likes.
std::string as_words(const nlohmann::json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_structured() ? std::string("a JSON ") + value.type_name() : value.dump();
}

std::optional<Reply> parse_reply(std::string_view line, std::size_t position, std::int64_t id) {
  // The parser would take a zero byte for the end of the line.
  if (line.find('\0', position) != std::string_view::npos) return std::nullopt;
  const auto object = nlohmann::json::parse(line.substr(position), nullptr, false);
  if (!object.contains("id") || object["id"] != id) return std::nullopt;
  if (object.contains("error")) {
    const bool is_memory = object.contains("out_of_memory") && object["out_of_memory"] == true;
    return Reply{is_memory ? Reply::Kind::out_of_memory : Reply::Kind::error,
                 as_words(object["error"]), position, object.contains("will_reload")};
  }
  if (object.contains("move")) return Reply{Reply::Kind::move, as_words(object["move"]), position};
  if (object.contains("ready")) {
    const bool restarts = object.contains("restarts") && object["restarts"] == true;
    return Reply{Reply::Kind::ready, {}, position, false, restarts};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Reply> find_reply(std::string_view line, std::int64_t id) {
  constexpr int most_tries = 4;
  if (line.find("\"id\"") == std::string_view::npos) return std::nullopt;
  const std::size_t first = line.find('{');
  if (first == std::string_view::npos) return std::nullopt;
  std::optional<Reply> reply = parse_reply(line, first, id);
  std::size_t position = line.size();
  for (int tries = 0; !reply && tries < most_tries; ++tries) {
    position = line.rfind('{', position - 1);
    if (position == first) break;
    reply = parse_reply(line, position, id);
  }
  return reply;
}

}  // namespace agon::entries
