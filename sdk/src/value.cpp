#include <agon/error.hpp>
#include <agon/value.hpp>
#include <algorithm>
#include <charconv>

namespace agon {

Value::Value() = default;
Value::Value(const Value&) = default;
Value::Value(Value&&) noexcept = default;
Value& Value::operator=(const Value&) = default;
Value& Value::operator=(Value&&) noexcept = default;
Value::~Value() = default;

Value::Value(Kind kind, std::int64_t integer) : kind_(kind), integer_(integer) {}
Value::Value(double value) : kind_(Kind::real), real_(value) {}
Value::Value(Ratio value)
    : kind_(Kind::fraction), real_(value.to_double()), text_(value.to_string()) {}
Value::Value(const char* text) : kind_(Kind::text), text_(text) {}
Value::Value(std::string_view text) : kind_(Kind::text), text_(text) {}
Value::Value(std::string text) : kind_(Kind::text), text_(std::move(text)) {}

Value Value::list(std::initializer_list<Value> items) {
  Value made(Kind::list, 0);
  made.items_.assign(items.begin(), items.end());
  return made;
}

Value Value::map(std::initializer_list<Member> members) {
  Value made(Kind::map, 0);
  made.keys_.reserve(members.size());
  made.items_.reserve(members.size());
  for (const auto& [key, value] : members) made.set(key, value);
  return made;
}

Value Value::fraction(std::string digits, double nearest) {
  Value made(Kind::fraction, 0);
  made.text_ = std::move(digits);
  made.real_ = nearest;
  return made;
}

void Value::expect(bool holds, const char* wanted) const {
  if (!holds) throw Error("expected " + std::string(wanted) + ", but found " + to_string());
}

bool Value::as_bool() const {
  expect(kind_ == Kind::boolean, "true or false");
  return integer_ != 0;
}

std::int64_t Value::as_integer() const {
  if (kind_ == Kind::integer) return integer_;
  expect(kind_ == Kind::fraction && as_ratio().denominator() == 1, "a whole number");
  return as_ratio().numerator();
}

int Value::as_int() const {
  const std::int64_t number = as_integer();
  expect(std::in_range<int>(number), "a number of 32 bits");
  return static_cast<int>(number);
}

double Value::as_double() const {
  expect(is_number(), "a number");
  return kind_ == Kind::integer ? static_cast<double>(integer_) : real_;
}

Ratio Value::as_ratio() const {
  expect(is_exact(), "an exact number");
  if (kind_ == Kind::integer) return integer_;
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;
  const char* const end = text_.data() + text_.size();
  auto read = std::from_chars(text_.data(), end, numerator);
  if (read.ec == std::errc() && read.ptr != end) {
    read = std::from_chars(read.ptr + 1, end, denominator);
  }
  expect(read.ec == std::errc(), "a fraction of 64-bit integers");
  return {numerator, denominator};
}

const std::string& Value::as_text() const {
  expect(is_text(), "text");
  return text_;
}

const Value& Value::at(std::size_t index) const {
  expect(index < items_.size(), "a longer list");
  return items_[index];
}

bool Value::has(std::string_view key) const {
  return std::find(keys_.begin(), keys_.end(), key) != keys_.end();
}

const Value& Value::operator[](std::string_view key) const {
  static const Value missing;
  const auto found = std::find(keys_.begin(), keys_.end(), key);
  return found == keys_.end() ? missing : items_[static_cast<std::size_t>(found - keys_.begin())];
}

Value& Value::push(Value item) {
  expect(is_list(), "a list");
  items_.push_back(std::move(item));
  return *this;
}

Value& Value::set(std::string_view key, Value value) {
  const auto found = std::find(keys_.begin(), keys_.end(), key);
  if (found == keys_.end()) return append(std::string(key), std::move(value));
  items_[static_cast<std::size_t>(found - keys_.begin())] = std::move(value);
  return *this;
}

Value& Value::append(std::string key, Value value) {
  expect(is_map(), "a map");
  keys_.push_back(std::move(key));
  items_.push_back(std::move(value));
  return *this;
}

bool Value::operator==(const Value& other) const {
  if (kind_ != other.kind_) {
    return is_exact() && other.is_exact() && to_string() == other.to_string();
  }
  return integer_ == other.integer_ && real_ == other.real_ && text_ == other.text_ &&
         keys_ == other.keys_ && items_ == other.items_;
}

void Value::write(Writer& out) const noexcept {
  switch (kind_) {
    case Kind::null: out.null(); return;
    case Kind::boolean: out.boolean(integer_ != 0); return;
    case Kind::integer: out.integer(integer_); return;
    case Kind::real: out.real(real_); return;
    case Kind::fraction: out.fraction(text_, real_); return;
    case Kind::text: out.text(text_); return;
    case Kind::list: out.begin_list(); break;
    case Kind::map: out.begin_map(); break;
  }
  for (std::size_t i = 0; i < items_.size(); ++i) {
    if (is_map()) out.key(keys_[i]);
    items_[i].write(out);
  }
  out.end();
}

}  // namespace agon
