#include "normal_form.hpp"

#include <algorithm>
#include <numeric>

#include "reading.hpp"

namespace agon::textbook {

void normalise(Mixture& weights) {
  std::erase_if(weights, [](const auto& entry) { return entry.second.sign() == 0; });
  Exact total;
  for (const auto& [move, weight] : weights) total += weight;
  for (auto& [move, weight] : weights) weight /= total;
}

Mixture in_proportion_to(std::span<const Exact> weights) {
  Mixture mixture;
  for (std::size_t move = 0; move < weights.size(); ++move) mixture[move] = weights[move];
  normalise(mixture);
  return mixture;
}

std::size_t NormalForm::stride(std::size_t seat) const {
  std::size_t distance = 1;
  while (++seat < seats()) distance *= moves[seat].size();
  return distance;
}

NormalForm NormalForm::restricted_to(const MoveSets& kept) const {
  NormalForm part;
  for (std::size_t seat = 0; seat < seats(); ++seat) {
    part.moves.emplace_back();
    for (const std::size_t move : kept[seat]) part.moves.back().push_back(moves[seat][move]);
  }
  const std::vector<std::size_t> sizes = sizes_of(kept);
  std::vector<std::size_t> places(seats());
  do {
    std::size_t cell = 0;
    for (std::size_t seat = 0; seat < seats(); ++seat) {
      cell = cell * moves[seat].size() + kept[seat][places[seat]];
    }
    for (std::size_t seat = 0; seat < seats(); ++seat) part.payoffs.push_back(payoff(cell, seat));
  } while (next_choice(places, sizes));
  return part;
}

bool next_choice(std::vector<std::size_t>& places, const std::vector<std::size_t>& sizes) {
  for (std::size_t i = places.size(); i-- > 0; places[i] = 0) {
    if (++places[i] < sizes[i]) return true;
  }
  return false;
}

NormalForm read_normal_form(const AnyGame& game) {
  Reading reading(game);
  if (!reading.table) reading.refuse_as_too_large();
  return std::move(*reading.table);
}

std::vector<bool> best_response_cells(const NormalForm& form, std::size_t seat) {
  std::vector<bool> is_best(form.cells());
  const std::size_t stride = form.stride(seat);
  for (std::size_t first = 0; first < form.cells(); ++first) {
    if (form.move_in(first, seat) != 0) continue;
    const std::size_t end = first + stride * form.moves[seat].size();
    Exact best = form.payoff(first, seat);
    for (std::size_t cell = first; cell < end; cell += stride) {
      best = std::max(best, form.payoff(cell, seat));
    }
    for (std::size_t cell = first; cell < end; cell += stride) {
      is_best[cell] = form.payoff(cell, seat) == best;
    }
  }
  return is_best;
}

std::vector<std::size_t> pure_equilibria(const NormalForm& form) {
  std::vector<std::size_t> cells(form.cells());
  std::iota(cells.begin(), cells.end(), 0);
  for (std::size_t seat = 0; seat < form.seats(); ++seat) {
    const std::vector<bool> is_best = best_response_cells(form, seat);
    std::erase_if(cells, [&](std::size_t cell) { return !is_best[cell]; });
  }
  return cells;
}

}  // namespace agon::textbook
