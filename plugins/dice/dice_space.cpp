// Dice that a question names are listed face by face. The rest are only counted, by those of
// their sum, lowest and highest face that it mentions.
#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <map>

#include "notation.hpp"
#include "space.hpp"

namespace agon::dice {
namespace {

// Limit (Probability): dice
constexpr int most_dice = 1000;
// Limit (Probability): sides of a die
constexpr int most_sides = 1000;
// Limit (Probability): drawn as `outcomes`: rolls
constexpr int most_rolls_drawn = 400;

/// The ways for `dice` dice with faces 0 to `width` - 1 to make each sum. They are the coefficients
/// of ((1 - x^width) / (1 - x))^dice, whose derivative gives each from three earlier ones.
std::vector<Exact> ways_by_sum(int dice, int width) {
  const int top = dice * (width - 1);
  std::vector<Exact> ways{1};
  const auto at = [&](int sum) { return sum < 0 ? Exact() : ways[sum]; };
  for (int k = 0; k < top; ++k) {
    ways.push_back((at(k) * (k + dice) + at(k - width + 1) * (k - width + 1 - dice * width) +
                    at(k - width) * (top - k + width)) /
                   (k + 1));
  }
  return ways;
}

/// Rolls of some dice that no question tells apart. What none mentions holds a stand-in.
struct Group {
  int sum = 0;
  int min = 0;
  int max = 0;
  Exact ways = 1;
};

struct Summary {
  bool sum = false;
  bool min = false;
  bool max = false;
};

class GroupCounter {
 public:
  GroupCounter(int dice, int sides, Summary wanted) : dice_(dice), sides_(sides), wanted_(wanted) {}

  std::vector<Group> groups() {
    if (dice_ == 0) return {{0, sides_, 1}};
    std::vector<Group> groups;
    for (int low = 1; low <= (wanted_.min ? sides_ : 1); ++low) {
      for (int high = wanted_.max ? low : sides_; high <= sides_; ++high) {
        for (int sum = dice_ * low; sum <= dice_ * (wanted_.sum ? high : low); ++sum) {
          const Exact ways = exactly(low, high, sum);
          if (ways.sign() > 0) groups.push_back({sum, low, high, ways});
        }
      }
    }
    return groups;
  }

 private:
  /// Takes away the rolls that miss an end which is wanted.
  Exact exactly(int low, int high, int sum) {
    Exact ways = within(low, high, sum);
    if (wanted_.min) ways -= within(low + 1, high, sum);
    if (wanted_.max) ways -= within(low, high - 1, sum);
    if (wanted_.min && wanted_.max) ways += within(low + 1, high - 1, sum);
    return ways;
  }

  Exact within(int low, int high, int sum) {
    const int width = high - low + 1;
    if (width < 1) return 0;
    std::vector<Exact>& ways = by_width_[width];
    if (ways.empty()) {
      ways = wanted_.sum ? ways_by_sum(dice_, width) : std::vector{Exact(width).power(dice_)};
    }
    const int index = wanted_.sum ? sum - dice_ * low : 0;
    return index >= 0 && index < std::ssize(ways) ? ways[index] : Exact();
  }

  int dice_;
  int sides_;
  Summary wanted_;
  std::map<int, std::vector<Exact>> by_width_;
};

/// Steps to the next roll, the last die fastest. False after the last roll.
bool advance(std::vector<int>& faces, int sides) {
  for (auto face = faces.rbegin(); face != faces.rend(); ++face) {
    if (++*face <= sides) return true;
    *face = 1;
  }
  return false;
}

class DiceSpace final : public Space {
 public:
  DiceSpace(int dice, int sides) : dice_(dice), sides_(sides) {
    for (int die = 1; die <= dice; ++die) names.push_back(concat("d", die));
    names.insert(names.end(), {"sum", "min", "max"});
    total = Exact(sides).power(dice);
    is_uniform = true;
  }

