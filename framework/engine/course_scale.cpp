#include "engine/course_scale.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>

#include "config/yaml.hpp"
#include "course/opponents.hpp"
#include "registry/strongest.hpp"

namespace agon::engine {
namespace {

struct Contender {
  std::string name;
  AnyStrategy strategy;
  const registry::Library* library = nullptr;
  bool is_steady = true;  ///< If not, it may set the scale, but is no opponent.
};

struct Earning {
  const Contender* earner = nullptr;
  double mean = 0;
  double error = 0;
};

/// The mean payoff of `player` in a gauntlet: on each side in turn, with `opponent` on the others.
Earning earning_of(const Lab& lab, const AnyGame& game, const Contender& player,
                   const Contender& opponent, std::int64_t deals) {
  const int sides = game.info().sides();
  Earning earning{&player};
  for (int side = 0; side < sides; ++side) {
    std::vector<AnyStrategy> seating;
    for (Seat seat = 0; seat < game.seats(); ++seat)
      seating.push_back(seat % sides == side ? player.strategy : opponent.strategy);
    const Estimate payoff = lab.simulate(game, seating, deals).payoffs.at(side);
    earning.mean += payoff.mean / sides;
    // Not paired by deal: luck cancels between copies of one strategy, but not for a student's.
    earning.error = std::hypot(earning.error, payoff.standard_error / sides);
  }
  return earning;
}

/// The game's strongest, and then its own and the user's that need no parameters.
std::vector<Contender> contenders_in(Components& components, const registry::MadeGame& made) {
  const Value quick_search = Value::map({{"type", "mcts"}, {"simulations", 100}});
  std::vector<Contender> all;
  const auto add = [&](const registry::MadeStrategy& one) {
    all.push_back({one.strategy.name(), one.strategy, one.listing->library,
                   course::is_steady(one.strategy, components.catalogue)});
  };
  add(registry::strongest_strategy(components.factory, made.game, quick_search));
  for (const registry::Listing* listing : components.catalogue.all()) {
    const bool is_near =
        listing->library == made.listing->library || !listing->library->is_bundled();
    if (listing->kind() != registry::Kind::strategy || !is_near ||
        !registry::is_meant_for(*listing, *made.listing) || listing->name == all.front().name) {
      continue;
    }
    config::Problems unfit;
    const auto own =
        components.factory.make_strategy(config::Node::scalar(listing->name), made.game, unfit);
    if (own) add(*own);
  }
  return all;
}

struct Slope {
  const Contender* opponent = nullptr;
  Earning starter;
  Earning best;

