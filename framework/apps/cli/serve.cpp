#include "apps/serve/serve.hpp"

#include <agon/words.hpp>
#include <cstdio>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"

namespace agon::cli {
namespace {

Exit serve_pages(const Invocation& invocation) {
  serve::Settings settings;
  settings.scenario = invocation.value("scenario");
  settings.listen = invocation.value("--listen").value_or(settings.listen);
  settings.port =
      static_cast<int>(integer_option(invocation, "--port", {0, 65'535}).value_or(settings.port));
  settings.data = invocation.value("--data").value_or(settings.data);
  settings.url = invocation.value("--url").value_or("");
  settings.ask_seconds = static_cast<int>(
      integer_option(invocation, "--ask-seconds", {1, 3600}).value_or(settings.ask_seconds));
  for (const std::string& path : invocation.values("--plugins"))
    settings.plugins.emplace_back(path);

  Context context(Installation::of_program(), 1, {terminal_listener(false).log});
  const StopSignals signals(context.stop);
  serve::serve(context, settings, [&](const serve::Links& links) {
    const bool is_private = settings.url.empty() && !invocation.has("--listen");
    print(concat("The host's link, for you alone: ", links.host, "\n",
                 is_private ? "Only this machine can reach it; --listen 0.0.0.0 lets others in."
                            : "For everyone else: " + links.visitors,
                 "\nAll is kept in ", settings.data.string(), ". Ctrl-C stops.\n"));
    std::fflush(stdout);
  });
  return Exit::done;
}

}  // namespace

Command serve_command() {
  return {
      "serve",
      "Play in a browser, alone, with friends or with a whole class",
      {{"scenario", "A course, whose students get a practice ladder", Operand::Count::optional}},
      {{"--port", "N", "The port; 0 picks a free one [8470]"},
       {"--listen", "ADDRESS", "0.0.0.0 lets other machines in [127.0.0.1]"},
       {"--url", "URL", "Where visitors reach it, if by a name or through a proxy"},
       {"--data", "DIR", "Where matches, rooms and entries are kept [agon-data]"},
       {"--ask-seconds", "N", "Processor time for a visitor's analysis [20]"},
       plugins_option()},
      {"agon serve", "agon serve --listen 0.0.0.0",
       "agon serve course.yaml --url https://games.example.edu/"},
      serve_pages};
}

}  // namespace agon::cli
