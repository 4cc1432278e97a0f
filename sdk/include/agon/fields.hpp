#pragma once

#include <agon/value.hpp>

namespace agon {

/// How a view, move or event describes itself, once, for bots (JSON), people and `describe`.
/// A view's fields must not be called `seat`, `game`, `options` or `history`, nor an event's
/// `event` or `seat`: bots get those beside them. `agon` is kept for what they may get later.
class Fields {
 public:
  void add(std::string_view name, Value value, const char* help) {
    values_.append(std::string(name), std::move(value));
    help_.push_back(help);
  }

  const Value& values() const { return values_; }
  /// Each field's help by its name.
  Value help() const;

 private:
  Value values_ = Value::map();
  std::vector<const char*> help_;
};

}  // namespace agon
