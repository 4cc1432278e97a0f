// Sample spaces whose outcomes have chances of their own.
#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "notation.hpp"
#include "space.hpp"

namespace agon::dice {
namespace {

constexpr std::size_t most_total_bits = 100'000;
// Limit (Probability): a `table`: different words
constexpr std::size_t most_words = 20'000;

/// Drawn as a row for each outcome. Its first `columns` names vary.
class ListedSpace : public Space {
 public:
  double count_cases(const Mentioned&) const override { return outcomes; }

  std::optional<Picture> picture() const override {
    // Limit (Probability): drawn as `outcomes`: listed outcomes
    constexpr int most_rows_drawn = 60;
    if (outcomes > most_rows_drawn) return std::nullopt;
    Picture picture{{.name = "outcomes", .columns = {names.begin(), names.begin() + columns}}};
    picture.table.columns.emplace_back("p");
    each_case({}, [&](std::span<const Exact> values, const Exact& weight) {
      picture.places.push_back({static_cast<int>(picture.table.rows.size()),
                                0,
                                columns,
                                {values.begin(), values.end()},
                                weight / total});
      std::vector<Value>& row = picture.table.rows.emplace_back();
      for (int column = 0; column < columns; ++column) row.push_back(cell(values[column]));
      row.push_back(weight / total);
    });
    return picture;
  }

 protected:
  int outcomes = 0;
  int columns = 1;
};

class BinomialSpace final : public ListedSpace {
 public:
  BinomialSpace(int trials, Ratio chance) : trials_(trials), chance_(chance) {
    if (trials * (Exact(chance.denominator()).bit_size() - 1) > most_total_bits) {
      throw Refusal(
          concat("the exact answer would have more than 30,000 digits; give p with fewer "
                 "digits, or a smaller n"));
    }
    names = {"x"};
    total = Exact(chance.denominator()).power(trials);
    outcomes = trials + 1;
  }

  void each_case(const Mentioned&, const Visit& visit) const override {
    const std::int64_t hits = chance_.numerator();
    const std::int64_t misses = chance_.denominator() - hits;
    Exact weight = Exact(misses).power(trials_);
    for (int x = 0; x <= trials_; ++x) {
      const Exact value = x;
      visit({&value, 1}, x == trials_ && misses == 0 ? total : weight);
      if (misses != 0) weight *= Exact(hits, misses) * Exact(trials_ - x, x + 1);
    }
  }

  std::string introduction() const override {
    return concat("x counts the hits in ", counted(trials_, "trial"), ": P(x = k) = C(", trials_,
                  ", k) · (", chance_, ")^k · (", 1 - chance_, ")^(", trials_, " - k)");
  }

 private:
  int trials_;
  Ratio chance_;
};

/// Yes and yes are one word. Other words may differ in letter case alone, as the genes Aa and aa
/// do.
Value tidy_cell(const Value& cell) {
  if (!cell.is_text()) return cell;
  std::string word = cell.as_text();
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return word == "yes" || word == "no" || word == "true" || word == "false" ? Value(word) : cell;
}

Value tidy_rows(const Value& rows) {
  Value tidy = Value::list();
  for (const Value& row : rows.items()) {
    const bool has_small_p = row.has("p");
    Value cells = Value::map();
    for (std::size_t i = 0; i < row.size(); ++i) {
      cells.append(row.keys()[i] == "P" && !has_small_p ? "p" : row.keys()[i],
                   tidy_cell(row.at(i)));
    }
    tidy.push(std::move(cells));
  }
  return tidy;
}

class TableSpace final : public ListedSpace {
 public:
  TableSpace(const Value& rows, int coding) : rows_(tidy_rows(rows)), coding_(coding) {
    // Limit (Probability): a `table`: columns
    constexpr std::size_t most_columns = 100;
    for (const std::string& key : rows_.at(0).keys()) {
      if (key != "p") names.push_back(key);
    }
    if (names.empty() || names.size() > most_columns) {
      throw Refusal(concat("an outcome needs p and 1 to ", most_columns,
                           " more columns, as in {x: 1, p: 1/6}"));
    }
    columns = static_cast<int>(names.size());
    Exact sum;
    for (const Value& row : rows_.items()) {
      const Ratio chance = chances_.emplace_back(chance_of(row, ++outcomes));
      sum += chance;
      scale_ *= (scale_ * chance).denominator();
      if (scale_.bit_size() > most_total_bits / 10) {
        throw Refusal(
            "the chances have too many different denominators to add up exactly; write them as "
            "decimals, or over one denominator");
      }
      for (const Value& item : row.items()) learn_word(item);
    }
    total = scale_ * sum;
    if (!is_all_but_rounding(sum)) {
      throw Refusal(concat("the chances p add up to ", in_full(sum), ", not to 1",
                           sum < 1 ? "; list every outcome, and write 1/3 rather than 0.33" : ""));
    }
  }

