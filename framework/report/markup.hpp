// HTML and SVG in which text stays text: a string becomes Markup only by being escaped.
//
//   tag("p.note", "Won by " + tag("b", name))  ->  <p class="note">Won by <b>&lt;x&gt;</b></p>
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace agon::report {

/// Text known when the program is compiled, so never a user's.
struct Literal {
  consteval Literal(const char* literal) : text(literal) {}
  std::string_view text;
};

/// One with an empty value is left out.
struct Attribute {
  Attribute(Literal key, std::string text) : name(key.text), value(std::move(text)) {}
  Attribute(Literal key, double number);

  std::string_view name;
  std::string value;
};
using Attributes = std::initializer_list<Attribute>;

class Markup {
 public:
  Markup() = default;
  Markup(std::string_view text);
  Markup(const std::string& text) : Markup(std::string_view(text)) {}
  Markup(const char* text) : Markup(std::string_view(text)) {}
  static Markup verbatim(Literal source);

  Markup& operator+=(const Markup& more);
  friend Markup operator+(Markup first, const Markup& second) {
    first += second;
    return first;
  }

  bool empty() const { return source_.empty(); }
  const std::string& source() const { return source_; }

 private:
  friend Markup tag(Literal selector, Attributes attributes, const Markup& content);
  friend Markup empty_tag(Literal name, Attributes attributes);

  std::string source_;
};

/// `selector` is an element's name, and then perhaps a dot and its classes: "td.number wide".
Markup tag(Literal selector, Attributes attributes, const Markup& content);
Markup tag(Literal selector, const Markup& content);
/// `<name … />`, for SVG's shapes and HTML's void elements.
Markup empty_tag(Literal name, Attributes attributes);

/// A length or position to a tenth, as short as it can be written.
std::string coordinate(double number);

}  // namespace agon::report
