// The released boundary's trees of values, as JSON.
#pragma once

#include <nlohmann/json.hpp>

#include "boundary.hpp"

namespace released {

using Json = nlohmann::ordered_json;

inline Text text_of(std::string_view text) { return {text.data(), text.size()}; }

inline Status write_json(const Json& value, Writer& out) {
  if (value.is_null()) out.null();
  if (value.is_boolean()) out.boolean(value);
  if (value.is_number_integer()) out.integer(value);
  if (value.is_number_float()) out.real(value);
  if (value.is_string()) out.text(text_of(value.get_ref<const std::string&>()));
  if (!value.is_structured()) return nullptr;
  value.is_array() ? out.begin_list() : out.begin_map();
  for (const auto& member : value.items()) {
    if (value.is_object()) out.key(text_of(member.key()));
    write_json(member.value(), out);
  }
  out.end();
  return nullptr;
}

struct JsonDocument final : Document {
  explicit JsonDocument(const char* text) : value(Json::parse(text)) {}
  void write(Writer& out) const noexcept override { write_json(value, out); }
  Json value;
};

/// A fraction arrives as its text.
struct JsonWriter final : Writer {
  void null() noexcept override { add(nullptr); }
  void boolean(bool flag) noexcept override { add(flag); }
  void integer(std::int64_t number) noexcept override { add(number); }
  void real(double number) noexcept override { add(number); }
  void fraction(Text digits, double) noexcept override { text(digits); }
  void text(Text words) noexcept override { add(std::string(words.data, words.size)); }
  void begin_list() noexcept override { open.push_back(&add(Json::array())); }
  void begin_map() noexcept override { open.push_back(&add(Json::object())); }
  void key(Text name) noexcept override { next_key.assign(name.data, name.size); }
  void end() noexcept override { open.pop_back(); }

  Json& add(const Json& item) {
    if (open.empty()) return value = item;
    return open.back()->is_array() ? open.back()->emplace_back(item)
                                   : (*open.back())[next_key] = item;
  }

  Json value;
  std::vector<Json*> open;
  std::string next_key;
};

}  // namespace released
