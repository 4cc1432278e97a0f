#include "apps/serve/classroom/results.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <numeric>

#include "apps/serve/classroom/theory.hpp"
#include "report/svg/chart.hpp"

namespace agon::serve {
namespace {

constexpr std::size_t most_bars = 21;
/// Where each stands for several numbers, and so has a longer name.
constexpr std::size_t most_wide_bars = 11;
constexpr std::size_t most_named_moves = 12;

struct Mean {
  double sum = 0;
  int count = 0;

  void add(std::optional<double> number) {
    sum += number.value_or(0);
    count += number ? 1 : 0;
  }
  Value value() const { return count == 0 ? Value() : Value(sum / count); }
};

std::optional<double> number_or_nothing(const Value& value) {
  return value.is_number() ? std::optional(value.as_double()) : std::nullopt;
}

/// One number that each showing may have, and that theory may predict.
struct Quantity {
  using Reading = std::function<std::optional<double>(const Showing&)>;

  std::string name;
  Reading of_class;
  Reading of_theory;
  bool is_percent = false;
  bool is_of_table = false;  ///< Each table counts once, however many people it has.
};

/// The seats whose first decisions are counted together.
struct Role {
  std::string name;  ///< Empty if it is all seats.
  Seats seats;
  std::vector<std::string> choices;

  bool has_decided(const Showing& one) const { return one.is_own && contains(seats, one.seat); }
  bool is_numeric() const {
    const auto stem = [](const std::string& move) { return move.substr(0, move.rfind(' ') + 1); };
    return choices.size() > 2 && std::ranges::all_of(choices, [&](const std::string& move) {
             return closing_number(move) && stem(move) == stem(choices[0]);
           });
  }
  std::string titled(const std::string& words) const {
    return name.empty() ? in_words(words) : name + ": " + words;
  }
};

std::vector<Role> roles_in(const Room& room) {
  const Terms& terms = room.terms();
  const Value& classic = terms.setup.classic;
  const bool seats_differ = classic.is_null() ? terms.seats <= 3 : classic.has("roles");
  if (room.choices().empty()) return {};
  if (!seats_differ) return {{"", everyone, room.choices()[0]}};
  std::vector<Role> roles;
  for (Seat seat = 0; seat < terms.seats; ++seat) {
    roles.push_back({terms.setup.seat_name(seat), only(seat), room.choices()[seat]});
  }
  return roles;
}

class Results {
 public:
  Results(const Room& room, int round, const Value& theory, double chart_width)
      : terms_(room.terms()),
        rounds_(std::span(room.showings()).first(round)),
        theory_(theory),
        prediction_(terms_, theory),
        theory_name_(theory.has("label") ? theory["label"].as_text() : "theory"),
        chart_width_(chart_width) {
    const std::vector<Role> roles = roles_in(room);
    for (const Role& role : roles) add_decisions(role);
    const bool has_decisions = !quantities_.empty();
    add_measures(has_decisions);
    for (const Role& role : roles) add_payoff(role);
    if (!has_decisions && !quantities_.empty() && !quantities_[0].is_of_table) {
      chart_payoffs_by_seat();
    }
    if (!quantities_.empty() && (round > 1 || charts_.size() == 0)) chart_rounds(quantities_[0]);
  }

  Value document() const {
    Value figures = Value::list();
    for (const Quantity& quantity : quantities_) {
      Value by_round = Value::list();
      for (const auto& round : rounds_) {
        const auto [of_class, of_theory] = means(quantity, round);
        by_round.push(Value::list({of_class.value(), of_theory.value()}));
      }
      figures.push(Value::map(
          {{"name", quantity.name}, {"is_percent", quantity.is_percent}, {"by_round", by_round}}));
    }
    const auto is_persons = [](const Showing& one) { return one.person != Sitter::bot; };
    return Value::map({{"figures", figures},
                       {"seated", std::ranges::count_if(rounds_.back(), is_persons)},
                       {"counted", std::ranges::count_if(rounds_.back(), &Showing::is_all_own)},
                       {"charts", charts_},
                       {"theory_name", theory_name_},
                       {"says", theory_["says"]}});
  }

 private:
  static std::pair<Mean, Mean> means(const Quantity& quantity, std::span<const Showing> showings) {
    std::pair<Mean, Mean> found;
    std::set<int> tables;
    for (const Showing& showing : showings) {
      const auto number = showing.person == Sitter::bot ? std::nullopt : quantity.of_class(showing);
      if (!number || (quantity.is_of_table && !tables.insert(showing.table).second)) continue;
      found.first.add(number);
      found.second.add(quantity.of_theory(showing));
    }
    return found;
  }

  std::string word_for(const char* key, const char* fallback) const {
    const Value& word = terms_.setup.classic[key];
    return word.is_text() ? word.as_text() : fallback;
  }

