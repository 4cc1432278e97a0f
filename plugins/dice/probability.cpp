#include "probability.hpp"

#include "answers.hpp"
#include "continuous.hpp"

namespace agon::dice {
namespace {

using Answer = std::function<void(Findings&)>;

/// The sample spaces that the user gave, by parameter.
Value read_spaces(Params& params) {
  const Shape number = Shape::number();
  const Shape chance = Shape::number(Range<Ratio>{0, 1});
  Value spaces = Value::map();
  const auto read = [&](const char* name, const Shape& shape, const char* help) {
    Value given = params.value(name, shape, {}, help);
    if (!given.is_null()) spaces.set(name, std::move(given));
  };
  read("dice", Shape::text(), "Fair dice such as 2d6, with the names d1, d2, …, sum, min and max");
  read("binomial", Shape::record({{"n", Shape::integer({0, 10'000})}, {"p", chance}}),
       "The number x of hits in n trials, each with chance p");
  read("table", Shape::list(Shape::map(Shape::either({number, Shape::text()})), {1, 10'000}),
       "Outcomes such as {x: 1, p: 1/6}; every column but p is a name, holding numbers or words");
  read("intervals",
       Shape::list(Shape::record({{"from", number}, {"to", number}, {"p", chance}}), {1, 1000}),
       "Classes of a continuous quantity, which need not cover it");
  read("normal", Shape::record({{"mean", number}, {"sd", number}}),
       "A normally distributed quantity");
  return spaces;
}

Value read_questions(Params& params) {
  const Shape end =
      Shape::either({Shape::number(), Shape::choice({"-inf", "inf", "-.inf", ".inf"})});
  Value asked = Value::map();
  asked.set("variable",
            params.value("variable", Shape::text(), {}, "A random variable, such as d1 - 2"));
  asked.set("event",
            params.value("event", Shape::text(), {}, "A condition, such as sum == 7 and d1 > 3"));
  asked.set("given", params.value("given", Shape::text(), {}, "A condition that is known to hold"));
  asked.set("between",
            params.value("between", Shape::list(end, {2, 2}), {},
                         "A range of a continuous quantity; -inf and inf are open ends"));
  return asked;
}

std::optional<Expression> parse(const Value& asked, const char* parameter, const Space& space) {
  if (asked[parameter].is_null()) return std::nullopt;
  try {
    Expression question(asked[parameter].as_text(), space.names);
    if (question.is_condition() || std::string_view(parameter) == "variable") return question;
    throw Refusal(concat("\"", question.text(),
                         "\" is a number, not a condition; compare it, as in ", question.text(),
                         " == 4"));
  } catch (const Refusal& refusal) {
    throw Objection(parameter, refusal.what());
  }
}

std::shared_ptr<const Space> make_space(const std::string& kind, const Value& given) {
  if (kind == "dice") return dice_space(given.as_text());
  if (kind == "table") return table_space(given);
  return binomial_space(given["n"].as_int(), given["p"].as_ratio());
}

Answer discrete_answer(const std::string& kind, const Value& given, const Value& asked) {
  const std::shared_ptr<const Space> space = make_space(kind, given);
  if (!asked["between"].is_null()) {
    throw Objection("between", concat("between is for intervals and normal; with ", kind,
                                      ", write event: 2 <= ", space->names[0], " <= 4"));
  }
  const Questions questions{parse(asked, "variable", *space), parse(asked, "event", *space),
                            parse(asked, "given", *space)};
  if (!questions.variable && !questions.event) {
    throw Refusal(concat("there is no question; add one such as variable: ", space->names[0],
                         " or event: ", space->names[0], " == 1"));
  }
  Count counted = count(*space, questions);
  if (kind == "table" && counted != count(*table_space(given, 1), questions)) {
    throw Refusal("a question calculates with words, which can only be compared by ==, != and in");
  }
  return [space, questions, counted = std::move(counted)](Findings& findings) {
    std::vector<std::string> sentences;
    if (questions.variable)
      sentences.push_back(answer_variable(*space, questions, counted, findings));
    if (questions.event) sentences.push_back(answer_event(*space, questions, counted, findings));
    findings.conclude(joined(sentences, " "));
  };
}

Answer continuous_answer(const std::string& kind, const Value& given, const Value& asked) {
  for (const char* parameter : {"variable", "event", "given"}) {
    if (asked[parameter].is_null()) continue;
    throw Objection(parameter, "of a continuous quantity, ask only between: [a, b]");
  }
  if (asked["between"].is_null()) throw Refusal("there is no question; add between: [a, b]");
  const Between between = Between::read(asked["between"]);
  if (kind == "intervals") {
    return [classes = Intervals(given, between)](Findings& findings) { classes.answer(findings); };
  }
  if (given["sd"].as_ratio() <= 0) throw Refusal("the standard deviation sd must be above 0");
  return [given, between](Findings& findings) {
    answer_normal(given["mean"].as_ratio(), given["sd"].as_ratio(), between, findings);
  };
}

std::vector<std::string> paths_for(const std::string& kind, const Value& asked) {
  if (kind == "normal") return {"probability", "density.*.x|inside|outside"};
  if (kind == "intervals") return {"probability|at_least|at_most", "classes.*.from|to|p"};
  std::vector<std::string> paths;
  if (!asked["variable"].is_null()) {
    paths = {"expectation|variance|standard_deviation|fair",
             "distribution.*.value|probability|cumulative"};
  }
  if (asked["event"].is_null()) return paths;
  paths.insert(paths.end(), {"probability", "outcomes.*"});
  if (!asked["given"].is_null()) paths.emplace_back("prior|evidence|likelihood");
  return paths;
}

}  // namespace

Probability::Probability(Params& params) {
  const Value spaces = read_spaces(params);
  const Value asked = read_questions(params);
  if (!params.ok()) return;
  if (spaces.size() == 0) {
    params.reject("dice",
                  "give a sample space: dice (such as 2d6), binomial, table, intervals or normal");
    return;
  }
  const std::string& kind = spaces.keys().back();
  try {
    if (spaces.size() > 1) throw Refusal("give one sample space, not " + listed(spaces.keys()));
    const bool is_continuous = kind == "intervals" || kind == "normal";
    answer_ = (is_continuous ? continuous_answer : discrete_answer)(kind, spaces[kind], asked);
    paths_ = paths_for(kind, asked);
  } catch (const Objection& objection) {
    params.reject(objection.parameter, objection.what());
  } catch (const Refusal& refusal) {
    params.reject(kind, refusal.what());
  }
}

}  // namespace agon::dice
