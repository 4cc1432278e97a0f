// The host's messages to the runner of a C++ entry. Each is one `Packer::text`.
#pragma once

#include <agon/value.hpp>

#include "entries/packing.hpp"

namespace agon::cpp_runner {

enum class Message : std::uint8_t {
  greeting,  ///< A value: a map of `game`, `facts`, `view` and `options`.
  match,     ///< The seat and the seed.
  turn,      ///< The id, the view, the new events and the moves.
};

/// Unlike JSON, this keeps fractions exact.
inline void pack_value(const Value& value, entries::Packer& out) {
  out.plain(value.kind());
  if (value.kind() == Value::Kind::boolean) out.plain(value.as_bool());
  if (value.kind() == Value::Kind::integer) out.plain(value.as_integer());
  if (value.kind() == Value::Kind::real) out.plain(value.as_double());
  if (value.kind() == Value::Kind::fraction) out.plain(value.as_double()).text(value.to_string());
  if (value.is_text()) out.text(value.as_text());
  out.texts(value.keys()).plain(value.size());
  for (const Value& item : value.items()) pack_value(item, out);
}

inline Value unpack_value(entries::Unpacker& in) {
  const auto kind = in.plain<Value::Kind>();
  Value value;
  if (kind == Value::Kind::boolean) value = in.plain<bool>();
  if (kind == Value::Kind::integer) value = in.plain<std::int64_t>();
  if (kind == Value::Kind::real || kind == Value::Kind::fraction) value = in.plain<double>();
  if (kind == Value::Kind::fraction) {
    value = Value::fraction(std::string(in.text()), value.as_double());
  }
  if (kind == Value::Kind::text) value = in.text();
  if (kind == Value::Kind::list) value = Value::list();
  if (kind == Value::Kind::map) value = Value::map();
  const std::vector<std::string> keys = in.texts();
  const auto size = in.plain<std::size_t>();
  for (std::size_t i = 0; i < size; ++i) {
    if (value.is_map()) {
      value.append(keys[i], unpack_value(in));
    } else {
      value.push(unpack_value(in));
    }
  }
  return value;
}

}  // namespace agon::cpp_runner