  void each_case(const Mentioned& mentioned, const Visit& visit) const override {
    const std::vector<int> named = named_dice(mentioned);
    const std::vector<Group> groups =
        GroupCounter(dice_ - static_cast<int>(named.size()), sides_, summary(mentioned)).groups();
    std::vector<Exact> values(names.size());
    std::vector<int> faces(named.size(), 1);
    do {
      Group listed{0, sides_, 1};
      for (std::size_t i = 0; i < named.size(); ++i) {
        values[named[i]] = faces[i];
        listed = {listed.sum + faces[i], std::min(listed.min, faces[i]),
                  std::max(listed.max, faces[i])};
      }
      for (const Group& rest : groups) {
        values[dice_] = listed.sum + rest.sum;
        values[dice_ + 1] = std::min(listed.min, rest.min);
        values[dice_ + 2] = std::max(listed.max, rest.max);
        visit(values, rest.ways);
      }
    } while (advance(faces, sides_));
  }

  double count_cases(const Mentioned& mentioned) const override {
    const auto named = static_cast<int>(named_dice(mentioned).size());
    const int rest = dice_ - named;
    const Summary wanted = summary(mentioned);
    double groups = 0;
    for (int width = wanted.min || wanted.max ? 1 : sides_; width <= sides_; ++width) {
      const double placings = wanted.min && wanted.max ? sides_ - width + 1 : 1;
      groups += placings * (wanted.sum ? rest * (width - 1) + 1 : 1);
    }
    // Counting a group takes several steps, and visiting it one.
    constexpr double steps_to_count = 5;
    return rest == 0 ? std::pow(sides_, named)
                     : (std::pow(sides_, named) + steps_to_count) * groups;
  }

  std::optional<Picture> picture() const override {
    // Limit (Probability): drawn as `outcomes`: sides of a die
    constexpr int most_columns = 20;
    if (total > most_rolls_drawn || sides_ > most_columns) return std::nullopt;
    Picture picture{{.name = "outcomes", .compact = dice_ > 2}};
    std::vector<std::string>& columns = picture.table.columns;
    columns.assign(names.begin(), names.begin() + dice_ - 1);
    for (int face = 1; face <= sides_; ++face) columns.push_back(concat("d", dice_, " = ", face));
    auto& rows = picture.table.rows;
    each_case(Mentioned(names.size(), true), [&](std::span<const Exact> values, const Exact&) {
      std::vector<std::string> faces;
      for (const Exact& face : values.first(dice_)) faces.push_back(face.to_string());
      if (values[dice_ - 1] == 1) rows.emplace_back(values.begin(), values.begin() + dice_ - 1);
      const auto column = static_cast<int>(rows.back().size());
      rows.back().emplace_back(dice_ == 1 ? faces[0] : concat("(", joined(faces), ")"));
      picture.places.push_back({static_cast<int>(rows.size()) - 1,
                                column,
                                column,
                                {values.begin(), values.end()},
                                1 / total});
    });
    return picture;
  }

  std::string introduction() const override {
    const std::string power = dice_ == 1 ? "" : concat("^", dice_, " ", equals(total));
    return concat(counted(dice_, "die", "dice"), " with ", sides_, " sides: |Ω| = ", sides_, power,
                  " outcomes, all equally likely");
  }

 private:
  std::vector<int> named_dice(const Mentioned& mentioned) const {
    std::vector<int> named;
    for (int die = 0; die < dice_; ++die) {
      if (mentioned[die]) named.push_back(die);
    }
    return named;
  }
  Summary summary(const Mentioned& mentioned) const {
    return {mentioned[dice_], mentioned[dice_ + 1], mentioned[dice_ + 2]};
  }

  int dice_;
  int sides_;
};

/// 0 unless it is a number and nothing else but spaces.
int whole_number(std::string_view digits) {
  while (digits.starts_with(' ')) digits.remove_prefix(1);
  while (digits.ends_with(' ')) digits.remove_suffix(1);
  int number = 0;
  const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return read.ptr == digits.data() + digits.size() ? number : 0;
}

}  // namespace

std::unique_ptr<Space> dice_space(std::string_view text) {
  // German writes 2W6.
  const std::size_t letter = text.find_first_of("dDwW");
  const int dice = letter == 0 ? 1 : whole_number(text.substr(0, letter));
  const int sides = letter == std::string_view::npos ? 0 : whole_number(text.substr(letter + 1));
  if (dice < 1 || dice > most_dice || sides < 2 || sides > most_sides) {
    throw Refusal(concat("write dice like 2d6, for two dice with six sides, not \"", text,
                         "\"; there may be 1 to ", grouped(most_dice), " dice with 2 to ",
                         grouped(most_sides), " sides"));
  }
  return std::make_unique<DiceSpace>(dice, sides);
}

}  // namespace agon::dice
