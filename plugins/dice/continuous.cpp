#include "continuous.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "count.hpp"
#include "notation.hpp"
#include "space.hpp"

namespace agon::dice {
namespace {

/// The standard normal distribution function Φ.
double below(double z) { return std::erfc(-z / std::numbers::sqrt2) / 2; }

void draw_bell(double mean, double deviation, double low, double high, Findings& findings) {
  constexpr int steps_each_side = 80;
  constexpr double reach = 4;
  std::vector<double> places;
  for (int step = -steps_each_side; step <= steps_each_side; ++step) {
    places.push_back(reach * step / steps_each_side);
  }
  // Just inside and just outside of each end, so that the shading has a sharp edge.
  for (const double end : {low - 1e-4, low, high, high + 1e-4}) {
    if (std::abs(end) < reach) places.push_back(end);
  }
  std::ranges::sort(places);
  places.erase(std::unique(places.begin(), places.end()), places.end());

  findings.chart({.kind = Chart::Kind::area,
                  .title = "The probability is the area under the curve",
                  .table = "density",
                  .x = "x",
                  .y = {"inside", "outside"},
                  .y_label = "density"});
  Table& table = findings.table({.name = "density",
                                 .title = "The density, inside and outside of the range",
                                 .columns = {"x", "inside", "outside"},
                                 .folded = true});
  for (const double z : places) {
    const double density = std::exp(-z * z / 2) / (deviation * std::sqrt(2 * std::numbers::pi));
    const bool is_inside = low <= z && z <= high;
    table.rows.push_back({mean + z * deviation, is_inside ? density : 0, is_inside ? 0 : density});
  }
}

}  // namespace

Between Between::read(const Value& ends) {
  const auto end = [&](std::size_t index) -> std::optional<Exact> {
    if (ends.at(index).is_number()) return ends.at(index).as_ratio();
    if (ends.at(index).as_text().starts_with('-') == (index == 0)) return std::nullopt;
    throw Objection("between", "-inf can only be the first end, and inf the second");
  };
  Between between{end(0), end(1)};
  if (between.from && between.to && *between.from > *between.to) {
    throw Objection("between", "give the lower end first");
  }
  return between;
}

std::string Between::chance_in_symbols() const {
  if (from && !to) return concat("P(X ≥ ", plain(*from), ")");
  return concat("P(", from ? plain(*from) + " ≤ " : "", "X ", to ? "≤ " + plain(*to) : "< ∞", ")");
}

Intervals::Intervals(const Value& classes, Between between) : between_(std::move(between)) {
  Exact sum;
  for (const Value& given : classes.items()) {
    classes_.push_back({given["from"].as_ratio(), given["to"].as_ratio(), given["p"].as_ratio()});
    sum += classes_.back().chance;
    if (classes_.back().from >= classes_.back().to) {
      throw Refusal(concat("class ", classes_.size(), " must have its `from` below its `to`"));
    }
  }
  if (is_all_but_rounding(sum)) {
    for (Class& one : classes_) one.chance /= sum;
    sum = 1;
  }
  if (sum > 1)
    throw Refusal(concat("the chances p add up to ", in_full(sum),
                         ", more than 1; lower them, and write 1/6 rather than 0.17"));
  std::ranges::sort(classes_, {}, &Class::from);
  for (std::size_t i = 1; i < classes_.size(); ++i) {
    if (classes_[i].from >= classes_[i - 1].to) continue;
    throw Refusal(concat("the classes from ", plain(classes_[i - 1].from), " and from ",
                         plain(classes_[i].from),
                         " overlap, so a value would count twice; end each where the next begins"));
  }
  if (sum < 1 && !covers_the_range()) {
    throw Objection("between",
                    concat("the classes do not cover this range, and do not say where the missing ",
                           plain(100 * (1 - sum)), "% lie; add a class, or ask within them"));
  }
}

Exact Intervals::share_inside(const Class& of) const {
  const Exact from = std::max(of.from, between_.from.value_or(of.from));
  const Exact to = std::min(of.to, between_.to.value_or(of.to));
  return from < to ? (to - from) / (of.to - of.from) : 0;
}

bool Intervals::covers_the_range() const {
  if (!between_.from || !between_.to) return false;
  Exact reached = *between_.from;
  for (const Class& next : classes_) {
    if (next.from <= reached) reached = std::max(reached, next.to);
  }
  return reached >= *between_.to;
}

void Intervals::answer(Findings& findings) const {
  Table table{.name = "classes",
              .title = "The classes",
              .columns = {"from", "to", "p"},
              .legend = {"inside the range", "partly inside"}};
  Exact probability;
  Exact at_least;
  Exact at_most;
  std::vector<std::string> terms;
  for (const Class& next : classes_) {
    table.rows.push_back({next.from, next.to, next.chance});
    const Exact share = share_inside(next);
    if (share.sign() == 0) continue;
    probability += share * next.chance;
    at_least += share == 1 ? next.chance : 0;
    at_most += next.chance;
    terms.push_back((share == 1 ? "" : factor(share) + " · ") + plain(next.chance));
    table.marks.push_back({static_cast<int>(table.rows.size()) - 1, 2, share == 1 ? 0 : 1});
  }
  const bool cuts_a_class = at_least != at_most;
  if (!cuts_a_class) table.legend.pop_back();
  const std::string symbols = between_.chance_in_symbols();
  findings.conclude(concat(symbols, " is ", in_full(probability),
                           cuts_a_class ? ", if values are spread evenly within a class." : "."));
  findings.value("probability", probability, "That the quantity lies in the range");
  if (cuts_a_class) {
    findings.value("at_least", at_least, "However the values lie within their classes");
    findings.value("at_most", at_most, "However the values lie within their classes");
  }
  findings.working("Probability",
                   concat("A single value has chance 0, so the classes do not overlap and their "
                          "chances add up.\n\n",
                          symbols, " = ", sum_of(terms),
                          terms.size() > 1 || cuts_a_class ? " = " + plain(probability) : ""));
  findings.table(std::move(table));
}

void answer_normal(Ratio mean, Ratio deviation, const Between& between, Findings& findings) {
  std::string working = concat("X is normal with μ = ", plain(mean), " and σ = ", plain(deviation),
                               ", so Z = (X - μ) / σ has the distribution function Φ.\n\n");
  const auto standardised = [&](const std::optional<Exact>& end, double open) {
    if (!end) return open;
    const Exact z = (*end - mean) / deviation;
    working += concat("z = (", plain(*end), " - ", factor(mean), ") / ", factor(deviation), " ",
                      equals(z), "\n");
    return z.to_double();
  };
  const double low = standardised(between.from, -HUGE_VAL);
  const double high = standardised(between.to, HUGE_VAL);
  // Mirrored in the upper tail, where Φ is so near 1 that a difference would lose its digits.
  const double probability = low > 0 ? below(-low) - below(-high) : below(high) - below(low);
  const std::string symbols = between.chance_in_symbols();
  findings.conclude(concat(symbols, " is about ", rounded(probability), "."));
  findings.value("probability", probability, "That the quantity lies in the range");
  findings.working("Probability",
                   concat(working, symbols, " = Φ(", between.to ? rounded(high) : "∞", ") - Φ(",
                          between.from ? rounded(low) : "-∞", ") ≈ ", rounded(below(high)), " - ",
                          rounded(below(low)), " ≈ ", rounded(probability)));
  draw_bell(mean.to_double(), deviation.to_double(), low, high, findings);
}

}  // namespace agon::dice
