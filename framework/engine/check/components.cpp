#include "engine/check/components.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "registry/lookup.hpp"

namespace agon::checking {
namespace {

using config::Node;
using registry::Kind;
using registry::Listing;

Node spec_of(const std::string& name, Node parameters = Node::empty_map()) {
  parameters.set("type", Node::scalar(name));
  return parameters;
}

bool say_verdict(const Reporter& reporter, bool holds, std::string_view what,
                 std::string_view problem) {
  reporter.say(concat(holds ? "  ok    " : "  FAIL  ", what, "\n",
                      holds ? "" : concat("        ", problem, "\n")));
  return holds;
}

void say_abilities(const AnyGame& game, const Reporter& reporter) {
  const std::vector<std::string>& found = game.info().abilities;
  std::vector<std::string> absent = detail::optional_abilities();
  std::erase_if(absent,
                [&](const std::string& name) { return std::ranges::count(found, name) != 0; });
  reporter.say(concat("  has   ", found.empty() ? "no optional member" : joined(found), "\n"));
  if (!absent.empty()) reporter.say(concat("  lacks ", joined(absent), "\n"));
}

/// The suite sees one instance, so it would miss a constructor that asks the clock.
bool plays_like(const AnyGame& game, const AnyGame& twin) {
  Match match(game);
  Match same(twin);
  for (std::uint64_t deal = 0; deal < 20; ++deal) {
    match.play(mix(deal));
    same.play(mix(deal));
    if (match.fingerprint() != same.fingerprint() ||
        !std::ranges::equal(match.payoffs(), same.payoffs()))
      return false;
  }
  return game.start() == twin.start();
}

/// Its own library's games first, since a generic component is tried on only a few.
std::vector<const Listing*> games_to_try(const Listing& component,
                                         const registry::Catalogue& catalogue) {
  std::vector<const Listing*> games = catalogue.all();
  std::erase_if(games, [&](const Listing* game) {
    return game->kind() != Kind::game || !is_meant_for(component, *game);
  });
  std::ranges::stable_partition(
      games, [&](const Listing* game) { return game->library == component.library; });
  return games;
}

/// Makes sure of a stated policy as the match goes.
class PolicyWatcher final : public Player {
 public:
  PolicyWatcher(const AnyStrategy& strategy, const AnyGame& game)
      : strategy_(strategy),
        game_(game),
        player_(strategy.make_player()),
        weights_(game.weight_buffer()) {}

  Status begin(Seat seat, std::uint64_t seed) noexcept override {
    return player_->begin(seat, seed);
  }
  Status choose(const Situation& situation, Move& out) noexcept override {
    return guard([&] {
      check(player_->choose(situation, out));
      if (!strategy_.info().states_policy) return;
      strategy_.policy(situation, weights_);
      for (const WeightedMove& option : weights_) {
        if (std::ranges::count(situation.moves.view(), option.move) != 0) continue;
        throw Error(concat("move ", option.move, " is not legal in the view ",
                           game_.describe_view(situation.view)));
      }
      if (std::ranges::count(weights_.items(), out, &WeightedMove::move) == 0) {
        throw Error("choose() made a move to which policy() gives no weight");
      }
    });
  }

