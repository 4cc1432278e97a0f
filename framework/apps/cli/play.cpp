#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <csignal>
#include <deque>
#include <map>
#include <random>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "apps/cli/human.hpp"
#include "base/text.hpp"
#include "config/yaml.hpp"
#include "engine/advice.hpp"

namespace agon::cli {
namespace {

/// A strategy's spec for each seat, or "human".
std::vector<std::string> seating_of(const Invocation& invocation, const AnyGame& game) {
  const auto others = static_cast<std::size_t>(game.seats() - 1);
  std::vector<std::string> seating = invocation.values("--against");
  if (seating.empty()) seating = {"best"};
  if (seating.size() == 1) seating.resize(others, seating.front());
  if (seating.size() != others) {
    throw Refusal(concat("this ", game.name(), " has ", counted(game.seats(), "seat"),
                         ": after --against name one "
                         "opponent for all the others, or ",
                         others));
  }
  const auto own = integer_option(invocation, "--seat", {0, game.seats() - 1}).value_or(0);
  seating.insert(seating.begin() + own, "human");
  return seating;
}

Exit play_match(const Invocation& invocation) {
  Program program(invocation);
  // Nothing here needs saving, and a person who waits for input should not wait to stop.
  std::signal(SIGINT, [](int) { _exit(static_cast<int>(Exit::interrupted)); });
  engine::Engine& engine = program.engine;
  const AnyGame game =
      engine.game(spec_from_words(*invocation.value("game"), invocation.values("parameters")));
  // Each is made once, when it is first needed, as that can take seconds.
  std::map<std::string, AnyStrategy> strategies;
  const auto strategy_for = [&](const std::string& spec) {
    AnyStrategy& made = strategies[spec];
    if (made) return made;
    return made = spec == "best" ? engine.strongest(game)
                                 : engine.strategy(config::parse_word(spec), game);
  };
  const auto hints = invocation.value("--hints");
  if (hints) strategy_for(*hints);
  const auto hint = [&](const Situation& situation) {
    try {
      const AnyStrategy adviser = strategy_for(hints.value_or("best"));
      return concat("Hint from ", adviser.name(), ": ", engine::advice(game, adviser, situation));
    } catch (const Refusal& refusal) {
      return concat("No hint: ", refusal.what());
    }
  };
  const std::uint64_t seed = seed_of(invocation).value_or(std::random_device()() % 1'000'000);
  Session session = engine::Engine::start(game, seed);
  Terminal terminal{session, {}, hint};

  std::deque<Human> humans;
  std::vector<std::unique_ptr<Player>> opponents;
  std::vector<Player*> players;
  Seats human_seats = nobody;
  for (Seat seat = 0; const std::string& spec : seating_of(invocation, game)) {
    std::string name = "human";
    if (same_name(spec, name)) {
      players.push_back(&humans.emplace_back(terminal));
      human_seats |= only(seat);
    } else {
      const AnyStrategy strategy = strategy_for(spec);
      players.push_back(opponents.emplace_back(player_of(strategy)).get());
      name = strategy.name();
    }
    terminal.seat_names.push_back(concat("seat ", seat++, " (", name, ")"));
  }
  terminal.is_shared =
      humans.size() > 1 && (game.info().hidden_information || game.info().has_joint_turns);
  print(concat(wrapped(engine.rules_of(game)), "\nYou are seat ", *EachSeat(human_seats),
               ". Type a move or its number, or hint or quit.\n\n"));
  try {
    session.play_out(players);
  } catch (const Interrupted&) {
    if (terminal.has_quit) return Exit::done;
    throw;
  }
  std::size_t told = 0;
  for (const Human& human : humans) told = std::max(told, human.lines_told());
  terminal.tell(told, human_seats);
  terminal.show(session.situation(*EachSeat(human_seats)));
  print("The match is over. Payoffs:\n");
  for (std::size_t seat = 0; seat < terminal.seat_names.size(); ++seat) {
    print(concat("  ", terminal.seat_names[seat], ": ", session.payoffs()[seat], "\n"));
  }
  print(concat("--seed ", seed, " deals the same again.\n"));
  return Exit::done;
}

}  // namespace

Command play_command() {
  return {"play",
          "Play a game yourself, in the terminal",
          {{"game", "A game, as agon list names it"},
           {"parameters", "Its parameters as key=value", Operand::Count::any}},
          {{"--against", "STRATEGY...",
            "One for each other seat, or one for all; human is one too [best]"},
           {"--seat", "N", "Your seat [0]"},
           {"--hints", "STRATEGY", "Who gives hints [best]"},
           seed_option(),
           plugins_option()},
          {"agon play GAME --against mcts",
           "agon play GAME players=3 --against human '{type: mcts, simulations: 100}'"},
          play_match};
}

}  // namespace agon::cli
