#include "count.hpp"

#include <agon/words.hpp>

namespace agon::dice {
namespace {

/// In steps of one small operation; a second or two.
constexpr double most_effort = 6e7;
// Limit (Probability): different values of a variable
constexpr std::size_t most_values = 100'000;
constexpr std::size_t most_denominator_bits = 20'000;

class Counter {
 public:
  Counter(const Space& space, const Questions& questions)
      : space_(space), questions_(questions), mentioned_(space.names.size()) {
    // Adding up a weight costs far more once it is past 64 bits.
    const double bits = static_cast<double>(space.total.bit_size());
    double effort_per_case = space.total.to_ratio() ? 10 : 60 + bits / 50;
    for (const auto* question : {&questions.variable, &questions.event, &questions.given}) {
      if (!*question) continue;
      effort_per_case += static_cast<double>((*question)->size());
      for (std::size_t name = 0; name < mentioned_.size(); ++name) {
        if ((*question)->uses(name)) mentioned_[name] = true;
      }
    }
    if (space.count_cases(mentioned_) * effort_per_case > most_effort) {
      throw Refusal(
          "this has too many cases to count exactly; ask about a smaller space, or name fewer "
          "single dice: sum, min and max stand for all of them at little cost");
    }
  }

  Count run() && {
    space_.each_case(mentioned_, [&](std::span<const Exact> values, const Exact& weight) {
      if (weight.sign() != 0) add(values, weight);
    });
    if (count_.given.sign() == 0) {
      throw Objection("given", concat("the condition ", questions_.given->text(),
                                      " is impossible: its chance is 0, so nothing follows from "
                                      "it; give one that can hold, or leave given out"));
    }
    for (const auto& [value, weight] : count_.by_value) {
      count_.sum += value * weight;
      count_.sum_of_squares += value * value * weight;
      if (!value.is_whole() &&
          count_.sum_of_squares.denominator().bit_size() > most_denominator_bits) {
        throw Objection("variable",
                        "its values have too many different denominators to add up exactly; round "
                        "them with floor");
      }
    }
    return std::move(count_);
  }

 private:
  void add(std::span<const Exact> values, const Exact& weight) {
    const bool given = !questions_.given || ask("given", *questions_.given, values).sign() != 0;
    if (given) count_.given += weight;
    if (questions_.event && happens(values, given)) {
      count_.event += weight;
      if (given) count_.both += weight;
    }
    if (given && questions_.variable) {
      count_.by_value[ask("variable", *questions_.variable, values)] += weight;
      if (count_.by_value.size() > most_values) {
        throw Objection("variable",
                        concat("it takes more than ", grouped(most_values),
                               " values; group them with floor, or ask about an event"));
      }
    }
    if (static_cast<double>(effort_) > most_effort) {
      throw Refusal(
          "the numbers in these questions grow too long to work through so many cases; use smaller "
          "powers and products, or a smaller space");
    }
  }

  bool happens(std::span<const Exact> values, bool given) {
    if (!given && !count_.knows_event) return false;
    try {
      return ask("event", *questions_.event, values).sign() != 0;
    } catch (const Objection&) {
      if (given) throw;
      count_.knows_event = false;
      return false;
    }
  }

  Exact ask(const char* parameter, const Expression& question, std::span<const Exact> values) {
    try {
      return question.evaluate_exactly(values, &effort_);
    } catch (const Refusal& refusal) {
      std::vector<std::string> place;
      for (std::size_t name = 0; name < values.size(); ++name) {
        const std::string value = space_.cell(values[name]).to_string();
        if (!question.uses(name) || value == space_.names[name]) continue;
        place.push_back(concat(space_.names[name], " = ", value));
      }
      throw Objection(parameter,
                      concat(place.empty() ? "" : "for " + listed(place) + ", ", refusal.what()));
    }
  }

  const Space& space_;
  const Questions& questions_;
  Space::Mentioned mentioned_;
  std::size_t effort_ = 0;
  Count count_;
};

}  // namespace

Count count(const Space& space, const Questions& questions) {
  return Counter(space, questions).run();
}

}  // namespace agon::dice
