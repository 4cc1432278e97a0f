#include "base/packing.hpp"

#include <bit>

namespace agon {

Packer& Packer::value(const Value& value) {
  number(static_cast<int>(value.kind()));
  switch (value.kind()) {
    case Value::Kind::null: return *this;
    case Value::Kind::boolean: return number(value.as_bool() ? 1 : 0);
    case Value::Kind::integer: return number(value.as_integer());
    case Value::Kind::fraction: text(value.to_string()); [[fallthrough]];
    case Value::Kind::real: return number(std::bit_cast<std::int64_t>(value.as_double()));
    case Value::Kind::text: return text(value.as_text());
    case Value::Kind::map: texts(value.keys()); [[fallthrough]];
    case Value::Kind::list: break;
  }
  return list(value.items(), [&](const Value& item) { this->value(item); });
}

Value Unpacker::value_at(int depth) {
  constexpr int deepest = 256;
  require(depth < deepest);
  const auto items = [&] { return list([&] { return value_at(depth + 1); }); };
  switch (static_cast<Value::Kind>(index(static_cast<std::size_t>(Value::Kind::map) + 1))) {
    case Value::Kind::null: return {};
    case Value::Kind::boolean: return number() != 0;
    case Value::Kind::integer: return number();
    case Value::Kind::real: return std::bit_cast<double>(number());
    case Value::Kind::fraction: {
      std::string digits = text();
      return Value::fraction(std::move(digits), std::bit_cast<double>(number()));
    }
    case Value::Kind::text: return text();
    case Value::Kind::list: return items();
    case Value::Kind::map: break;
  }
  const std::vector<std::string> keys = texts();
  std::vector<Value> values = items();
  require(keys.size() == values.size());
  Value map = Value::map();
  for (std::size_t i = 0; i < keys.size(); ++i) map.append(keys[i], std::move(values[i]));
  return map;
}

}  // namespace agon
