// Values as text for people and as JSON.
#include <agon/value.hpp>
#include <array>
#include <charconv>
#include <cmath>

namespace agon {
namespace {

std::string shortest_digits(double number) {
  std::array<char, 32> digits{};
  const bool is_count = std::abs(number) < 1e15 && number == std::floor(number);
  if (is_count) return std::to_string(static_cast<std::int64_t>(number));
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr};
}

/// The length of the well-formed UTF-8 sequence that starts `text`, or 0.
std::size_t sequence_length(std::string_view text) {
  const auto byte = [&](std::size_t i) {
    return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
  };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const std::size_t length = lead < 0xe0 ? 2 : (lead < 0xf0 ? 3 : 4);
  const unsigned lowest = lead == 0xe0 ? 0xa0 : (lead == 0xf0 ? 0x90 : 0x80);
  const unsigned highest = lead == 0xed ? 0x9f : (lead == 0xf4 ? 0x8f : 0xbf);
  if (byte(1) < lowest || byte(1) > highest) return 0;
  for (std::size_t i = 2; i < length; ++i) {
    if ((byte(i) & 0xc0) != 0x80) return 0;
  }
  return length;
}

void write_quoted(std::string_view text, std::string& out) {
  out += '"';
  while (!text.empty()) {
    const auto letter = static_cast<unsigned char>(text.front());
    const std::size_t length = sequence_length(text);
    if (length == 0) {
      out += "\\ufffd";
    } else if (letter == '"' || letter == '\\') {
      (out += '\\') += text.front();
    } else if (letter == '\n') {
      out += "\\n";
    } else if (letter < 0x20) {
      out += {'\\', 'u', '0', '0', "01"[letter / 16], "0123456789abcdef"[letter % 16]};
    } else if (length == 1) {
      out += text.front();
    } else {
      out += text.substr(0, length);
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  out += '"';
}

void write_json(const Value& value, int indent, int depth, std::string& out);

void write_members(const Value& value, int indent, int depth, std::string& out) {
  bool on_one_line = indent == 0 || value.size() == 0 || value.is_list();
  for (const Value& item : value.items()) {
    if (indent != 0 && item.size() != 0) on_one_line = false;
  }
  const auto start_line = [&](int level) {
    if (!on_one_line) out.append("\n").append(static_cast<std::size_t>(indent) * level, ' ');
  };
  out += value.is_list() ? '[' : '{';
  for (std::size_t i = 0; i < value.size(); ++i) {
    if (i != 0) out += on_one_line && indent != 0 ? ", " : ",";
    start_line(depth + 1);
    if (value.is_map()) {
      write_quoted(value.keys()[i], out);
      out += indent == 0 ? ":" : ": ";
    }
    write_json(value.items()[i], indent, depth + 1, out);
  }
  start_line(depth);
  out += value.is_list() ? ']' : '}';
}

void write_json(const Value& value, int indent, int depth, std::string& out) {
  if (value.is_list() || value.is_map()) {
    write_members(value, indent, depth, out);
  } else if (value.is_text()) {
    write_quoted(value.as_text(), out);
  } else if (value.is_number() && value.kind() != Value::Kind::integer) {
    out += std::isfinite(value.as_double()) ? shortest_digits(value.as_double()) : "null";
  } else {
    out += value.to_string();
  }
}

}  // namespace

std::string Value::to_string() const {
  switch (kind_) {
    case Kind::null: return "null";
    case Kind::boolean: return integer_ != 0 ? "true" : "false";
    case Kind::integer: return std::to_string(integer_);
    case Kind::real: return shortest_digits(real_);
    case Kind::fraction:
    case Kind::text: return text_;
    case Kind::list:
    case Kind::map: break;
  }
  std::string text = is_list() ? "[" : "{";
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (i != 0) text += ", ";
    if (is_map()) text += keys_[i] + ": ";
    text += items_[i].to_string();
  }
  return text + (is_list() ? "]" : "}");
}

std::string Value::to_json(int indent) const {
  std::string json;
  write_json(*this, indent, 0, json);
  return json;
}

}  // namespace agon
