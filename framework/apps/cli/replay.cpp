#include <agon/words.hpp>
#include <limits>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "report/report.hpp"

namespace agon::cli {
namespace {

results::ReplayRequest replay_request(const Invocation& invocation) {
  const auto deal =
      integer_option(invocation, "--deal", {1, std::numeric_limits<std::int64_t>::max()});
  if (!deal) throw Refusal("say which deal to replay, as in --deal 1");
  results::ReplayRequest request{*deal, invocation.values("entrant")};
  if (const auto seat = integer_option(invocation, "--seat", {0, max_seats - 1})) {
    request.seat = static_cast<Seat>(*seat);
  }
  return request;
}

Exit replay_deal(const Invocation& invocation) {
  const auto show = [shown_round = 0](int round, const results::MatchRecord& match) mutable {
    if (round != shown_round) print(concat("Round ", round, "\n\n"));
    shown_round = round;
    print(report::match_text(match) + "\n");
  };
  Program(invocation)
      .engine.replay(*invocation.value("folder"), *invocation.value("tournament"),
                     replay_request(invocation), show);
  return Exit::done;
}

}  // namespace

Command replay_command() {
  return {"replay",
          "Show the matches of one deal of a finished tournament, move by move",
          {{"folder", "The results folder of a run"},
           {"tournament", "A tournament's name"},
           {"entrant", "Show only the tables of these entrants, or students' ids",
            Operand::Count::any}},
          {{"--deal", "N", "The deal, from 1"},
           {"--seat", "N", "Show only what this seat knew, from 0"},
           plugins_option()},
          {"agon replay results/league league --deal 3",
           "agon replay results/course marks --deal 17 'Ada Okafor' --seat 0"},
          replay_deal};
}

}  // namespace agon::cli
