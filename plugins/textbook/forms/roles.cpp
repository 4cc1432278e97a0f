#include "roles.hpp"

#include <algorithm>

#include "algebra/tableau.hpp"

namespace agon::textbook {
namespace {

/// Steps to the next sorted list of numbers below `limit`. False once all have been seen.
template <class Number>
bool next_sorted(std::vector<Number>& numbers, std::size_t limit) {
  const auto last = std::ranges::lower_bound(numbers, limit - 1);
  if (last == numbers.begin()) return false;
  const Number raised = *(last - 1) + 1;
  std::fill(last - 1, numbers.end(), raised);
  return true;
}

}  // namespace

std::size_t count_moves(const Roles& roles) {
  return roles.back().first + roles.back().moves.size();
}

Roles roles_of(const NormalForm& form) {
  Roles roles;
  for (const std::vector<std::string>& moves : form.moves) {
    roles.push_back({moves, roles.empty() ? 0 : count_moves(roles)});
  }
  const std::vector<std::size_t> sizes = sizes_of(form.moves);
  std::vector<std::size_t> places(form.seats());
  for (std::size_t cell = 0; cell < form.cells(); ++cell, next_choice(places, sizes)) {
    for (std::size_t seat = 0; seat < form.seats(); ++seat) {
      if (places[seat] != 0) continue;
      Role::Column& column = roles[seat].columns.emplace_back();
      for (std::size_t other = 0; other < form.seats(); ++other) {
        if (other != seat) column.others.push_back(roles[other].first + places[other]);
      }
      const std::size_t stride = form.stride(seat);
      for (std::size_t move = 0; move < sizes[seat]; ++move) {
        column.payoffs.push_back(form.payoff(cell + move * stride, seat));
      }
    }
  }
  return roles;
}

bool fits_one_role(std::size_t seats, std::size_t moves) {
  const auto count = static_cast<std::int64_t>(seats);
  return (binomial(count + static_cast<std::int64_t>(moves) - 1, count) * count).to_double() <=
         most_table_payoffs;
}

Exact count_orders(std::span<const std::uint32_t> moves) {
  Exact orders = 1;
  std::int64_t run = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    run = i > 0 && moves[i] == moves[i - 1] ? run + 1 : 1;
    orders *= Exact(static_cast<std::int64_t>(i) + 1, run);
  }
  return orders;
}

Role shared_role(OneShot& game) {
  Role role{game.moves().front()};
  const std::size_t moves = role.moves.size();
  std::vector<std::uint32_t> others(game.seats() - 1);
  do {
    role.columns.push_back({others, count_orders(others), std::vector<Exact>(moves)});
  } while (next_sorted(others, moves));

  std::vector<std::size_t> places(game.seats());
  do {
    const std::vector<Exact>& payoffs = game.payoffs(places);
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
      if (seat > 0 && places[seat] == places[seat - 1]) continue;
      others.assign(places.begin(), places.end());
      others.erase(others.begin() + static_cast<std::ptrdiff_t>(seat));
      std::ranges::lower_bound(role.columns, others, {}, &Role::Column::others)
          ->payoffs[places[seat]] = payoffs[seat];
    }
  } while (next_sorted(places, moves));
  return role;
}

bool Profile::is_pure() const {
  return std::ranges::all_of(mixtures, [](const Mixture& one) { return one.size() == 1; });
}

Profile assess(const Roles& roles, std::vector<Mixture> mixtures) {
  // Whole weights, since adding long fractions is slow.
  std::vector<Exact> weights(count_moves(roles));
  for (std::size_t i = 0; i < roles.size(); ++i) {
    for (const auto& [move, chance] : mixtures[i]) weights[roles[i].first + move] = chance;
    make_whole(std::span(weights).subspan(roles[i].first, roles[i].moves.size()));
  }
  Profile profile{std::move(mixtures)};
  for (const Role& role : roles) {
    std::vector<Exact> worth(role.moves.size());
    Exact total;
    for (const Role::Column& column : role.columns) {
      Exact weight = column.orders;
      for (const std::uint32_t other : column.others) weight *= weights[other];
      if (weight.sign() == 0) continue;
      total += weight;
      for (std::size_t i = 0; i < worth.size(); ++i) worth[i] += weight * column.payoffs[i];
    }
    Exact earned;
    Exact own_total;
    for (std::size_t i = 0; i < worth.size(); ++i) {
      earned += weights[role.first + i] * worth[i];
      own_total += weights[role.first + i];
    }
    earned /= own_total;
    profile.payoffs.push_back(earned / total);
    profile.regret = std::max(profile.regret, (std::ranges::max(worth) - earned) / total);
  }
  return profile;
}

}  // namespace agon::textbook
