#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <csignal>
#include <deque>
#include <random>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/common.hpp"
#include "cli/human.hpp"
#include "cli/loaded.hpp"
#include "input/yaml.hpp"
#include "plugins/strongest.hpp"

namespace agon::cli {
namespace {

/// Finds the game's strongest strategy when it is first asked, as that can take seconds.
class Adviser {
 public:
  Adviser(Loaded& loaded, const AnyGame& game, AnyStrategy chosen)
      : loaded_(loaded), game_(game), strategy_(std::move(chosen)) {}

  std::string hint(const Situation& situation) {
    try {
      const Value long_search = Value::map({{"type", "mcts"}, {"simulations", 20'000}});
      if (!strategy_)
        strategy_ = plugins::strongest_strategy(loaded_.workshop, game_, long_search).strategy;
      return concat("Hint from ", strategy_.name(), ": ", advice(situation));
    } catch (const Refusal& refusal) {
      return concat("No hint: ", refusal.what());
    }
  }

 private:
  std::string advice(const Situation& situation) const {
    const auto name_of = [&](Move move) { return game_.move_name(situation.seat, move); };
    if (const auto* judge = strategy_.extension<MoveValues>()) {
      std::vector<double> values(situation.moves.size);
      check(judge->move_values(situation, std::span(values)));
      const auto best = std::ranges::max_element(values);
      return concat(name_of(situation.moves.data[best - values.begin()]),
                    ", for an expected payoff of ", decimal(*best));
    }
    if (strategy_.info().states_policy) return odds(situation);
    const auto player = strategy_.make_player();
    Move move = 0;
    check(player->begin(situation.seat, situation.log.size));
    check(player->choose(situation, move));
    return name_of(move);
  }

  std::string odds(const Situation& situation) const {
    constexpr std::size_t most_named = 4;
    WeightBuffer weights = game_.weight_buffer();
    strategy_.policy(situation, weights);
    std::vector<WeightedMove> likeliest(weights.begin(), weights.end());
    if (likeliest.size() == 1) return game_.move_name(situation.seat, likeliest.front().move);
    std::ranges::stable_sort(likeliest, std::greater(), &WeightedMove::weight);
    std::vector<std::string> parts;
    for (const auto& [move, weight] : likeliest) {
      const double share = static_cast<double>(weight) / static_cast<double>(weights.total());
      if (!parts.empty() && (share < 0.01 || parts.size() == most_named)) break;
      parts.push_back(concat(game_.move_name(situation.seat, move), " (", percent(share, 0), ")"));
    }
    return listed(parts, "or");
  }

  Loaded& loaded_;
  const AnyGame& game_;
  AnyStrategy strategy_;
};

/// A strategy's spec for each seat, or "human", or nothing for the game's strongest.
std::vector<std::string> seating_of(const Invocation& invocation, const AnyGame& game) {
  const auto others = static_cast<std::size_t>(game.seats() - 1);
  std::vector<std::string> seating = invocation.values("--against");
  if (seating.empty()) seating = {""};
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
  // Nothing here needs saving, and a person who waits for input should not wait to stop.
  std::signal(SIGINT, [](int) { _exit(static_cast<int>(Exit::interrupted)); });
  Loaded loaded(plugin_paths(invocation), available_cores());
  const plugins::MadeGame made =
      loaded.game(spec_from_words(*invocation.value("game"), invocation.values("parameters")));
  const AnyGame& game = made.game;
  const auto hints = invocation.value("--hints");
  Adviser adviser(loaded, game,
                  hints ? loaded.strategy(input::parse_word(*hints), game) : AnyStrategy());
  Transcript transcript;
  Terminal terminal{
      game, transcript, {}, [&](const Situation& situation) { return adviser.hint(situation); }};

  Match match(game);
  std::deque<Human> humans;
  Seats human_seats = nobody;
  AnyStrategy strongest;
  for (Seat seat = 0; const std::string& spec : seating_of(invocation, game)) {
    std::string name = "human";
    if (same_name(spec, name)) {
      match.seat(seat, &humans.emplace_back(terminal), true);
      human_seats |= only(seat);
    } else {
      if (spec.empty() && !strongest)
        strongest = plugins::strongest_strategy(loaded.workshop, game).strategy;
      const AnyStrategy strategy =
          spec.empty() ? strongest : loaded.strategy(input::parse_word(spec), game);
      match.seat(seat, strategy);
      name = strategy.name();
    }
    terminal.seat_names.push_back(concat("seat ", seat++, " (", name, ")"));
  }
  terminal.is_shared =
      humans.size() > 1 && (game.info().hidden_information || game.info().has_joint_turns);
  const std::uint64_t seed =
      overrides_of(invocation).seed.value_or(std::random_device()() % 1'000'000);
  print(concat(wrapped(made.listing->component->about.view()), "\nYou are seat ",
               *EachSeat(human_seats), ". Type a move or its number, or hint or quit.\n\n"));
  try {
    match.play(derive_seed(seed, 0), &transcript);
  } catch (const Interrupted&) {
    if (terminal.has_quit) return Exit::done;
    throw;
  }
  std::size_t told = 0;
  for (const Human& human : humans) told = std::max(told, human.lines_told());
  terminal.tell(told, human_seats);
  print("\nThe match is over. Payoffs:\n");
  for (std::size_t seat = 0; seat < terminal.seat_names.size(); ++seat) {
    print(concat("  ", terminal.seat_names[seat], ": ", match.payoffs()[seat], "\n"));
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
            "One for each other seat, or one for all; human is one too [the game's strongest]"},
           {"--seat", "N", "Your seat [0]"},
           {"--hints", "STRATEGY", "Who gives hints [the game's strongest]"},
           seed_option(),
           plugins_option()},
          {"agon play GAME --against mcts",
           "agon play GAME players=3 --against human '{type: mcts, simulations: 100}'"},
          play_match};
}

}  // namespace agon::cli
