// A saved policy's text as JSON objects, one a line.
#pragma once

#include <agon/params.hpp>
#include <nlohmann/json.hpp>

namespace agon::solvers::cfr {

using Json = nlohmann::json;

Json json_of(const Value& value);
/// Null if it is missing, or if `object` is none.
const Json& member(const Json& object, const std::string& key);
/// A value from the file, short and escaped, for a message.
std::string quoted_briefly(const Json& value);

class JsonLines {
 public:
  /// The file must outlive this.
  explicit JsonLines(const InputFile& file) : file_(file), rest_(file.content) {}

  /// Nothing at the end of the file. `kind` is what a line that is no JSON object should have been.
  std::optional<Json> next(std::string_view kind);
  /// Throws a Refusal that starts with the file and the line read last.
  [[noreturn]] void fail(const std::string& cause,
                         std::string_view remedy = "save it again with the cfr analyzer") const;

 private:
  Json parse(std::string_view text, std::string_view kind) const;

  const InputFile& file_;
  std::string_view rest_;
  int number_ = 0;
};

}  // namespace agon::solvers::cfr
