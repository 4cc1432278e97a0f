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
  const bool in_python = invocation.has("--python");
  std::string checking;
  for (const std::string& path :
       Program(invocation)
           .engine.make_project(kind, folder, invocation.value("--game"), in_python)) {
    text += concat("  ", path, "\n");
    if (in_python && path.ends_with(".py")) checking = concat("  agon check ", path, "\n");
    if (path == "CMakeLists.txt") {
      checking = "  cmake -S . -B build && cmake --build build\n  agon check build\n";
    }
  }
  print(concat(text, "\nNext:\n  cd ", shell_word(folder.string()), "\n", checking, "  agon run ",
               kind == "course" ? "course" : "scenario", ".yaml\n"));
  return Exit::done;
}

}  // namespace

Command new_command() {
  return {"new",
          "Make a folder with a game, strategy, analyzer, bot or course that already runs",
          {{"kind", "game, strategy, analyzer, bot or course"}, {"name", "The folder to make"}},
          {{"--game", "GAME", "The game that it is for"},
           {"--python", "", "Write the game in Python, not in C++"},
           plugins_option()},
          {"agon new game pebbles", "agon new game pebbles --python",
           "agon new bot mine --game GAME", "agon new course class --game GAME"},
          make_project};
}

}  // namespace agon::cli
