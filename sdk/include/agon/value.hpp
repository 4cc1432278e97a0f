#pragma once

#include <agon/boundary/data.hpp>
#include <agon/ratio.hpp>
#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace agon {

namespace detail {
class ValueWriter;
}

/// A tree of plain values like JSON's, with exact fractions besides. Maps keep their order.
/// Asking for the wrong kind throws.
class Value {
 public:
  enum class Kind : std::uint8_t { null, boolean, integer, real, fraction, text, list, map };
  using Member = std::pair<std::string, Value>;

  Value();
  Value(const Value&);
  Value(Value&&) noexcept;
  Value& operator=(const Value&);
  Value& operator=(Value&&) noexcept;
  ~Value();

  template <std::integral Integer>
  Value(Integer value)
      : Value(std::same_as<Integer, bool> ? Kind::boolean : Kind::integer,
              static_cast<std::int64_t>(value)) {}
  template <class Enum>
    requires std::is_enum_v<Enum>
  Value(Enum value) : Value(Kind::integer, static_cast<std::int64_t>(value)) {}
  Value(double value);
  Value(Ratio value);
  Value(const char* text);
  Value(std::string_view text);
  Value(std::string text);
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}
  /// A list, from a vector, array or span.
  template <class Items>
    requires(!std::convertible_to<const Items&, std::string_view>) &&
            requires(const Items& items) { items.data(); }
  Value(const Items& items) : Value(list()) {
    for (const auto& item : items) push(Value(item));
  }

  static Value list(std::initializer_list<Value> items = {});
  static Value map(std::initializer_list<Member> members = {});
  /// `digits` is in lowest terms, such as "-7/258" or "3".
  static Value fraction(std::string digits, double nearest);

  Kind kind() const { return kind_; }
  bool is_null() const { return kind_ == Kind::null; }
  bool is_exact() const { return kind_ == Kind::integer || kind_ == Kind::fraction; }
  bool is_number() const { return is_exact() || kind_ == Kind::real; }
  bool is_text() const { return kind_ == Kind::text; }
  bool is_list() const { return kind_ == Kind::list; }
  bool is_map() const { return kind_ == Kind::map; }

  bool as_bool() const;
  std::int64_t as_integer() const;
  int as_int() const;
  double as_double() const;  ///< Of any number.
  Ratio as_ratio() const;    ///< Of an exact number that fits.
  const std::string& as_text() const;

  /// A list's items or a map's values; none for anything else.
  const std::vector<Value>& items() const { return items_; }
  const std::vector<std::string>& keys() const { return keys_; }
  std::size_t size() const { return items_.size(); }
  const Value& at(std::size_t index) const;
  bool has(std::string_view key) const;
  /// Null when the key is missing.
  const Value& operator[](std::string_view key) const;

  Value& push(Value item);
  /// Adds or replaces a member and returns the map.
  Value& set(std::string_view key, Value value);
  /// Adds a member whose key is known to be new, without searching.
  Value& append(std::string key, Value value);

  /// For people: fractions as "3/2", text unquoted, lists as "[1, 2]", maps as "{a: 1}".
  std::string to_string() const;
  /// Fractions become numbers; infinities and NaN become null. `indent` 0 gives one line.
  std::string to_json(int indent = 0) const;
  void write(Writer& out) const noexcept;

  bool operator==(const Value& other) const;

 private:
  friend class detail::ValueWriter;
  Value(Kind kind, std::int64_t integer);
  void expect(bool holds, const char* wanted) const;

  Kind kind_ = Kind::null;
  std::int64_t integer_ = 0;
  double real_ = 0;
  std::string text_;
  std::vector<Value> items_;
  std::vector<std::string> keys_;
};

}  // namespace agon
