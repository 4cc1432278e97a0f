#include "tournament/replay.hpp"

#include <agon/words.hpp>
#include <limits>

#include "base/log.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "report/report.hpp"
#include "run/sources.hpp"

namespace agon::cli {
namespace {

tournament::ReplayRequest replay_request(const Invocation& invocation) {
  const auto deal =
      integer_option(invocation, "--deal", {1, std::numeric_limits<std::int64_t>::max()});
  if (!deal) throw Refusal("say which deal to replay, as in --deal 1");
  tournament::ReplayRequest request{*deal, invocation.values("entrant")};
  if (const auto seat = integer_option(invocation, "--seat", {0, max_seats - 1})) {
    request.seat = static_cast<Seat>(*seat);
  }
  return request;
}

/// Those that the run used, unless the user says where they are now.
std::vector<fs::path> plugins_for_replay(const Invocation& invocation, std::vector<fs::path> used) {
  if (invocation.has("--plugins")) return plugin_paths(invocation);
  std::erase_if(used, [](const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) return false;
    log::warn(concat("the run's plugin ", path.string(), " is gone; name it with --plugins"));
    return true;
  });
  return used;
}

tournament::Remaker remaker_in(plugins::Workshop& workshop) {
  return {[&](const Value& spec) {
            input::Problems problems;
            const auto made = workshop.make_game(input::Node::from_value(spec), problems);
            problems.throw_if_any();
            return std::pair(made->game, made->identity(made->game.spec()));
          },
          [&](const Value& spec, const AnyGame& game) {
            input::Problems problems;
            const auto made = workshop.make_strategy(input::Node::from_value(spec), game, problems);
            problems.throw_if_any();
            return std::pair(made->strategy, made->identity(made->strategy.spec()));
          }};
}

Exit replay_deal(const Invocation& invocation) {
  const tournament::ReplayRequest request = replay_request(invocation);
  const store::Store store(*invocation.value("folder"));
  tournament::History history = tournament::read_history(store, *invocation.value("tournament"));
  run::Sources sources = run::read_sources(store, history.plan.name);

  const auto catalogue = plugins::Catalogue::load(plugins_for_replay(invocation, sources.plugins));
  Pool pool(available_cores());
  plugins::Environment environment(catalogue, pool);
  for (auto& [name, content] : sources.files) environment.provide_file(name, std::move(content));
  plugins::Workshop workshop(environment, history.plan.seed);

  tournament::replay(store, std::move(history), request, remaker_in(workshop),
                     [shown_round = 0](int round, const results::MatchRecord& match) mutable {
                       if (round != shown_round) print(concat("Round ", round, "\n\n"));
                       shown_round = round;
                       print(report::match_text(match) + "\n");
                     });
  return Exit::done;
}

}  // namespace

Command replay_command() {
  return {"replay",
          "Show the matches of one deal of a finished tournament, move by move",
          {{"folder", "The results folder of a run"},
           {"tournament", "A tournament's name"},
           {"entrant", "Show only the tables of these entrants", Operand::Count::any}},
          {{"--deal", "N", "The deal, from 1"},
           {"--seat", "N", "Show only what this seat knew, from 0"},
           plugins_option()},
          {"agon replay results/league league --deal 3",
           "agon replay results/course marks --deal 17 'Ada Okafor' --seat 0"},
          replay_deal};
}

}  // namespace agon::cli
