// Declaring a parameter and reading it are one act, so checks, `describe` and the schema agree.
//
// Read every parameter on every path, before any other work. A bad value does not throw: the
// host notes it and hands back the default, so that the user hears of all errors at once.
#pragma once

#include <agon/boundary/host.hpp>
#include <agon/error.hpp>
#include <agon/lab.hpp>
#include <agon/value.hpp>
#include <optional>
#include <vector>

namespace agon {

/// Both ends are allowed.
template <class Number>
struct Range {
  Number lowest;
  Number highest;
};

/// The form of a parameter that none of the plain readers fits.
class Shape {
 public:
  static Shape integer(Range<std::int64_t> range);
  /// Read exactly, as a `Ratio`.
  static Shape number(std::optional<Range<Ratio>> range = {});
  static Shape flag();
  static Shape text();
  static Shape choice(const std::vector<std::string>& options);
  /// A lone item counts as a list of one.
  static Shape list(const Shape& item, Range<std::int64_t> length);
  /// The first alternative that fits.
  static Shape either(const std::vector<Shape>& alternatives);
  /// A map with exactly these keys.
  static Shape record(const std::vector<std::pair<std::string, Shape>>& fields);
  /// A map with keys of the user's choice.
  static Shape map(const Shape& item);
  /// Lists and maps within one another to any depth, around items of the form `leaf`.
  static Shape nested(const Shape& leaf);
  /// The name of a tournament of the same scenario.
  static Shape tournament();

  const Value& description() const { return description_; }

 private:
  friend class Params;
  explicit Shape(Value description) : description_(std::move(description)) {}
  Value description_;
};

/// A text file that the host has found, decoded to UTF-8 and hashed.
struct InputFile {
  std::string name;  ///< As the user wrote it, for messages.
  std::string content;
};

struct CsvRow {
  int line = 0;
  std::vector<std::string> cells;  ///< Trimmed, and without their quotes.
};

class Params {
 public:
  Params(ParamReader& reader, Host& host) : reader_(reader), host_(host), lab_(host) {}

  using Name = std::string_view;
  using Help = std::string_view;

  int integer(Name name, int fallback, Range<int> range, Help help);
  std::optional<int> optional_integer(Name name, Range<int> range, Help help);
  /// For counts that may pass two billion.
  std::int64_t count(Name name, std::int64_t fallback, Range<std::int64_t> range, Help help);
  std::vector<int> integers(Name name, const std::vector<int>& fallback, Range<int> range,
                            Range<int> length, Help help);
  Ratio number(Name name, Ratio fallback, Range<Ratio> range, Help help);
  bool flag(Name name, bool fallback, Help help);
  std::string text(Name name, std::string_view fallback, Help help);
  /// The index of the chosen option, cast to `Enum`. The first is the default.
  template <class Enum = int>
  Enum choice(Name name, const std::vector<std::string>& options, Help help) {
    return static_cast<Enum>(choice_index(name, options, help));
  }

  /// With a null `fallback` the parameter may be left out, and is then null.
  Value value(Name name, const Shape& shape, const Value& fallback, Help help);
  /// Null after an error.
  Value required(Name name, const Shape& shape, Help help);

  std::optional<InputFile> file(Name name, Help help);
  /// The file's rows that are not empty. Throws Refusal, with the line.
  std::vector<CsvRow> csv_rows(const InputFile& file, char separator) const;
  /// A number as a parameter may be typed, or nothing. Throws Refusal if it is ambiguous.
  std::optional<Ratio> typed_number(std::string_view text) const;
  /// A path to write to, resolved against the scenario's folder.
  std::optional<std::string> output_path(Name name, Help help);

  /// Required. Like the strategies it is empty after an error, so use it in `prepare` or `run`.
  AnyGame game(Name name, Help help);
  /// Strategies are made for the game read last. With a null `fallback`, one is required.
  AnyStrategy strategy(Name name, const Value& fallback, Help help);
  /// The user gives one per seat or one for all; the result has one per seat.
  std::vector<AnyStrategy> strategies(Name name, const Value& fallback, Help help);

  /// Tells the user why a value makes no sense, at its line. It does not throw. The name may lead
  /// into the value, as "root.moves.out" does.
  void reject(Name name, std::string_view why) { reader_.reject(name, why); }
  /// Whether all that was read so far is good.
  bool ok() const { return reader_.ok(); }
  /// Does `work` if all is good so far. A Refusal from it rejects the named parameter.
  template <class Work>
  void attempt(Name name, Work work) {
    try {
      if (ok()) work();
    } catch (const Refusal& refusal) {
      reject(name, refusal.what());
    }
  }

 private:
  Value read(Name name, const Shape& shape, const Value& fallback, bool is_required, Help help);
  int choice_index(Name name, const std::vector<std::string>& options, Help help);

  ParamReader& reader_;
  Host& host_;
  Lab lab_;
  AnyGame game_;
};

}  // namespace agon
