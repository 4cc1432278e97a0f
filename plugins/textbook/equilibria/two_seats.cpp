#include "two_seats.hpp"

#include <algorithm>

#include "algebra/complementarity.hpp"
#include "algebra/linear_program.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): `nash`: unknowns of Lemke's method, about one for each move at each set
constexpr std::size_t most_unknowns = 2100;
constexpr double most_lemke_work = 2e10;

/// Koller, Megiddo and von Stengel's conditions on an equilibrium. The unknowns are a weight for
/// each sequence of a seat's own choices, of which the first two are the empty ones, and then each
/// information set's least cost, as the difference of two.
class SequenceConditions {
 public:
  SequenceConditions(std::size_t sequences, std::size_t sets)
      : next_(sequences),
        rows_(unknowns(sequences, sets), std::vector<Exact>(unknowns(sequences, sets) + 1)) {
    for (const std::size_t empty : {0, 1}) add_set(ExtensiveForm::none, empty, 1);
  }

  static std::size_t unknowns(std::size_t sequences, std::size_t sets) {
    return sequences + 2 * (sets + 2);
  }

  /// Its sequences' weights add up to that of the one before, or to 1.
  void add_set(std::size_t before, std::size_t first, std::size_t count) {
    for (const int sign : {1, -1}) {
      const auto link = [&](std::size_t sequence, int factor) {
        rows_[sequence][next_] = factor;
        rows_[next_][sequence] = -factor;
      };
      for (std::size_t i = 0; i < count; ++i) link(first + i, sign);
      if (before == ExtensiveForm::none) {
        rows_[next_].back() = -sign;
      } else {
        link(before, -sign);
      }
      ++next_;
    }
  }

  /// No payoff may be positive.
  void add_payoff(std::size_t own, std::size_t other, const Exact& payoff) {
    rows_[own][other] += payoff;
  }

  std::optional<std::vector<Exact>> solve(double effort, const Lab& lab) && {
    return complementary_point(std::move(rows_), effort * most_lemke_work, lab);
  }

 private:
  std::size_t next_;
  Grid<Exact> rows_;
};

}  // namespace

bool has_constant_sum(const NormalForm& form) {
  const Exact sum = form.payoff(0, 0) + form.payoff(0, 1);
  for (std::size_t cell = 1; cell < form.cells(); ++cell) {
    if (form.payoff(cell, 0) + form.payoff(cell, 1) != sum) return false;
  }
  return true;
}

std::vector<Mixture> minimax(const NormalForm& form, bool& is_unique, const Lab& lab) {
  const std::size_t width = form.moves[1].size();
  const Exact raise = 1 - std::ranges::min(form.payoffs).floor();
  LinearProgram program{std::vector<Exact>(width, 1)};
  for (std::size_t row = 0; row < form.moves[0].size(); ++row) {
    std::vector<Exact> payoffs;
    for (std::size_t j = 0; j < width; ++j) payoffs.push_back(form.payoff(0, row, j) + raise);
    program.at_most(payoffs, 1);
  }
  Optimum best = maximise(std::move(program), lab).value();
  make_whole(best.prices);
  make_whole(best.point);
  std::vector mixtures{in_proportion_to(best.prices), in_proportion_to(best.point)};

  // A pair of vertices is the only solution if neither is degenerate.
  is_unique = mixtures[0].size() == mixtures[1].size();
  for (const std::size_t seat : {0, 1}) {
    const std::vector<Exact>& weights = seat == 0 ? best.point : best.prices;
    std::vector<Exact> worth(form.moves[seat].size());
    for (std::size_t move = 0; move < worth.size(); ++move) {
      for (const auto& [response, chance] : mixtures[1 - seat]) {
        worth[move] += weights[response] * form.payoff(seat, move, response);
      }
    }
    is_unique &= std::ranges::count(worth, std::ranges::max(worth)) == std::ssize(mixtures[seat]);
  }
  return mixtures;
}