 private:
  const AnyStrategy& strategy_;
  const AnyGame& game_;
  std::unique_ptr<Player> player_;
  WeightBuffer weights_;
};

/// Empty if all is well.
std::string problem_in_play(const AnyStrategy& strategy, const AnyGame& game,
                            const ConformanceOptions& options, const Reporter& reporter,
                            std::int64_t& matches) {
  constexpr std::int64_t most_moves = 2000;
  PolicyWatcher veteran(strategy, game);
  for (std::int64_t moves = 0; matches < options.matches && moves < most_moves; ++matches) {
    const std::uint64_t seed = options.seed + static_cast<std::uint64_t>(matches);
    reporter.begin(concat("playing ", game.name(), ", seed ", seed));
    try {
      PolicyWatcher novice(strategy, game);
      std::vector<std::uint64_t> courses;
      for (PolicyWatcher* player : {&veteran, &novice}) {
        Match match(game);
        match.seat(static_cast<Seat>(seed % static_cast<std::uint64_t>(game.seats())), player,
                   strategy.info().reads_log);
        match.play(mix(seed));
        courses.push_back(match.fingerprint());
        moves += match.moves();
      }
      if (courses[0] != courses[1]) {
        throw Error(
            "one deal gave two matches; take luck from the Rng alone, and keep nothing outside "
            "Memory");
      }
    } catch (const Error& error) {
      return concat(error.what(), " (seed ", seed, ")");
    }
  }
  return "";
}

}  // namespace

bool check_game(const Listing& listing, const Request& request, registry::Environment& environment,
                const Reporter& reporter) {
  reporter.begin("being made");
  registry::Factory factory(environment, 1);
  registry::Factory other_factory(environment, 1);
  config::Problems problems;
  const auto made = factory.make_game(spec_of(listing.name, request.parameters), problems);
  problems.throw_if_any();
  const AnyGame& game = made->game;
  if (listing.library->path().extension() != ".py") say_abilities(game, reporter);

  ConformanceOptions options = request.options;
  options.on_trial = [&](std::string_view name, std::uint64_t seed) {
    reporter.begin(concat("checking that ", name, ", seed ", seed));
  };
  if (request.traces_turns)
    options.on_turn = [&](const std::string& line) { reporter.trace(line); };
  const ConformanceReport report = check_conformance(game, options);
  reporter.say(report.to_string());
  if (!report.passed()) return false;

  for (const Value& spec : game.info().strongest) {
    config::Problems unknown;
    if (look_up(environment.catalogue, Kind::strategy, Node::from_value(spec), &listing, unknown))
      continue;
    return say_verdict(reporter, false, "its strongest strategies exist",
                       unknown.all().front().message);
  }

  reporter.begin("being made again");
  if (game.manual()["view"].size() == 0) {
    reporter.say(
        "  note  its view has no fields, so bots and people see only the history; add "
        "describe(agon::Fields&)\n");
  }
  const auto twin = other_factory.make_game(spec_of(listing.name, request.parameters), problems);
  problems.throw_if_any();
  return say_verdict(
      reporter, plays_like(game, twin->game), "the same parameters give the same game",
      "made twice, it played two matches in one deal; all luck must come from chance turns");
}

bool check_strategy(const Listing& listing, const Request& request,
                    registry::Environment& environment, const Reporter& reporter) {
  constexpr int most_games = 4;
  int tried = 0;
  bool passed = true;
  bool lacks_parameters = false;
  std::string last_refusal = "no game with its view is loaded; add --plugins";
  for (const Listing* played : games_to_try(listing, environment.catalogue)) {
    if (tried == most_games) break;
    reporter.begin("being made for " + played->name);
    registry::Factory factory(environment, 1);
    config::Problems problems;
    const auto game = factory.make_game(spec_of(played->name, request.parameters), problems);
    const auto made =
        game ? factory.make_strategy(spec_of(listing.name), game->game, problems) : std::nullopt;
    if (!made) {
      last_refusal = problems.all().front().message;
      lacks_parameters = !game;
      continue;
    }
    const AnyStrategy& strategy = made->strategy;
    if (++tried == 1) {
      reporter.say(concat("  it ", strategy.info().states_policy ? "states" : "does not state",
                          " its probabilities, ",
                          strategy.info().reads_log ? "reads" : "does not read", " the log, and ",
                          strategy.extension<MoveValues>() != nullptr ? "has" : "has no",
                          " move_values\n"));
    }
    std::int64_t matches = 0;
    const std::string problem =
        problem_in_play(strategy, game->game, request.options, reporter, matches);
    passed &= say_verdict(reporter, problem.empty(),
                          concat("plays ", played->name, " legally and repeatably (",
                                 counted(matches, "match", "matches"), ")"),
                          problem);
  }
  if (tried == 0 && lacks_parameters) {
    reporter.say(concat("  skip  ", last_refusal, "\n"));
    return true;
  }
  return tried != 0 ? passed
                    : say_verdict(reporter, false, "plays some game with its default parameters",
                                  last_refusal);
}

bool check_analyzer(const Listing& listing, registry::Environment& environment,
                    const Reporter& reporter) {
  std::vector<Node> specs{spec_of(listing.name)};
  const Value parameters = registry::Factory(environment, 1).declarations(listing);
  for (const Value& parameter : parameters.items()) {
    if (parameter["shape"]["kind"] != "game") continue;
    for (const Listing* game : games_to_try(listing, environment.catalogue)) {
      specs.emplace_back(spec_of(listing.name))
          .set(parameter["name"].as_text(), Node::scalar(game->name));
    }
  }
  std::string first_refusal;
  for (const Node& spec : specs) {
    const std::string what = "answering " + spec.to_text_value().to_string();
    const auto answer = [&] {
      reporter.begin(what);
      registry::Factory factory(environment, 1);
      return detail::document_of(Lab(factory).analyze(spec.to_text_value())).to_json();
    };
    try {
      return say_verdict(
          reporter, answer() == answer(), what + " gives the same findings twice",
          "take luck from lab.seed() alone, and let nothing depend on the order of threads");
    } catch (const Refusal& refusal) {
      if (first_refusal.empty()) first_refusal = refusal.what();
    }
  }
  reporter.say(concat("  ok    declares ", counted(std::ssize(parameters.items()), "parameter"),
                      "\n  note  it was not run, because ",
                      first_refusal.substr(0, first_refusal.find('\n')), "\n"));
  return true;
}

}  // namespace agon::checking
