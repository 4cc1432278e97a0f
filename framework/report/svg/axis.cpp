#include "report/svg/axis.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "report/numbers.hpp"

namespace agon::report {
namespace {

constexpr double rounding_slack = 1e-9;
constexpr double least_with_exponent = 1e7;

std::string category_key(const Value& value) {
  return value.is_number() ? Value(value.as_double()).to_string() : value.to_string();
}

std::string category_name(const Value& value) {
  const bool is_short = value.is_exact() && value.to_string().size() <= 9;
  return value.is_number() && !is_short ? rounded(value.as_double()) : value.to_string();
}

/// 1, 2 or 5 times a power of ten, and at least `least`.
double round_step(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least * (1 - rounding_slack)) return factor * power;
  }
  return 10 * power;
}

std::string tick_text(double value, double step, double largest) {
  if (value == 0) return "0";
  if (step < 0.9e-4 || largest >= least_with_exponent) {
    std::array<char, 32> digits{};
    const auto format = std::chars_format::scientific;
    const double size = std::floor(std::log10(std::abs(value)) + rounding_slack);
    const int places = static_cast<int>(size - std::floor(std::log10(step) + rounding_slack));
    return {
        digits.data(),
        std::to_chars(digits.begin(), digits.end(), value, format, std::clamp(places, 0, 15)).ptr};
  }
  if (step >= 1) return grouped(std::llround(value));
  return decimal(value, static_cast<int>(std::ceil(-std::log10(step) - rounding_slack)));
}

std::vector<Tick> linear_ticks(double low, double high, double step) {
  std::vector<Tick> ticks;
  const auto last = std::llround(std::floor(high / step + rounding_slack));
  for (auto i = std::llround(std::ceil(low / step - rounding_slack)); i <= last; ++i) {
    const double value = static_cast<double>(i) * step;
    ticks.push_back({value, tick_text(value, step, std::max(-low, high))});
  }
  return ticks;
}

/// `low`, `high` and `gap` are in powers of ten.
std::vector<Tick> log_ticks(double low, double high, double gap) {
  const int stride = static_cast<int>(round_step(std::max(gap, 1.0)));
  const bool has_exponents = low < -4.3 || high >= std::log10(least_with_exponent);
  std::vector<Tick> ticks;
  for (int power = static_cast<int>(std::floor(low)); power <= high + rounding_slack; ++power) {
    const double unit = std::pow(10, power);
    for (const double factor : {1, 2, 5}) {
      const double place = power + std::log10(factor);
      const bool is_inside = place >= low - rounding_slack && place <= high + rounding_slack;
      if (!is_inside || power % stride != 0 || (factor != 1 && gap > std::log10(2))) continue;
      ticks.push_back(
          {factor * unit, tick_text(factor * unit, unit, has_exponents ? least_with_exponent : 0)});
    }
  }
  if (ticks.size() >= 2) return ticks;
  // Too short a range for powers: ticks are closest at its top, so the step is chosen there.
  const double top = std::pow(10, high);
  return linear_ticks(std::pow(10, low), top, round_step(top - std::pow(10, high - gap)));
}

}  // namespace

double number_in(const Value& cell) {
  if (cell.kind() == Value::Kind::boolean) return cell.as_bool() ? 1 : 0;
  return cell.is_number() ? cell.as_double() : no_number;
}

void Extent::include(double number) {
  if (!(std::abs(number) < 1e300)) return;
  low = std::min(low, number);
  high = std::max(high, number);
  is_whole = is_whole && number == std::floor(number);
}

double Extent::share(double number) const {
  return high > low ? std::clamp((number - low) / (high - low), 0.0, 1.0) : 0.5;
}

