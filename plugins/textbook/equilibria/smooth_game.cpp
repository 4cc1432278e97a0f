#include "smooth_game.hpp"

#include <algorithm>
#include <cmath>

namespace agon::textbook {

SmoothGame::SmoothGame(const Roles& roles, Scaling scaling)
    : roles_(roles), worth_(count_moves(roles)), slopes_(worth_.size(), worth_) {
  // Taking each column's least payoff off changes no comparison, and keeps more digits.
  std::vector<double> units;
  for (const Role& role : roles) {
    blocks_.push_back({role.first, role.first + role.moves.size()});
    std::vector<double>& payoffs = payoffs_.emplace_back();
    for (const Role::Column& column : role.columns) {
      const Exact least = std::ranges::min(column.payoffs);
      for (const Exact& payoff : column.payoffs) payoffs.push_back((payoff - least).to_double());
    }
    units.push_back(std::ranges::max(payoffs));
  }
  if (std::ranges::max(units) > 0) unit_ = std::ranges::max(units);
  for (std::size_t i = 0; i < roles.size(); ++i) {
    const double unit = scaling == Scaling::each_role && units[i] > 0 ? units[i] : unit_;
    auto payoff = payoffs_[i].begin();
    for (const Role::Column& column : roles[i].columns) {
      const double factor = column.orders.to_double() / unit;
      for (std::size_t move = 0; move < column.payoffs.size(); ++move) *payoff++ *= factor;
    }
  }
}

void SmoothGame::evaluate(std::span<const double> chances) {
  std::ranges::fill(worth_, 0);
  for (std::vector<double>& row : slopes_) std::ranges::fill(row, 0);
  std::array<double, max_seats> later{};
  for (std::size_t i = 0; i < roles_.size(); ++i) {
    const Role& role = roles_[i];
    std::span<const double> payoffs = payoffs_[i];
    const auto add = [&](std::vector<double>& sums, double weight) {
      constexpr double too_rare = 1e-60;
      if (std::abs(weight) < too_rare) return;
      work += static_cast<double>(role.moves.size());
      for (std::size_t j = 0; j < role.moves.size(); ++j)
        sums[role.first + j] += weight * payoffs[j];
    };
    for (const Role::Column& column : role.columns) {
      double product = 1;
      for (std::size_t j = column.others.size(); j-- > 0;) {
        later[j] = product;
        product *= chances[column.others[j]];
      }
      add(worth_, product);
      double earlier = 1;
      for (std::size_t j = 0; j < column.others.size(); ++j) {
        add(slopes_[column.others[j]], earlier * later[j]);
        earlier *= chances[column.others[j]];
      }
      payoffs = payoffs.subspan(role.moves.size());
      work += static_cast<double>(4 * column.others.size());
    }
  }
}

}  // namespace agon::textbook