  /// The mean of numbers, or else how often the first of the moves is chosen.
  Quantity first_move(const Role& role) const {
    const bool is_numeric = role.is_numeric();
    const auto worth = [=](const std::string& move) {
      return is_numeric ? closing_number(move).value_or(0) : 100.0 * (move == role.choices[0]);
    };
    const auto of_theory = [=, this](const Showing& one) -> std::optional<double> {
      if (const auto number = prediction_.number(one)) return number;
      const std::vector<double> shares = prediction_.shares(one, role.choices);
      double mean = 0;
      for (std::size_t i = 0; i < shares.size(); ++i) mean += shares[i] * worth(role.choices[i]);
      return shares.empty() ? std::nullopt : std::optional(mean);
    };
    return {role.titled(is_numeric ? "mean " + word_for("decides", "first move") : role.choices[0]),
            [=](const Showing& one) {
              return role.has_decided(one) ? std::optional(worth(one.first_move)) : std::nullopt;
            },
            of_theory, !is_numeric};
  }

  void add_decisions(const Role& role) {
    std::map<std::string, std::vector<Showing>> by_knowledge;
    for (const auto& round : rounds_) {
      for (const Showing& one : round) {
        if (role.has_decided(one)) by_knowledge[one.knew].push_back(one);
      }
    }
    const bool is_numeric = role.is_numeric();
    if (by_knowledge.empty() || role.choices.empty()) return;
    const bool knows_a_number = std::ranges::all_of(by_knowledge, [&](const auto& one) {
      // After several events, only a classic can tell that the last number is all that matters.
      const bool is_all =
          terms_.setup.classic.has("given") || one.first.find(';') == std::string::npos;
      return is_all && closing_number(one.first).has_value();
    });
    const bool knows_nothing = by_knowledge.size() == 1 && !knows_a_number && !terms_.has_secrets;
    const bool is_brief =
        std::ranges::all_of(by_knowledge, [](const auto& one) { return one.first.size() <= 40; });
    if (knows_nothing || by_knowledge.rbegin()->first.empty()) {
      if (is_numeric || role.choices.size() <= most_named_moves) chart_shares(role);
      if (is_numeric || role.choices.size() <= 4) quantities_.push_back(first_move(role));
    } else if ((is_numeric || role.choices.size() == 2) &&
               (knows_a_number || (is_brief && by_knowledge.size() <= most_named_moves))) {
      chart_by_knowledge(quantities_.emplace_back(first_move(role)), by_knowledge, knows_a_number);
    }
  }

  void add_measures(bool has_decisions) {
    if (rounds_.back().empty()) return;
    for (const std::string& name : terms_.measures.keys()) {
      const bool is_of_table = terms_.measures[name]["is_of_table"].as_bool();
      const bool is_share = terms_.measures[name]["is_share"].as_bool();
      // With one decision, a seat's measure says the same again.
      const auto moves = [](const Showing& one) { return one.own_moves + one.bot_moves; };
      if (has_decisions && !is_of_table && moves(std::ranges::max(rounds_.back(), {}, moves)) <= 1)
        continue;
      const bool is_mean = !is_share && (!is_of_table || std::ssize(rounds_.back()) > terms_.seats);
      const auto scaled = [=](const Value& value) -> std::optional<double> {
        if (!value.is_number()) return std::nullopt;
        return value.as_double() * (is_share ? 100 : 1);
      };
      quantities_.push_back(
          {in_words(is_mean ? "mean " + name : name),
           [=](const Showing& one) {
             return one.is_all_own() ? scaled(one.measures[name]) : std::nullopt;
           },
           [=, this](const Showing&) { return scaled(theory_["measures"][name]); }, is_share,
           is_of_table});
    }
  }

  Quantity payoff(const Role& role) const {
    return {role.titled("mean payoff"),
            [=](const Showing& one) {
              return one.is_all_own() && contains(role.seats, one.seat) ? std::optional(one.payoff)
                                                                        : std::nullopt;
            },
            [this](const Showing& one) {
              const Value& payoffs = theory_["payoffs"];
              return payoffs.size() > 0 ? number_or_nothing(payoffs.at(one.seat)) : std::nullopt;
            }};
  }
  void add_payoff(const Role& role) { quantities_.push_back(payoff(role)); }

  /// Its columns are x, the class and theory. The last is left out if it is empty.
  void draw(Chart chart, const std::vector<std::vector<Value>>& rows) {
    const bool has_theory =
        std::ranges::any_of(rows, [](const auto& row) { return !row[2].is_null(); });
    Findings findings;
    findings.table({.name = "data", .columns = {"x", "class", theory_name_}, .rows = rows});
    chart.table = "data";
    chart.x = "x";
    chart.y = {"class"};
    // A bar of height 0 would not show.
    if (has_theory && chart.kind == Chart::Kind::bars) chart.dots = {theory_name_};
    if (has_theory && chart.kind == Chart::Kind::line) chart.reference = theory_name_;
    const std::string id = concat("chart", charts_.size());
    charts_.push(
        Value::map({{"title", chart.title},
                    {"svg", report::chart_svg(chart, findings, chart_width_, id).source()}}));
  }

