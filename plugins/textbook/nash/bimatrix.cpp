#include "bimatrix.hpp"

#include <algorithm>
#include <numeric>

namespace agon::textbook {
namespace {

/// Enough for 15 by 15.
constexpr double most_pivoting_work = 80e6;

std::size_t moves_in_play(const Equilibrium& equilibrium) {
  std::size_t count = 0;
  for (const std::vector<Exact>& chances : equilibrium.chances) {
    for (const Exact& chance : chances) count += chance.sign() > 0 ? 1 : 0;
  }
  return count;
}

[[noreturn]] void refuse_matrix_size(const std::string& size) {
  throw Refusal(
      concat("nash solves games up to 15 by 15, 5 by 50 or 3 by 150, and less if payoffs have many "
             "digits; this one is ",
             size,
             ". Drop some moves or round the payoffs; if they have a constant sum, cfr finds one "
             "equilibrium of a far larger game"));
}

}  // namespace

void check_equilibrium_count(std::size_t count) {
  if (count <= most_equilibria) return;
  throw Refusal(concat("nash lists at most ", grouped(most_equilibria),
                       " equilibria, and this game has more; merge moves that pay the same"));
}

Bimatrix::Bimatrix(const NormalForm& form) : form_(form) {
  for (const std::size_t seat : {0, 1}) {
    kept_[seat].resize(form.moves[seat].size());
    std::iota(kept_[seat].begin(), kept_[seat].end(), 0);
  }
  const auto size = [&] { return concat(kept_[0].size(), " by ", kept_[1].size()); };
  if (kept_[0].size() + kept_[1].size() > Polytope::most_inequalities) refuse_matrix_size(size());
  while (drop_dominated_moves(0) || drop_dominated_moves(1)) {
  }
  for (const std::size_t seat : {0, 1}) {
    // The size alone comes first, since making the fractions of a large game whole is slow too.
    if (Polytope::most_work(kept_[seat].size(), kept_[1 - seat].size()) > most_pivoting_work ||
        polytopes_.emplace_back(mixtures_of(seat)).most_work() > most_pivoting_work) {
      refuse_matrix_size(size() + " without its dominated moves");
    }
  }
}

const Exact& Bimatrix::payoff(std::size_t seat, std::size_t own, std::size_t other) const {
  const std::size_t width = form_.moves[1].size();
  return form_.payoff(seat == 0 ? own * width + other : other * width + own, seat);
}

/// A move that another always beats is in no equilibrium, and dropping it adds none.
bool Bimatrix::drop_dominated_moves(std::size_t seat) {
  const std::vector<std::size_t> rivals = kept_[seat];
  const auto is_dominated = [&](std::size_t move) {
    return std::ranges::any_of(rivals, [&](std::size_t rival) {
      return std::ranges::all_of(kept_[1 - seat], [&](std::size_t reply) {
        return payoff(seat, rival, reply) > payoff(seat, move, reply);
      });
    });
  };
  return std::erase_if(kept_[seat], is_dominated) > 0;
}

/// A coordinate for each of the seat's moves and a row for each reply, which is tight where that
/// reply is best. Raising all payoffs alike makes them positive and changes no best response.
Polytope Bimatrix::mixtures_of(std::size_t seat) const {
  const std::size_t other = 1 - seat;
  std::vector<std::vector<Exact>> rows;
  Exact lowest = payoff(other, kept_[other].front(), kept_[seat].front());
  for (const std::size_t reply : kept_[other]) {
    rows.emplace_back();
    for (const std::size_t move : kept_[seat]) {
      lowest = std::min(lowest, rows.back().emplace_back(payoff(other, reply, move)));
    }
  }
  const Exact raise = 1 - lowest.floor();
  for (std::vector<Exact>& row : rows) {
    for (Exact& entry : row) entry += raise;
  }
  return Polytope(rows);
}

std::vector<Equilibrium> Bimatrix::extreme_equilibria(const Lab& lab) const {
  std::array<Vertices, 2> vertices;
  lab.parallel(2, [&](std::int64_t index) {
    const auto seat = static_cast<std::size_t>(index);
    vertices[seat] = polytopes_[seat].vertices([&] { lab.progress(); });
  });
  std::vector<Equilibrium> found = pair_up(vertices[0], vertices[1], lab);
  std::ranges::sort(found, [](const Equilibrium& a, const Equilibrium& b) {
    const auto order = moves_in_play(a) <=> moves_in_play(b);
    return std::is_eq(order) ? a.chances > b.chances : std::is_lt(order);
  });
  return found;
}

std::vector<Equilibrium> Bimatrix::pair_up(const Vertices& rows, const Vertices& columns,
                                           const Lab& lab) const {
  // For each move, numbered as in the rows' polytope: a bit for each vertex of the columns' at
  // which it is tight. So one row vertex is tried against 64 column vertices at a time.
  const std::size_t moves = kept_[0].size() + kept_[1].size();
  const std::size_t words = (columns.size() + 63) / 64;
  std::vector<std::vector<std::uint64_t>> tight_at(moves, std::vector<std::uint64_t>(words));
  for (std::size_t i = 0; i < columns.size(); ++i) {
    for (std::size_t move = 0; move < moves; ++move) {
      if (!columns[i].tight[(move + kept_[1].size()) % moves]) continue;
      tight_at[move][i / 64] |= std::uint64_t{1} << i % 64;
    }
  }
  std::vector<Equilibrium> found;
  std::vector<std::uint64_t> partners;
  for (const Polytope::Vertex& row : rows) {
    partners.assign(words, ~std::uint64_t{0});
    for (std::size_t move = 0; move < moves; ++move) {
      if (row.tight[move]) continue;
      std::ranges::transform(partners, tight_at[move], partners.begin(), std::bit_and());
    }
    for (std::size_t word = 0; word < words; ++word) {
      for (std::uint64_t bits = partners[word]; bits != 0; bits &= bits - 1) {
        found.push_back(equilibrium_at(row, columns[word * 64 + std::countr_zero(bits)]));
        check_equilibrium_count(found.size());
      }
    }
    lab.progress();
  }
  return found;
}

Equilibrium Bimatrix::equilibrium_at(const Polytope::Vertex& row,
                                     const Polytope::Vertex& column) const {
  Equilibrium found;
  for (const std::size_t seat : {0, 1}) {
    const Polytope::Vertex& vertex = seat == 0 ? row : column;
    const Exact total =
        std::accumulate(vertex.proportions.begin(), vertex.proportions.end(), Exact());
    std::vector<Exact>& chances = found.chances.emplace_back(form_.moves[seat].size());
    auto next = vertex.proportions.begin();
    for (std::size_t i = 0; i < kept_[seat].size(); ++i) {
      if (!vertex.tight[i]) chances[kept_[seat][i]] = *next++ / total;
    }
  }
  for (const std::size_t seat : {0, 1}) {
    // Every move that a seat plays pays it the same, so any one gives its payoff.
    const std::size_t played = *std::ranges::find_if(
        kept_[seat], [&](std::size_t move) { return found.chances[seat][move].sign() > 0; });
    Exact& sum = found.payoffs.emplace_back();
    for (const std::size_t reply : kept_[1 - seat]) {
      sum += found.chances[1 - seat][reply] * payoff(seat, played, reply);
    }
  }
  return found;
}

}  // namespace agon::textbook
