#include "report/markup.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace agon::report {
namespace {

/// Without control characters, and the two non-characters that XML forbids.
std::string well_formed(std::string_view text) {
  std::string valid = printable(replace_all(text, "\r\n", "\n"));
  if (valid.find("\xef\xbf") == std::string::npos) return valid;
  return replace_all(replace_all(valid, "\xef\xbf\xbe", "\ufffd"), "\xef\xbf\xbf", "\ufffd");
}

const char* entity_of(char letter) {
  switch (letter) {
    case '&': return "&amp;";
    case '<': return "&lt;";
    case '>': return "&gt;";
    case '"': return "&quot;";
    default: return nullptr;
  }
}

void append_escaped(std::string_view text, std::string& out) {
  std::string mended;
  if (!std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~'; })) {
    text = mended = well_formed(text);
  }
  const char* kept_from = text.data();
  for (const char& letter : text) {
    if (const char* entity = entity_of(letter)) {
      out.append(std::exchange(kept_from, &letter + 1), &letter).append(entity);
    }
  }
  out.append(kept_from, text.data() + text.size());
}

void append_attributes(Attributes attributes, std::string& out) {
  for (const Attribute& attribute : attributes) {
    if (attribute.value.empty()) continue;
    out.append(" ").append(attribute.name).append("=\"");
    append_escaped(attribute.value, out);
    out += '"';
  }
}

}  // namespace

Attribute::Attribute(Literal key, double number) : name(key.text), value(coordinate(number)) {}

Markup::Markup(std::string_view text) { append_escaped(text, source_); }

Markup Markup::verbatim(Literal source) {
  Markup markup;
  markup.source_ = source.text;
  return markup;
}

Markup& Markup::operator+=(const Markup& more) {
  source_ += more.source_;
  return *this;
}

Markup tag(Literal selector, Attributes attributes, const Markup& content) {
  const std::size_t dot = selector.text.find('.');
  const std::string_view name = selector.text.substr(0, dot);
  Markup element;
  std::string& out = element.source_;
  constexpr std::size_t room_for_tags = 100;
  out.reserve(content.source_.size() + room_for_tags);
  out.append("<").append(name);
  if (dot != std::string_view::npos) {
    out.append(" class=\"").append(selector.text.substr(dot + 1)).append("\"");
  }
  append_attributes(attributes, out);
  out.append(">").append(content.source_).append("</").append(name).append(">");
  return element;
}

Markup tag(Literal selector, const Markup& content) { return tag(selector, {}, content); }

Markup empty_tag(Literal name, Attributes attributes) {
  Markup element;
  element.source_.append("<").append(name.text);
  append_attributes(attributes, element.source_);
  element.source_ += "/>";
  return element;
}

std::string coordinate(double number) {
  constexpr double far_away = 1e6;
  if (std::abs(number) < far_away && number == std::floor(number)) {
    return std::to_string(static_cast<int>(number));
  }
  std::string text = decimal(std::isnan(number) ? 0 : std::clamp(number, -far_away, far_away), 1);
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

}  // namespace agon::report
