#include <agon/boundary/reading.hpp>
#include <agon/detail/documents.hpp>
#include <agon/params.hpp>
#include <agon/words.hpp>
#include <algorithm>

namespace agon {
namespace {

Value of_kind(const char* kind) { return Value::map({{"kind", kind}}); }

Range<std::int64_t> widened(Range<int> range) { return {range.lowest, range.highest}; }

const Reading& reading_of(Host& host) {
  const void* reading = host.extension(Reading::name);
  if (reading == nullptr) throw Error("this plugin needs a newer agon");
  return *static_cast<const Reading*>(reading);
}

}  // namespace

Shape Shape::integer(Range<std::int64_t> range) {
  return Shape(of_kind("integer").set("lowest", range.lowest).set("highest", range.highest));
}

Shape Shape::number(std::optional<Range<Ratio>> range) {
  Value description = of_kind("number");
  if (range) description.set("lowest", range->lowest).set("highest", range->highest);
  return Shape(description);
}

Shape Shape::flag() { return Shape(of_kind("flag")); }
Shape Shape::text() { return Shape(of_kind("text")); }
Shape Shape::tournament() { return Shape(of_kind("tournament")); }

Shape Shape::choice(const std::vector<std::string>& options) {
  return Shape(of_kind("choice").set("options", options));
}

Shape Shape::list(const Shape& item, Range<std::int64_t> length) {
  return Shape(of_kind("list")
                   .set("item", item.description_)
                   .set("shortest", length.lowest)
                   .set("longest", length.highest));
}

Shape Shape::either(const std::vector<Shape>& alternatives) {
  Value list = Value::list();
  for (const Shape& alternative : alternatives) list.push(alternative.description_);
  return Shape(of_kind("either").set("alternatives", list));
}

Shape Shape::record(const std::vector<std::pair<std::string, Shape>>& fields) {
  Value shapes = Value::map();
  for (const auto& [name, shape] : fields) shapes.set(name, shape.description_);
  return Shape(of_kind("record").set("fields", shapes));
}

Shape Shape::map(const Shape& item) { return Shape(of_kind("map").set("item", item.description_)); }

Shape Shape::nested(const Shape& leaf) {
  return Shape(of_kind("nested").set("item", leaf.description_));
}

std::vector<CsvRow> Params::csv_rows(const InputFile& file, char separator) const {
  detail::ValueWriter answer;
  check(reading_of(host_).csv_rows(file.name, file.content, separator, answer));
  const Value found = answer.take();
  std::vector<CsvRow> rows;
  for (const Value& row : found.items()) {
    rows.push_back({row["line"].as_int(), {}});
    for (const Value& cell : row["cells"].items()) rows.back().cells.push_back(cell.as_text());
  }
  return rows;
}

std::optional<Ratio> Params::typed_number(std::string_view text) const {
  detail::ValueWriter answer;
  check(reading_of(host_).number(text, answer));
  const Value number = answer.take();
  return number.is_null() ? std::nullopt : std::optional(number.as_ratio());
}

Value Params::read(Name name, const Shape& shape, const Value& fallback, bool is_required,
                   Help help) {
  const Value declaration = Value::map({{"name", name},
                                        {"help", help},
                                        {"shape", shape.description()},
                                        {"default", fallback},
                                        {"required", is_required}});
  detail::ValueWriter answer;
  check(reader_.read(detail::ValueDocument(declaration), answer));
  return answer.take();
}

Value Params::value(Name name, const Shape& shape, const Value& fallback, Help help) {
  return read(name, shape, fallback, false, help);
}

Value Params::required(Name name, const Shape& shape, Help help) {
  return read(name, shape, {}, true, help);
}

int Params::integer(Name name, int fallback, Range<int> range, Help help) {
  return value(name, Shape::integer(widened(range)), fallback, help).as_int();
}

std::optional<int> Params::optional_integer(Name name, Range<int> range, Help help) {
  const Value given = value(name, Shape::integer(widened(range)), {}, help);
  return given.is_null() ? std::nullopt : std::optional(given.as_int());
}

std::int64_t Params::count(Name name, std::int64_t fallback, Range<std::int64_t> range, Help help) {
  return value(name, Shape::integer(range), fallback, help).as_integer();
}

std::vector<int> Params::integers(Name name, const std::vector<int>& fallback, Range<int> range,
                                  Range<int> length, Help help) {
  const Value given =
      value(name, Shape::list(Shape::integer(widened(range)), widened(length)), fallback, help);
  std::vector<int> numbers;
  for (const Value& item : given.items()) numbers.push_back(item.as_int());
  return numbers;
}

Ratio Params::number(Name name, Ratio fallback, Range<Ratio> range, Help help) {
  return value(name, Shape::number(range), fallback, help).as_ratio();
}

bool Params::flag(Name name, bool fallback, Help help) {
  return value(name, Shape::flag(), fallback, help).as_bool();
}

std::string Params::text(Name name, std::string_view fallback, Help help) {
  return value(name, Shape::text(), fallback, help).as_text();
}

int Params::choice_index(Name name, const std::vector<std::string>& options, Help help) {
  const Value chosen = value(name, Shape::choice(options), options.at(0), help);
  return static_cast<int>(std::find(options.begin(), options.end(), chosen.as_text()) -
                          options.begin());
}

std::optional<InputFile> Params::file(Name name, Help help) {
  const Value given = value(name, Shape(of_kind("file")), {}, help);
  if (given.is_null()) return std::nullopt;
  return InputFile{given["name"].as_text(), given["content"].as_text()};
}

std::optional<std::string> Params::output_path(Name name, Help help) {
  const Value given = value(name, Shape(of_kind("output_path")), {}, help);
  return given.is_null() ? std::nullopt : std::optional(given.as_text());
}

AnyGame Params::game(Name name, Help help) {
  const Value spec = required(name, Shape(of_kind("game")), help);
  game_ = spec.is_null() ? AnyGame() : lab_.game(spec);
  return game_;
}

AnyStrategy Params::strategy(Name name, const Value& fallback, Help help) {
  const Value spec = read(name, Shape(of_kind("strategy")), fallback, fallback.is_null(), help);
  return ok() && game_ ? lab_.strategy(spec, game_) : AnyStrategy();
}

std::vector<AnyStrategy> Params::strategies(Name name, const Value& fallback, Help help) {
  Value usual = fallback.is_text() ? Value::list({fallback}) : fallback;
  if (usual == Value::list()) usual = {};
  const Value specs = read(name, Shape::list(Shape(of_kind("strategy")), {1, max_seats}), usual,
                           fallback.is_null(), help);
  if (!ok() || !game_ || specs.is_null()) return {};
  const auto seats = static_cast<std::size_t>(game_.seats());
  if (specs.size() != 1 && specs.size() != seats) {
    reject(name, concat("this ", game_.name(), " has ", counted(game_.seats(), "seat"),
                        ": give one strategy for each, or one for all, not ", specs.size()));
    return {};
  }
  std::vector<AnyStrategy> by_seat;
  for (std::size_t seat = 0; seat < seats; ++seat) {
    by_seat.push_back(seat < specs.size() ? lab_.strategy(specs.at(seat), game_) : by_seat.front());
  }
  return by_seat;
}

}  // namespace agon