  /// Neither luck nor a rare loss should pay the starter, or keep the best from full marks.
  double slack() const { return (best.mean - starter.mean) / 50; }
  double from() const { return starter.mean + std::max(2 * starter.error, slack()); }
  double to() const { return best.mean - std::max(3 * best.error, slack()); }
  bool tells_them_apart() const { return to() - from() > 2 * (starter.error + best.error) + 1e-9; }
};

/// Against the first two opponents that tell the starter from the best of the contenders.
std::vector<Slope> slopes_over(std::int64_t deals, const Lab& lab, const AnyGame& game,
                               const Contender& starter, const std::vector<Contender>& contenders) {
  std::vector<const Contender*> opponents{&starter};
  for (const Contender& contender : contenders) {
    if (contender.is_steady) opponents.push_back(&contender);
  }
  std::vector<Slope> slopes;
  for (const Contender* opponent : opponents) {
    Slope slope{opponent, earning_of(lab, game, starter, *opponent, deals), {}};
    for (const Contender& contender : contenders) {
      const Earning earning = earning_of(lab, game, contender, *opponent, deals);
      if (slope.best.earner == nullptr || earning.mean > slope.best.mean) slope.best = earning;
    }
    if (slope.tells_them_apart()) slopes.push_back(slope);
    if (slopes.size() == 2) break;
  }
  return slopes;
}

/// Fewer where matches are slow, or both this and every marking would take an hour. That is judged
/// by counts, so that all machines agree.
std::int64_t deals_for(const Lab& lab, const registry::MadeGame& made, const Contender& strongest,
                       const fs::path& templates) {
  constexpr double most_work = 2'000'000;
  double work = lab.simulate(made.game, {strongest.strategy}, 4).moves.mean;
  const config::Node searchers =
      config::parse_yaml(read_file(templates / "searchers.yaml", config::most_yaml_bytes));
  if (const config::Node* effort = searchers.find(strongest.name)) work *= std::stod(effort->text);
  if (made.listing->library->path().extension() == ".py") work *= 20;
  for (const int deals : {1000, 200}) {
    if (deals * work <= most_work) return deals;
  }
  return 50;
}

void add_rule(const std::string& opponent, const std::string& comment, const std::string& from,
              const std::string& to, int points, CourseScale& scale) {
  scale.rules += concat("    # ", comment, "\n    - {tournament: marks, against: ", opponent,
                        ", payoff: [", from, ", ", to, "], points: ", points, "}\n");
  scale.table += concat("| ", opponent, " | ", from, " | ", to, " | ", points, " |\n");
}

/// Rounded down, to as many places as give `width` two digits.
std::string figure_for(double payoff, double width) {
  const int places = std::clamp(1 - static_cast<int>(std::floor(std::log10(width))), 0, 12);
  const double units = std::pow(10, places);
  return Value(std::floor(payoff * units + 1e-6) / units).to_json();
}

}  // namespace

CourseScale measure_scale(Components& components, const registry::MadeGame& game) {
  const Context& context = components.environment.context;
  context.log(Level::info, "playing the game's strategies, to set the scale of marks");
  const Lab lab(components.factory);
  const Contender starter{"random", lab.strategy("random", game.game)};
  const std::vector<Contender> contenders = contenders_in(components, game);
  // The final has as many deals, so that the errors here are those of a student's mean.
  CourseScale scale;
  std::vector<Slope> slopes;
  const std::int64_t least_deals =
      deals_for(lab, game, contenders.front(), context.installation.data() / "templates");
  for (const std::int64_t deals : {least_deals, 4 * least_deals}) {
    slopes = slopes_over(deals, lab, game.game, starter, contenders);
    scale.deals = deals;
    if (!slopes.empty()) break;
  }

  std::vector<std::string> specs;
  std::vector<std::string> open_specs;
  for (const Slope& slope : slopes) {
    const bool is_random = slope.opponent == &starter;
    const std::string name = is_random ? "random" : &slope == &slopes.back() ? "staff" : "tutor";
    specs.push_back(is_random ? name : course::entrant_text(slope.opponent->strategy, name));
    if (is_random || slope.opponent->library->is_bundled()) {
      open_specs.push_back(specs.back());
    } else {
      scale.staff_plugins.insert(slope.opponent->library->path());
    }
    const auto figure = [&](double payoff) {
      return figure_for(payoff, slope.to() - slope.from());
    };
    add_rule(name,
             concat("Against ", name, ", the starter earns ", figure(slope.starter.mean), " and ",
                    slope.best.earner->name, " earns ", figure(slope.best.mean), "."),
             figure(slope.from()), figure(slope.to()),
             slopes.size() == 1 ? 10 : (&slope == &slopes.front() ? 4 : 6), scale);
  }
  if (slopes.empty()) {
    const Earning even = earning_of(lab, game.game, starter, starter, scale.deals);
    const GameInfo& info = game.game.info();
    const std::string least = figure_for(
        even.mean - 5 * even.error, (info.highest_payoff - info.lowest_payoff).to_double() + 1e-9);
    const std::string cause = "no strategy at hand earns clearly more than the starter";
    context.log(
        Level::warning,
        concat(cause, ", so any bot that plays gets full marks; give course.yaml an opponent ",
               "that can be outplayed"));
    add_rule("random", "In this game, " + cause + ".", least, least, 10, scale);
    specs.emplace_back("random");
  }
  scale.opponents = joined(specs);
  scale.open_opponents = open_specs.empty() ? "random" : joined(open_specs);
  return scale;
}

}  // namespace agon::engine