  void each_case(const Mentioned&, const Visit& visit) const override {
    std::vector<Exact> values(columns);
    for (int word = 0; word < std::ssize(words_); ++word) values.push_back(code_of(word));
    for (auto chance = chances_.begin(); const Value& row : rows_.items()) {
      for (int column = 0; column < columns; ++column) {
        const Value& item = row[names[column]];
        values[column] = item.is_text() ? code_of(words_.at(item.as_text())) : item.as_ratio();
      }
      visit(values, scale_ * *chance++);
    }
  }

  std::string introduction() const override {
    return concat("Ω has ", counted(outcomes, "outcome"), ", with the chances listed");
  }

  Value cell(const Exact& value) const override {
    const auto word = word_by_code_.find(value);
    return word != word_by_code_.end() ? Value(word->second) : Value(value);
  }

 private:
  Ratio chance_of(const Value& row, int number) const {
    const bool has_all = std::all_of(names.begin(), names.begin() + columns,
                                     [&](const std::string& key) { return row.has(key); });
    if (!has_all || !row.has("p") || row.size() != static_cast<std::size_t>(columns) + 1) {
      throw Refusal(concat("outcome ", number, " has ", listed(row.keys()), ", but each needs ",
                           joined({names.begin(), names.begin() + columns}), " and p"));
    }
    if (!row["p"].is_exact() || std::abs(row["p"].as_double() - 0.5) > 0.5 + 1e-14) {
      throw Refusal(concat("outcome ", number, " has p: ", row["p"],
                           ", but a chance is a number from 0 to 1, such as 1/6 or 37%"));
    }
    return std::clamp<Ratio>(row["p"].as_ratio(), 0, 1);
  }

  void learn_word(const Value& item) {
    const auto index = static_cast<int>(words_.size());
    if (!item.is_text() || !words_.emplace(item.as_text(), index).second) return;
    if (words_.size() > most_words) {
      throw Refusal(concat("a table may have at most ", grouped(most_words),
                           " different words; give numbers in their place"));
    }
    if (std::count(names.begin(), names.begin() + columns, item.as_text()) > 0) {
      throw Refusal(concat("\"", item,
                           "\" is both a column and a word in a cell, which a question could not "
                           "tell apart; rename one"));
    }
    names.push_back(item.as_text());
    word_by_code_.emplace(code_of(index), item.as_text());
  }

  /// Past all numbers that a cell can hold, and in the opposite order in the other coding.
  Exact code_of(int word) const { return Exact(coding_ == 0 ? 2 : -3).power(65) * (word + 1); }

  Value rows_;
  int coding_;
  std::vector<Ratio> chances_;
  Exact scale_ = 1;
  std::map<std::string, int> words_;
  std::map<Exact, std::string> word_by_code_;
};

}  // namespace

std::unique_ptr<Space> binomial_space(int trials, Ratio chance) {
  return std::make_unique<BinomialSpace>(trials, chance);
}

std::unique_ptr<Space> table_space(const Value& rows, int coding) {
  return std::make_unique<TableSpace>(rows, coding);
}

}  // namespace agon::dice
