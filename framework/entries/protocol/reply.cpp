#include "entries/protocol/reply.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace agon::entries {
namespace {

/// Never `dump` a list or object here: that recurses as deep as the entry likes.
std::string as_words(const nlohmann::json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_structured() ? std::string("a JSON ") + value.type_name() : value.dump();
}

bool is_set(const nlohmann::json& object, const char* key) {
  return object.contains(key) && object[key] == true;
}

Request request_in(const nlohmann::json& object) {
  Request request{.varies = is_set(object, "vary")};
  const auto whole = [&](const nlohmann::json& value, const std::string& key) -> std::int64_t {
    if (value.is_number_integer()) return value.get<std::int64_t>();
    request.mistake = '"' + key + "\" takes whole numbers";
    return 0;
  };
  for (const auto& [key, value] : object.items()) {
    if (value.is_null()) continue;
    if (key == "world") request.world = whole(value, key);
    if (key == "view") request.view = whole(value, key);
    if (key == "playouts") request.playouts = whole(value, key);
    if (key == "luck") request.luck = whole(value, key);
    if (key != "play") continue;
    if (!value.is_array()) request.mistake = "\"play\" takes a list";
    for (const auto& place : value) request.play.push_back(whole(place, key));
  }
  if (object["ask"] != "imagine") request.mistake = R"("ask" is "imagine" or "time")";
  return request;
}

/// The usual line, which the parser would take several times as long to read.
std::optional<Reply> plain_move(std::string_view line, std::int64_t id) {
  const std::string id_digits = std::to_string(id);
  for (const std::string_view start : {std::string_view(R"({"id":)"), std::string_view(id_digits),
                                       std::string_view(R"(,"move":")")}) {
    if (!line.starts_with(start)) return std::nullopt;
    line.remove_prefix(start.size());
  }
  constexpr std::string_view end = "\"}\n";
  if (!line.ends_with(end)) return std::nullopt;
  line.remove_suffix(end.size());
  if (!is_plain_in_json(line)) return std::nullopt;
  return Reply{Reply::Kind::move, std::string(line)};
}

std::optional<Reply> parse_reply(std::string_view line, std::size_t position, std::int64_t id) {
  // The parser would take a zero byte for the end of the line.
  if (line.find('\0', position) != std::string_view::npos) return std::nullopt;
  const auto object = nlohmann::json::parse(line.substr(position), nullptr, false);
  if (!object.contains("id") || object["id"] != id) return std::nullopt;
  if (object.contains("error")) {
    return Reply{is_set(object, "out_of_memory") ? Reply::Kind::out_of_memory : Reply::Kind::error,
                 as_words(object["error"]), position, object.contains("will_reload")};
  }
  if (object.contains("move")) return Reply{Reply::Kind::move, as_words(object["move"]), position};
  if (object.contains("ready")) {
    return Reply{Reply::Kind::ready,      {}, position, false, is_set(object, "restarts"),
                 is_set(object, "finish")};
  }
  if (!object.contains("ask")) return std::nullopt;
  Reply reply{object["ask"] == "time" ? Reply::Kind::time : Reply::Kind::imagine, {}, position};
  reply.request = request_in(object);
  return reply;
}

}  // namespace

bool is_plain_in_json(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) {
    return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
  });
}

std::optional<Reply> find_reply(std::string_view line, std::int64_t id) {
  constexpr int most_tries = 4;
  if (auto reply = plain_move(line, id)) return reply;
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