std::optional<std::vector<Mixture>> one_equilibrium(const NormalForm& form, double effort,
                                                    const Lab& lab) {
  const std::vector<std::size_t> sizes = sizes_of(form.moves);
  const std::array<std::size_t, 2> first{2, 2 + sizes[0]};
  if (SequenceConditions::unknowns(first[1] + sizes[1], 2) > most_unknowns) return std::nullopt;
  SequenceConditions conditions(first[1] + sizes[1], 2);
  for (const std::size_t seat : {0, 1}) {
    conditions.add_set(seat, first[seat], sizes[seat]);
    Exact highest = form.payoff(0, seat);
    for (std::size_t i = 0; i < form.cells(); ++i)
      highest = std::max(highest, form.payoff(i, seat));
    for (std::size_t move = 0; move < sizes[seat]; ++move) {
      for (std::size_t response = 0; response < sizes[1 - seat]; ++response) {
        conditions.add_payoff(first[seat] + move, first[1 - seat] + response,
                              form.payoff(seat, move, response) - highest);
      }
    }
  }
  auto weights = std::move(conditions).solve(effort, lab);
  if (!weights) return std::nullopt;
  make_whole(*weights);
  return std::vector{in_proportion_to(std::span(*weights).subspan(first[0], sizes[0])),
                     in_proportion_to(std::span(*weights).subspan(first[1], sizes[1]))};
}

std::optional<Behaviour> one_equilibrium(const ExtensiveForm& tree, const Lab& lab) {
  std::array<std::size_t, 2> seats{tree.sets.front().seat, tree.sets.front().seat};
  std::vector<std::size_t> first{2};
  for (const ExtensiveForm::InformationSet& set : tree.sets) {
    first.push_back(first.back() + set.moves.size());
    if (seats[1] == seats[0]) seats[1] = set.seat;
    if (set.seat != seats[0] && set.seat != seats[1]) return std::nullopt;
  }
  if (SequenceConditions::unknowns(first.back(), tree.sets.size()) > most_unknowns) return {};
  SequenceConditions conditions(first.back(), tree.sets.size());
  const auto side_of = [&](std::size_t set) -> std::size_t {
    return tree.sets[set].seat == seats[0] ? 0 : 1;
  };
  for (std::size_t set = 0; set < tree.sets.size(); ++set) {
    const auto [earlier, move] = tree.sets[set].after;
    conditions.add_set(earlier == ExtensiveForm::none ? side_of(set) : first[earlier] + move,
                       first[set], tree.sets[set].moves.size());
  }

  Exact highest = tree.nodes.back().payoffs.front();
  for (const ExtensiveForm::Node& node : tree.nodes) {
    for (const Exact& payoff : node.payoffs) highest = std::max(highest, payoff);
  }
  std::vector<std::array<std::size_t, 2>> sequences(tree.nodes.size(), {0, 1});
  std::vector<Exact> chances(tree.nodes.size(), 1);
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const ExtensiveForm::Node& node = tree.nodes[index];
    for (std::size_t move = 0; move < node.children.size(); ++move) {
      const std::size_t child = node.children[move];
      chances[child] = chances[index] * tree.nodes[child].chance;
      sequences[child] = sequences[index];
      if (node.set != ExtensiveForm::none)
        sequences[child][side_of(node.set)] = first[node.set] + move;
    }
    for (std::size_t side = 0; side < 2 && node.children.empty(); ++side) {
      conditions.add_payoff(sequences[index][side], sequences[index][1 - side],
                            chances[index] * (node.payoffs[seats[side]] - highest));
    }
  }

  const auto weights = std::move(conditions).solve(1, lab);
  if (!weights) return std::nullopt;
  Behaviour behaviour;
  for (std::size_t set = 0; set < tree.sets.size(); ++set) {
    behaviour.push_back(
        in_proportion_to(std::span(*weights).subspan(first[set], tree.sets[set].moves.size())));
  }
  return behaviour;
}

}  // namespace agon::textbook
