#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "report/components.hpp"

namespace agon::cli {
namespace {

Exit list_components(const Invocation& invocation) {
  const Value document = Program(invocation).engine.list();
  print(invocation.has("--json") ? document.to_json(2) + "\n" : report::catalogue_text(document));
  return Exit::done;
}

}  // namespace

Command list_command() {
  return {"list",
          "List the games, strategies and analyzers that are loaded",
          {},
          {json_option(), plugins_option()},
          {"agon list", "agon list --plugins my_game/build"},
          list_components};
}

}  // namespace agon::cli
