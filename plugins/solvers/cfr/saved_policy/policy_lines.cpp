#include "policy_lines.hpp"

#include <algorithm>

#include "policy_file.hpp"

namespace agon::solvers::cfr {
namespace {

// Limit (Solvers): a saved policy: levels of JSON
constexpr int deepest_nesting = 32;

/// The parser's own callback could tell, but with one it takes quadratic time for a list of
/// objects.
bool nests_deeper(const Json& value, int levels) {
  if (!value.is_structured()) return false;
  return levels == 0 || std::any_of(value.begin(), value.end(), [&](const Json& part) {
           return nests_deeper(part, levels - 1);
         });
}

/// What an editor may have done to a line, which the parser read up to `read` bytes.
std::string_view likely_slip(std::string_view text, std::size_t read) {
  if (read > text.size()) return "it ends early";
  if (text.substr(read - 1).starts_with("\u00a0")) return "it has a no-break space";
  const std::size_t before = text.find_last_not_of("0123456789", read - 1);
  const bool follows_comma = before < read - 1 && text[before] == ',';
  return follows_comma ? "it has a decimal comma, where JSON needs a point"
                       : "it is not valid JSON";
}

}  // namespace

Json json_of(const Value& value) { return Json::parse(value.to_json()); }

const Json& member(const Json& object, const std::string& key) {
  static const Json missing;
  const auto found = object.find(key);
  return found == object.end() ? missing : *found;
}

std::string quoted_briefly(const Json& value) {
  constexpr std::size_t longest = 80;
  const std::string text = value.dump(-1, ' ', true);
  return text.size() > longest ? text.substr(0, longest) + "…" : text;
}

std::optional<Json> JsonLines::next(std::string_view kind) {
  while (!rest_.empty()) {
    const std::string_view text = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(rest_.size(), text.size() + 1));
    ++number_;
    if (text.find_first_not_of(" \t\r") != std::string_view::npos) return parse(text, kind);
  }
  return std::nullopt;
}

Json JsonLines::parse(std::string_view text, std::string_view kind) const {
  if (text.size() > most_policy_line_bytes) {
    fail(concat("this line passes the limit of ", grouped(most_policy_line_bytes), " bytes"));
  }
  const auto wanted = [&] {
    return concat("expected ", kind, ", a whole JSON object on one line");
  };
  // The parser would take it for the end of the line.
  if (text.find('\0') != std::string_view::npos) fail(wanted() + ", but it has a zero byte");
  Json line;
  try {
    line = Json::parse(text);
  } catch (const Json::parse_error& error) {
    fail(concat(wanted(), ", but at byte ", error.byte, " ", likely_slip(text, error.byte)));
  } catch (const Json::out_of_range&) {
    fail("a number is too large");
  }
  if (!line.is_object()) fail(wanted());
  if (nests_deeper(line, deepest_nesting))
    fail(concat("nesting passes the limit of ", deepest_nesting));
  return line;
}

void JsonLines::fail(const std::string& cause, std::string_view remedy) const {
  throw Refusal(concat(file_.name, ":", std::max(number_, 1), ": ", cause, "; ", remedy));
}

}  // namespace agon::solvers::cfr
