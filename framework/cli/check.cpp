#include "cli/check.hpp"

#include "cli/commands.hpp"
#include "cli/common.hpp"

namespace agon::cli {

Command check_command() {
  return {
      "check",
      "Try an entry as a tournament would",
      {{"subject", "An entry: a file, folder or zip"},
       {"parameters", "The game's parameters as key=value", Operand::Count::any}},
      {{"--game", "GAME", "Try the entry in this game, against random moves"},
       {"--scenario", "FILE", "Try the entry with this scenario's rules, limits and opponents"},
       {"--matches", "N", "The entry's matches against each opponent [20]"},
       {"--command", "WORDS", "The entry is a folder in which this program speaks the protocol"},
       {"--save", "FILE", "Write the question at which the entry first faulted"},
       {"--no-sandbox", "", "Run the entry without isolation, with all of your rights"},
       plugins_option()},
      {"agon check bot.py --game GAME", "agon check mine.zip --scenario practice.yaml"},
      check_entry};
}

}  // namespace agon::cli
