#include "store/packing.hpp"

#include <agon/error.hpp>
#include <bit>

namespace agon::store {

Packer& Packer::number(std::int64_t number) {
  auto bits = (static_cast<std::uint64_t>(number) << 1) ^ static_cast<std::uint64_t>(number >> 63);
  for (; bits >= 0x80; bits >>= 7) bytes_ += static_cast<char>(bits | 0x80);
  bytes_ += static_cast<char>(bits);
  return *this;
}

Packer& Packer::text(std::string_view text) {
  number(std::ssize(text));
  bytes_ += text;
  return *this;
}

Packer& Packer::value(const Value& value) {
  number(static_cast<int>(value.kind()));
  switch (value.kind()) {
    case Value::Kind::null: return *this;
    case Value::Kind::boolean: return number(value.as_bool() ? 1 : 0);
    case Value::Kind::integer: return number(value.as_integer());
    case Value::Kind::fraction: text(value.to_string()); [[fallthrough]];
    case Value::Kind::real: return number(std::bit_cast<std::int64_t>(value.as_double()));
    case Value::Kind::text: return text(value.as_text());
    case Value::Kind::map:
      list(value.keys(), [&](const std::string& key) { text(key); });
      [[fallthrough]];
    case Value::Kind::list: break;
  }
  return list(value.items(), [&](const Value& item) { this->value(item); });
}

void Unpacker::require(bool is_sound) {
  if (!is_sound) throw Refusal("run.sqlite is damaged; run with --fresh to play all anew");
}

std::int64_t Unpacker::number() {
  std::uint64_t bits = 0;
  for (int shift = 0;; shift += 7) {
    require(!rest_.empty() && shift < 64);
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    bits |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return static_cast<std::int64_t>((bits >> 1) ^ -(bits & 1));
  }
}

int Unpacker::index(std::size_t count) {
  const auto index = static_cast<std::uint64_t>(number());
  require(index < count);
  return static_cast<int>(index);
}

std::size_t Unpacker::length() {
  const auto length = static_cast<std::size_t>(number());
  require(length <= rest_.size());
  return length;
}

std::string Unpacker::text() {
  const std::size_t size = length();
  std::string text(rest_.substr(0, size));
  rest_.remove_prefix(size);
  return text;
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
  const std::vector<std::string> keys = list([&] { return text(); });
  std::vector<Value> values = items();
  require(keys.size() == values.size());
  Value map = Value::map();
  for (std::size_t i = 0; i < keys.size(); ++i) map.append(keys[i], std::move(values[i]));
  return map;
}

}  // namespace agon::store
