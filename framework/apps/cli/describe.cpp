#include <agon/words.hpp>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "report/components.hpp"

namespace agon::cli {
namespace {

Exit describe_component(const Invocation& invocation) {
  const std::vector<Value> descriptions =
      Program(invocation)
          .engine.describe(*invocation.value("name"),
                           spec_from_words("", invocation.values("parameters")).without({"type"}));
  if (!invocation.has("--json")) {
    std::vector<std::string> texts;
    for (const Value& one : descriptions) texts.push_back(report::description_text(one));
    print(joined(texts, "\n"));
    return Exit::done;
  }
  // JSON is always one object: the first, with any others that share the name inside it.
  Value first = descriptions.front();
  if (descriptions.size() > 1) first.set("also", std::span(descriptions).subspan(1));
  print(first.to_json(2) + "\n");
  return Exit::done;
}

}  // namespace

Command describe_command() {
  return {
      "describe",
      "Show a component's rules and parameters, and a game's moves, view and events",
      {{"name", "A game, strategy or analyzer"},
       {"parameters", "A game's parameters as key=value, for the example", Operand::Count::any}},
      {json_option(), plugins_option()},
      {"agon describe simulate", "agon describe GAME players=4 --json"},
      describe_component};
}

}  // namespace agon::cli