  void chart_shares(const Role& role) {
    const std::vector<std::string>& choices = role.choices;
    const std::size_t most = choices.size() <= most_bars ? most_bars : most_wide_bars;
    const std::size_t width = (choices.size() + most - 1) / most;
    std::vector<std::pair<Mean, Mean>> bars((choices.size() + width - 1) / width);
    for (const Showing& one : rounds_.back()) {
      if (!role.has_decided(one)) continue;
      const auto chosen = std::ranges::find(choices, one.first_move) - choices.begin();
      const std::vector<double> shares = prediction_.shares(one, choices);
      for (std::size_t bar = 0; bar < bars.size(); ++bar) {
        bars[bar].first.add(chosen / width == bar ? 100 : 0);
        if (shares.empty()) continue;
        const auto part = std::span(shares).subspan(bar * width);
        bars[bar].second.add(
            100 * std::reduce(part.begin(), part.begin() + std::min(width, part.size())));
      }
    }
    const bool is_numeric = role.is_numeric();
    // One number at 100% would dwarf the class's bars, and it stands beside their mean already.
    const bool has_one_answer =
        is_numeric && std::ranges::any_of(bars, [](const auto& bar) {
          return bar.second.count > 0 && bar.second.value().as_double() > 99.9;
        });
    const auto number_at = [&](std::size_t at) {
      const std::string& move = choices[std::min(at, choices.size() - 1)];
      return move.substr(move.rfind(' ') + 1);
    };
    std::vector<std::vector<Value>> rows;
    for (std::size_t bar = 0; bar < bars.size(); ++bar) {
      const std::string first = number_at(bar * width);
      const std::string last = number_at((bar + 1) * width - 1);
      const Value name = !is_numeric     ? Value(choices[bar])
                         : width == 1    ? Value(closing_number(first))
                         : first == last ? Value(first)
                                         : Value(concat(first, "–", last));
      rows.push_back(
          {name, bars[bar].first.value(), has_one_answer ? Value() : bars[bar].second.value()});
    }
    const std::string what = is_numeric ? word_for("decides", "first move") : "first move";
    draw({.kind = Chart::Kind::bars,
          .title = role.titled(concat(what, " in round ", rounds_.size())),
          .x_label = what,
          .y_label = "% of the class"},
         rows);
  }

  void chart_by_knowledge(const Quantity& quantity,
                          const std::map<std::string, std::vector<Showing>>& by_knowledge,
                          bool is_number) {
    std::vector<std::vector<Value>> rows;
    for (const auto& [knew, showings] : by_knowledge) {
      const auto [of_class, of_theory] = means(quantity, showings);
      rows.push_back({is_number ? Value(closing_number(knew)) : Value(knew), of_class.value(),
                      of_theory.value()});
    }
    if (is_number) std::ranges::sort(rows, {}, [](const auto& row) { return row[0].as_double(); });
    const std::string given = word_for("given", "what was known");
    draw({.kind = is_number && rows.size() > 1 ? Chart::Kind::line : Chart::Kind::bars,
          .title = concat(quantity.name, " by ", given, rounds_.size() > 1 ? ", all rounds" : ""),
          .x_label = given,
          .y_label = quantity.is_percent ? "% of decisions" : word_for("decides", "first move")},
         rows);
  }

  void chart_payoffs_by_seat() {
    std::vector<Showing> all;
    for (const auto& round : rounds_) all.insert(all.end(), round.begin(), round.end());
    std::vector<std::vector<Value>> rows;
    for (Seat seat = 0; seat < terms_.seats; ++seat) {
      const auto [of_class, of_theory] = means(payoff({"", only(seat), {}}), all);
      rows.push_back({terms_.setup.seat_name(seat), of_class.value(), of_theory.value()});
    }
    draw({.kind = Chart::Kind::bars,
          .title = "Mean payoff by seat",
          .x_label = "seat",
          .y_label = "payoff"},
         rows);
  }

  void chart_rounds(const Quantity& quantity) {
    std::vector<std::vector<Value>> rows;
    for (const auto& round : rounds_) {
      const auto [of_class, of_theory] = means(quantity, round);
      rows.push_back({rows.size() + 1, of_class.value(), of_theory.value()});
    }
    draw({.kind = rows.size() > 1 ? Chart::Kind::line : Chart::Kind::bars,
          .title = quantity.name + ", round by round",
          .x_label = "round",
          .y_label = quantity.is_percent ? "%" : "mean"},
         rows);
  }

  const Terms& terms_;
  std::span<const std::vector<Showing>> rounds_;
  const Value& theory_;
  Prediction prediction_;
  std::string theory_name_;
  double chart_width_;
  std::vector<Quantity> quantities_;
  Value charts_ = Value::list();
};

}  // namespace

Value results_of(const Room& room, int round, const Value& theory, double chart_width) {
  return Results(room, round, theory, chart_width).document();
}

}  // namespace agon::serve
