#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"

namespace agon::cli {
namespace {

Exit print_schema(const Invocation& invocation) {
  print(Program(invocation).engine.schema().to_json(2) + "\n");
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
