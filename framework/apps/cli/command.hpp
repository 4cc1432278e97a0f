// A command of the program, described apart from the library that parses command lines.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace agon::cli {

enum class Exit : int { done = 0, check_failed = 1, bad_input = 2, failure = 3, interrupted = 130 };

struct Option {
  std::string flag;   ///< Such as "--out".
  std::string value;  ///< Such as "DIR". Empty for a switch; ending in "..." if it takes several.
  std::string help;
};

/// A word that is known by its position.
struct Operand {
  enum class Count : unsigned char { one, optional, any };
  std::string name;
  std::string help;
  Count count = Count::one;
};

/// What the user typed, by an option's flag or an operand's name.
class Invocation {
 public:
  bool has(const std::string& name) const { return given.contains(name); }
  /// The last, if it was given more than once.
  std::optional<std::string> value(const std::string& name) const {
    return has(name) ? std::optional(given.at(name).back()) : std::nullopt;
  }
  std::vector<std::string> values(const std::string& name) const {
    return has(name) ? given.at(name) : std::vector<std::string>();
  }

  std::map<std::string, std::vector<std::string>> given;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<Operand> operands;
  std::vector<Option> options;
  std::vector<std::string> examples;
  Exit (*run)(const Invocation&);
};

/// Runs the command that the arguments name, or prints help. Bad usage throws Refusal.
Exit dispatch(const std::vector<Command>& commands, int argc, const char* const* argv);

}  // namespace agon::cli
