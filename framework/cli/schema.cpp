#include "scenario/schema.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/loaded.hpp"

namespace agon::cli {
namespace {

Exit print_schema(const Invocation& invocation) {
  Loaded loaded(plugin_paths(invocation));
  print(scenario::json_schema(loaded.workshop).to_json(2) + "\n");
  return Exit::done;
}

}  // namespace

Command schema_command() {
  return {"schema",
          "Print a JSON Schema of scenarios with all loaded components, for editors",
          {},
          {plugins_option()},
          {"agon schema > agon.schema.json"},
          print_schema};
}

}  // namespace agon::cli
