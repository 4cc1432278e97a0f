#include "apps/serve/wire/json.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <nlohmann/json.hpp>

namespace agon::serve {
namespace {

// Limit (Server): levels of JSON in a request
constexpr std::size_t most_json_levels = 64;

/// Keeps a map's order, in time that grows only with the text.
class ValueBuilder final : public nlohmann::json::json_sax_t {
 public:
  bool null() override { return add({}); }
  bool boolean(bool flag) override { return add(flag); }
  bool number_integer(std::int64_t number) override { return add(number); }
  bool number_unsigned(std::uint64_t number) override {
    return number > INT64_MAX ? add(static_cast<double>(number)) : add(number);
  }
  bool number_float(double number, const std::string&) override { return add(number); }
  bool string(std::string& text) override { return add(std::move(text)); }
  bool binary(binary_t&) override { return false; }
  bool start_object(std::size_t) override { return open(Value::map()); }
  bool key(std::string& name) override {
    open_.back().key = std::move(name);
    return true;
  }
  bool end_object() override { return close(); }
  bool start_array(std::size_t) override { return open(Value::list()); }
  bool end_array() override { return close(); }
  bool parse_error(std::size_t, const std::string&, const nlohmann::json::exception&) override {
    return false;
  }

  Value whole;

 private:
  struct Open {
    Value value;
    std::string key{};
  };

  bool add(Value value) {
    if (open_.empty()) {
      whole = std::move(value);
    } else if (Open& parent = open_.back(); parent.value.is_map()) {
      parent.value.append(std::move(parent.key), std::move(value));
    } else {
      parent.value.push(std::move(value));
    }
    return true;
  }
  bool open(Value value) {
    if (open_.size() == most_json_levels) {
      throw Refusal(concat("the JSON is nested past the limit of ", most_json_levels, " levels"));
    }
    open_.push_back({std::move(value)});
    return true;
  }
  bool close() {
    Value done = std::move(open_.back().value);
    open_.pop_back();
    return add(std::move(done));
  }

  std::vector<Open> open_;
};

}  // namespace

Value parse_json(std::string_view text) {
  ValueBuilder builder;
  if (!nlohmann::json::sax_parse(text, &builder)) throw Refusal("that is not valid JSON");
  return std::move(builder.whole);
}

}  // namespace agon::serve
