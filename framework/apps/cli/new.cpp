#include <agon/words.hpp>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "base/text.hpp"

namespace agon::cli {
namespace {

Exit make_project(const Invocation& invocation) {
  const std::string kind = lower_case(*invocation.value("kind"));
  const fs::path folder = *invocation.value("name");
  std::string text = concat("Made ", folder.string(), ":\n");
  for (const std::string& path :
       Program(invocation).engine.make_project(kind, folder, invocation.value("--game"))) {
    text += concat("  ", path, "\n");
  }
  const bool is_plugin = fs::exists(folder / "CMakeLists.txt");
  print(
      concat(text, "\nNext:\n  cd ", shell_word(folder.string()), "\n",
             is_plugin ? "  cmake -S . -B build && cmake --build build\n  agon check build\n" : "",
             "  agon run ", kind == "course" ? "course" : "scenario", ".yaml\n"));
  return Exit::done;
}

}  // namespace

Command new_command() {
  return {"new",
          "Make a folder with a game, strategy, analyzer, bot or course that already runs",
          {{"kind", "game, strategy, analyzer, bot or course"}, {"name", "The folder to make"}},
          {{"--game", "GAME", "The game that it is for"}, plugins_option()},
          {"agon new game pebbles", "agon new bot mine --game GAME",
           "agon new course class --game GAME"},
          make_project};
}

}  // namespace agon::cli
