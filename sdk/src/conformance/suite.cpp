#include <agon/conformance.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <array>

#include "checks.hpp"

namespace agon {
namespace conformance {
namespace {

struct NamedCheck {
  const char* name;
  void (*run)(Playing&, Rng&);
  bool (*applies)(const AnyGame&) = [](const AnyGame&) { return true; };
  /// Such a check plays a quarter of the matches, and seeks no shorter one after a breach.
  bool is_costly = false;
};

bool has_picture(const AnyGame& game) { return has_ability(game, "picture"); }
bool lacks_resample(const AnyGame& game) {
  return has_ability(game, "view") && !has_ability(game, "resample");
}
bool has_resample(const AnyGame& game) { return !lacks_resample(game); }
/// As in Python. Whatever such a view shows counts as told, so no leak in it can be found.
bool view_defines_secrets(const AnyGame& game) { return has_ability(game, "view_defines_secrets"); }
bool declares_secrets(const AnyGame& game) {
  return game.info().hidden_information && !view_defines_secrets(game);
}
bool has_no_secrets(const AnyGame& game) { return !game.info().hidden_information; }
/// The odds are worked out from the whole log, which a seat that forgets does not have.
bool has_own_odds(const AnyGame& game) {
  return has_resample(game) && game.info().hidden_information && game.info().perfect_recall;
}

constexpr std::array all_checks{
    NamedCheck{"matches end, with payoffs in their bounds", check_ending},
    NamedCheck{"moves are uniquely named", check_moves},
    NamedCheck{"the same seed gives the same match", check_repeatability},
    NamedCheck{"the declared facts hold", check_facts},
    NamedCheck{"views and events describe themselves", check_descriptions},
    NamedCheck{"the picture is drawn, and plays real moves", check_picture, has_picture, true},
    NamedCheck{"fast paths agree with plain ones", check_fast_paths},
    NamedCheck{"secrets stay hidden", check_secrets, declares_secrets},
    NamedCheck{"the view hides something, and the moves show no more than it", check_secrets,
               view_defines_secrets},
    NamedCheck{"all is public, so each draw is told", check_secrets, has_no_secrets},
    NamedCheck{"resampled states fit what the seat knows", check_resampling, has_resample},
    NamedCheck{"resampled states have the right odds", check_resample_odds, has_own_odds, true},
    NamedCheck{"mcts can guess what a seat cannot see", check_default_resample, lacks_resample,
               true},
};

struct Effort {
  std::int64_t turns = 0;
  std::int64_t inconclusive = 0;
  bool met_secret = false;
};

/// With no secret to change, the check would pass whatever the views give away.
std::optional<Breach> find_undeclared_secrets(const AnyGame& game, std::int64_t trials,
                                              const Effort& effort) {
  if (has_ability(game, "view_hides_nothing")) {
    return Breach{
        "every seat's view shows every draw and move; leave the secrets out of view(), or set "
        "hidden_information = False"};
  }
  constexpr std::int64_t enough_trials = 100;
  if (!game.info().hidden_information || game.seats() == 1 || effort.met_secret ||
      trials < enough_trials)
    return std::nullopt;
  return Breach{
      "facts() says hidden_information, but no turn was secret, so none could be tested; say who "
      "may know a draw or move with Turn::seen_by() or secret()"};
}

std::optional<Breach> try_once(const AnyGame& game, const NamedCheck& check, std::uint64_t seed,
                               const ConformanceOptions& options, Effort& effort) {
  if (options.on_trial) options.on_trial(check.name, seed);
  std::optional<Playing> playing;
  std::optional<Breach> found;
  Rng rng(mix(seed));
  try {
    check.run(playing.emplace(game, options.on_turn), rng);
  } catch (const Breach& breach) {
    found = breach;
  } catch (const Inconclusive&) {
    ++effort.inconclusive;
  } catch (const Interrupted&) {
    throw;
  } catch (const Error& error) {
    found = Breach{concat("the game failed: ", error.what()),
                   playing ? playing->steps() : std::vector<Step>()};
  }
  effort.met_secret = effort.met_secret || (playing && playing->has_had_secret());
  effort.turns += playing ? std::ssize(playing->steps()) + 1 : 1;
  return found;
}

std::vector<std::string> match_in_words(const AnyGame& game, const std::vector<Step>& steps) {
  try {
    return steps_in_words(game, steps);
  } catch (const Error& error) {
    return {concat("(its moves cannot be named: ", error.what(), ")")};
  }
}

}  // namespace
}  // namespace conformance

std::vector<std::string> detail::optional_abilities() {
  return {"chance",      "apply_joint",   "view",    "resample", "EventTypes",
          "measure",     "describe_move", "draw",    "picture",  "sample",
          "random_move", "key_size",      "estimate"};
}

ConformanceReport check_conformance(const AnyGame& game, const ConformanceOptions& options) {
  ConformanceReport report;
  for (const auto& check : conformance::all_checks) {
    if (!check.applies(game)) continue;
    const int matches = check.is_costly ? 1 + (options.matches - 1) / 4 : options.matches;
    std::optional<conformance::Breach> shortest;
    std::uint64_t shortest_seed = options.seed;
    conformance::Effort effort;
    std::int64_t trials = 0;
    for (; trials < matches && effort.turns < options.turns_per_check; ++trials) {
      if (shortest && check.is_costly) break;
      // Trial n under seed s is trial 0 under seed s + n, so a reported seed repeats its finding.
      const std::uint64_t seed = options.seed + static_cast<std::uint64_t>(trials);
      auto breach = conformance::try_once(game, check, seed, options, effort);
      if (breach && (!shortest || breach->steps.size() < shortest->steps.size())) {
        shortest = std::move(breach);
        shortest_seed = seed;
      }
    }
    if (!shortest && check.run == conformance::check_secrets) {
      shortest = conformance::find_undeclared_secrets(game, trials, effort);
    }
    report.checks.push_back({check.name, trials - effort.inconclusive});
    if (!shortest) continue;
    report.violations.push_back({check.name, shortest->problem, shortest_seed,
                                 conformance::match_in_words(game, shortest->steps)});
    // Every other check needs whole matches, and would only say the same.
    if (&check == &conformance::all_checks.front()) break;
  }
  return report;
}

std::string ConformanceReport::to_string() const {
  std::string text;
  for (const Check& check : checks) {
    const auto violation =
        std::find_if(violations.begin(), violations.end(),
                     [&](const Violation& one) { return one.check == check.name; });
    if (check.trials == 0) {
      text +=
          concat("  skip  ", check.name, ": no case was small enough; try smaller parameters\n");
      continue;
    }
    const bool holds = violation == violations.end();
    text += concat(holds ? "  ok    " : "  FAIL  ", check.name, " (",
                   counted(check.trials, "match", "matches"), ")\n");
    if (holds) continue;
    text += concat("        ", violation->problem, "\n        seed ", violation->seed,
                   violation->match.empty() ? "\n" : "; the shortest match found that shows it:\n");
    for (const std::string& line : violation->match) text += concat("          ", line, "\n");
  }
  return text;
}

}  // namespace agon
