// How much to risk at each deficit: computed in the model of a race, then played out.
#include <algorithm>
#include <numeric>

#include "analyzers.hpp"
#include "race.hpp"

namespace agon::flip7 {
namespace {

/// Hardly any hand gets further without a bust or a seventh number.
constexpr int boldest_rule = 80;

struct Risk {
  int stay_at = 0;
  double chance = 0;
};

/// Among rules that are equally good but for rounding, the most careful.
Risk best_risk(const FixedRules& rules, const Race& race, int need, int rival_need) {
  const ScoreOdds theirs = rules.scores(rules.steady());
  Risk best;
  for (int stay_at = 1; stay_at <= boldest_rule; ++stay_at) {
    const double chance = race.chance_after(need, rules.scores(stay_at), rival_need, theirs);
    if (chance > best.chance * (1 + 1e-12)) best = {stay_at, chance};
  }
  return best;
}

const std::vector<Value>& row_of(const Table& table, int deficit) {
  return *std::find_if(table.rows.begin(), table.rows.end(),
                       [&](const auto& row) { return row[0].as_int() == deficit; });
}

void add_charts(Findings& findings, bool were_played) {
  const std::string deficit = "Points behind the rival";
  findings.chart({.title = "The right risk: the score to play on to",
                  .table = "risk",
                  .x = "deficit",
                  .y = {"stay_at"},
                  .reference = "for_points",
                  .x_label = deficit,
                  .y_label = "Stay at"});
  findings.chart({.title = "What the right risks add to the chance of winning, as computed",
                  .table = "risk",
                  .x = "deficit",
                  .y = {"gain"},
                  .x_label = deficit,
                  .y_label = "Chance added"});
  if (!were_played) return;
  findings.chart({.title = "What catch_up wins more than expectation, as played",
                  .table = "played",
                  .x = "deficit",
                  .y = {"gain"},
                  .x_label = deficit,
                  .y_label = "Chance added"});
}

}  // namespace

Comeback::Comeback(Params& params)
    : deck_(params.choice<Deck>("deck", deck_names, deck_help)),
      target_(params.integer("target", 200, {1, Race::longest}, "The total that ends the match")),
      rival_(params
                 .optional_integer("rival", {0, Race::longest - 1},
                                   "The rival's total; by default 3/5 of the target")
                 .value_or(target_ * 3 / 5)),
      matches_(params.count("matches", 2000, {0, 100'000'000},
                            "How many each strategy plays from each deficit; 0 only computes")) {
  if (params.ok() && rival_ >= target_) {
    params.reject("rival", concat("the rival's total must be below the target of ", target_));
  }
}

/// From the largest lead to the largest deficit, through 0.
std::vector<int> Comeback::deficits(int steps_per_target) const {
  const int step = std::max(1, target_ / steps_per_target);
  std::vector<int> list;
  for (int deficit = -((target_ - rival_ - 1) / step * step); deficit <= rival_; deficit += step) {
    list.push_back(deficit);
  }
  return list;
}

Table Comeback::computed() const {
  const FixedRules& rules = FixedRules::of(deck_);
  std::vector<int> every_rule(boldest_rule);
  std::iota(every_rule.begin(), every_rule.end(), 1);
  const Race race(rules, every_rule);
  const Race steady_race(rules, {rules.steady()});
  Table table{.name = "risk",
              .title = "Computed: the best rule for the coming round",
              .columns = {"deficit", "stay_at", "for_points", "bust", "steady", "best", "gain"},
              .folded = true};
  const int rival_need = target_ - rival_;
  for (const int deficit : deficits(40)) {
    const Risk risk = best_risk(rules, race, rival_need + deficit, rival_need);
    const double steady = steady_race.chance(rival_need + deficit, rival_need);
    table.rows.push_back({deficit, risk.stay_at, rules.steady(), rules.bust_chance(risk.stay_at),
                          steady, risk.chance, risk.chance - steady});
  }
  return table;
}

Table Comeback::played(Lab& lab) const {
  Table table{.name = "played",
              .title = "Played: the chance of winning against expectation, on the same deals",
              .columns = {"deficit", "expectation", "catch_up", "gain", "gain_low", "gain_high"}};
  for (const int deficit : deficits(10)) {
    const AnyGame game = lab.game(Value::map({{"type", "flip7"},
                                              {"players", 2},
                                              {"target", target_},
                                              {"deck", deck_names[static_cast<int>(deck_)]},
                                              {"totals", std::array{rival_ - deficit, rival_}}}));
    const AnyStrategy rival = lab.strategy("flip7.expectation", game);
    const auto wins_of = [&](const AnyStrategy& strategy) {
      return lab.simulate(game, {strategy, rival}, matches_).payoff_tallies[0];
    };
    const Tally steady = wins_of(rival);
    const Tally minding = wins_of(lab.strategy("flip7.catch_up", game));
    const Estimate gain = estimate_difference(minding, steady, matches_, 1);
    table.rows.push_back({deficit, steady.mean(), minding.mean(), gain.mean, gain.low, gain.high});
  }
  return table;
}

void Comeback::run(Lab& lab, Findings& findings) const {
  const Table& risk = findings.table(computed());
  const auto cell = [&](const std::vector<Value>& row, const char* column) {
    return row[risk.column(column)];
  };
  const auto& level = row_of(risk, 0);
  const auto& last = risk.rows.back();
  const auto& most = *std::max_element(risk.rows.begin(), risk.rows.end(), [&](auto& a, auto& b) {
    return cell(a, "gain").as_double() < cell(b, "gain").as_double();
  });
  std::string sentence = concat("With the rival at ", rival_, " of ", target_, ", stay at ",
                                cell(level, "stay_at"), " when level");
  if (&last != &level)
    sentence += concat(" and at ", cell(last, "stay_at"), " when ", last[0], " behind");
  findings.conclude(concat(sentence, ". Minding the totals adds up to ",
                           decimal(100 * cell(most, "gain").as_double(), 1),
                           " percentage points to the chance of winning, at a deficit of ", most[0],
                           "."));
  findings.value("level_stay_at", cell(level, "stay_at"), "The score to stay at when level");
  findings.value("largest_gain", cell(most, "gain"), "The most that the right risks add");
  findings.value("largest_gain_deficit", most[0], "The deficit at which they add it");
  add_charts(findings, matches_ > 0);
  if (matches_ > 0) findings.table(played(lab));
  findings.note(
      "The computed figures treat each round as played alone from a fresh deck without action "
      "cards, against a rival who plays for points. Their waves are about one round's score apart: "
      "a fixed rule does worst where it just misses the target. The played ones are from the whole "
      "game, in "
      "which a player also sees the rival's hand grow. A negative deficit is a lead.");
}

}  // namespace agon::flip7