Categories::Categories(const std::vector<std::vector<Value>>& rows, int column) {
  std::vector<const Value*> distinct;
  for (const std::vector<Value>& row : rows) {
    const Value& cell = row.at(column);
    if (cell.is_null() || (cell.is_number() && !(std::abs(cell.as_double()) < 1e300))) continue;
    if (indexes_.emplace(category_key(cell), 0).second) distinct.push_back(&cell);
  }
  const bool is_numeric = std::ranges::all_of(distinct, &Value::is_number);
  if (is_numeric) std::ranges::sort(distinct, {}, &Value::as_double);
  for (const Value* value : distinct) {
    indexes_[category_key(*value)] = size();
    names_.push_back(category_name(*value));
    if (is_numeric) numbers_.push_back(value->as_double());
  }
}

int Categories::index_of(const Value& value) const {
  const auto found = value.is_null() ? indexes_.end() : indexes_.find(category_key(value));
  return found == indexes_.end() ? -1 : found->second;
}

bool Categories::thin_to(int most) {
  const int stride = (size() + most - 1) / most;
  if (stride <= 1) return false;
  for (auto& [key, index] : indexes_) index = index % stride == 0 ? index / stride : -1;
  const auto thin = [&](auto& items) {
    for (std::size_t i = 1; i * stride < items.size(); ++i) items[i] = items[i * stride];
    items.resize((items.size() + stride - 1) / stride);
  };
  thin(names_);
  thin(numbers_);
  return true;
}

Axis Axis::numeric(Extent extent, bool is_log, Ends ends) {
  Axis axis;
  if (extent.empty()) return axis;
  axis.is_log_ = is_log && extent.low > 0;
  axis.is_whole_ = extent.is_whole;
  double& low = axis.low_ = axis.is_log_ ? std::log10(extent.low) : extent.low;
  double& high = axis.high_ = axis.is_log_ ? std::log10(extent.high) : extent.high;
  const double size = std::max(-low, high);
  if (high - low <= rounding_slack * size + 1e-290) {
    const double room = axis.is_log_ || size < 1e-280 ? 1 : size / 4;
    low -= low == 0 && !axis.is_log_ ? 0 : room;
    high += room;
  }
  if (ends == Ends::tight) return axis;
  const double step = axis.is_log_ && high - low > 1 ? 1 : round_step((high - low) / 8);
  low = step * std::floor(low / step + rounding_slack);
  high = step * std::ceil(high / step - rounding_slack);
  return axis;
}

Axis Axis::banded(const Categories& categories) {
  Axis axis;
  axis.names_ = categories.names();
  axis.numbers_ = categories.numbers();
  axis.low_ = -0.5;
  axis.high_ = std::max(categories.size(), 1) - 0.5;
  return axis;
}

void Axis::place(double from, double to) {
  from_ = from;
  to_ = to;
}

double Axis::at(double value) const {
  if (is_log_) value = value > 0 ? std::log10(value) : low_;
  return std::lerp(from_, to_, std::clamp((value - low_) / (high_ - low_), 0.0, 1.0));
}

double Axis::band_width() const { return std::abs(to_ - from_) / (high_ - low_); }

std::vector<Tick> Axis::ticks(double gap) const {
  if (!names_.empty()) return band_ticks(gap);
  const double least = (high_ - low_) * gap / std::abs(to_ - from_);
  if (is_log_) return log_ticks(low_, high_, least);
  return linear_ticks(low_, high_, round_step(is_whole_ ? std::max(least, 1.0) : least));
}

std::vector<Tick> Axis::band_ticks(double gap) const {
  const double least = std::max(1.0, gap / band_width());
  const auto stride =
      static_cast<std::size_t>(has_words() ? std::ceil(least - rounding_slack) : round_step(least));
  // Start where the labels come out round: 5, 10, 15 rather than 1, 6, 11.
  std::size_t first = 0;
  for (std::size_t i = 0; i < stride && stride < numbers_.size(); ++i) {
    const double steps = numbers_[i] / (numbers_[stride] - numbers_[0]);
    if (std::abs(steps - std::round(steps)) < 1e-6) first = i;
  }
  std::vector<Tick> ticks;
  for (std::size_t i = first; i < names_.size(); i += stride) {
    ticks.push_back({static_cast<double>(i), names_[i]});
  }
  return ticks;
}

}  // namespace agon::report
