#include "bimatrix.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "algebra/polytope.hpp"

namespace agon::textbook {
namespace {

using Vertices = std::vector<Polytope::Vertex>;

/// A coordinate for each of the seat's moves and a row for each response, which is tight where that
/// response is best. Raising all payoffs alike makes them positive and changes no best response.
Polytope mixtures_of(const NormalForm& form, std::size_t seat) {
  const std::size_t other = 1 - seat;
  std::vector<std::vector<Exact>> rows(form.moves[other].size());
  Exact lowest = form.payoff(0, other);
  for (std::size_t response = 0; response < rows.size(); ++response) {
    for (std::size_t move = 0; move < form.moves[seat].size(); ++move) {
      lowest = std::min(lowest, rows[response].emplace_back(form.payoff(other, response, move)));
    }
  }
  const Exact raise = 1 - lowest.floor();
  for (std::vector<Exact>& row : rows) {
    for (Exact& entry : row) entry += raise;
  }
  return Polytope(rows);
}

Profile equilibrium_at(const NormalForm& form, const Polytope::Vertex& row,
                       const Polytope::Vertex& column) {
  Profile found;
  for (const std::size_t seat : {0, 1}) {
    const Polytope::Vertex& vertex = seat == 0 ? row : column;
    Mixture& mixture = found.mixtures.emplace_back();
    auto next = vertex.proportions.begin();
    for (std::size_t move = 0; move < form.moves[seat].size(); ++move) {
      if (!vertex.tight[move]) mixture[move] = *next++;
    }
    normalise(mixture);
  }
  for (const std::size_t seat : {0, 1}) {
    // Every move that a seat plays pays it the same, so any one gives its payoff.
    const std::size_t played = found.mixtures[seat].begin()->first;
    Exact& sum = found.payoffs.emplace_back();
    for (const auto& [response, chance] : found.mixtures[1 - seat]) {
      sum += chance * form.payoff(seat, played, response);
    }
  }
  return found;
}

std::optional<std::vector<Profile>> pair_up(const NormalForm& form, const Vertices& rows,
                                            const Vertices& columns, const Lab& lab) {
  // For each move, numbered as in the rows' polytope: a bit for each vertex of the columns' at
  // which it is tight. So one row vertex is tried against 64 column vertices at a time.
  const std::size_t moves = form.moves[0].size() + form.moves[1].size();
  const std::size_t words = (columns.size() + 63) / 64;
  std::vector<std::vector<std::uint64_t>> tight_at(moves, std::vector<std::uint64_t>(words));
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (std::size_t move = 0; move < moves; ++move) {
      if (!columns[i].tight[(move + form.moves[1].size()) % moves]) continue;
      tight_at[move][i / 64] |= std::uint64_t{1} << i % 64;
    }
  }
  std::vector<Profile> found;
  std::vector<std::uint64_t> partners;
  for (const Polytope::Vertex& row : rows) {
    partners.assign(words, ~std::uint64_t{0});
    for (std::size_t move = 0; move < moves; ++move) {
      if (row.tight[move]) continue;
      std::ranges::transform(partners, tight_at[move], partners.begin(), std::bit_and());
    }
    for (std::size_t word = 0; word < words; ++word) {
      for (std::uint64_t bits = partners[word]; bits != 0; bits &= bits - 1) {
        if (found.size() == most_equilibria) return std::nullopt;
        found.push_back(equilibrium_at(form, row, columns[word * 64 + std::countr_zero(bits)]));
      }
    }
    lab.progress();
  }
  return found;
}

}  // namespace

std::optional<std::vector<Profile>> extreme_equilibria(const NormalForm& form, const Lab& lab) {
  if (form.moves[0].size() + form.moves[1].size() > Polytope::most_inequalities) return {};
  const std::array polytopes{mixtures_of(form, 0), mixtures_of(form, 1)};
  const bool is_sure =
      std::max(polytopes[0].most_work(), polytopes[1].most_work()) <= Polytope::sure_work;
  std::array<std::optional<Vertices>, 2> vertices;
  lab.parallel(2, [&](std::int64_t index) {
    const auto seat = static_cast<std::size_t>(index);
    vertices[seat] = polytopes[seat].vertices(is_sure ? HUGE_VAL : Polytope::hopeful_work,
                                              [&] { lab.progress(); });
  });
  if (!vertices[0] || !vertices[1]) return {};
  return pair_up(form, *vertices[0], *vertices[1], lab);
}

}  // namespace agon::textbook
