#include "subgames.hpp"

#include <algorithm>

#include "equilibria/equilibria.hpp"
#include "equilibria/two_seats.hpp"
#include "forms/plans.hpp"
#include "responses.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): subgame perfection: ways for a subgame's inner ones to go that are tried
constexpr std::size_t most_continuations = 1000;

/// A subgame begins where no information set reaches from below a node to outside.
std::vector<bool> subgame_starts(const ExtensiveForm& tree) {
  struct Reach {
    std::size_t lowest;
    std::size_t highest;
    std::size_t last;  ///< Of the nodes below.
  };
  std::vector<Reach> reaches;
  for (std::size_t node = 0; node < tree.nodes.size(); ++node)
    reaches.push_back({node, node, node});
  for (const ExtensiveForm::InformationSet& set : tree.sets) {
    for (const std::size_t node : set.nodes) reaches[node] = {set.nodes[0], set.nodes.back(), node};
  }
  std::vector<bool> starts(tree.nodes.size(), true);
  for (std::size_t node = tree.nodes.size(); node-- > 1;) {
    const Reach& own = reaches[node];
    starts[node] = own.lowest == node && own.highest <= own.last && own.last > node;
    Reach& above = reaches[tree.nodes[node].parent];
    above = {std::min(above.lowest, own.lowest), std::max(above.highest, own.highest),
             std::max(above.last, own.last)};
  }
  return starts;
}

Subgames::Found solve_piece(const ExtensiveForm& tree, const Lab& lab) {
  if (tree.sets.empty()) return {{Behaviour()}};
  constexpr double quick_table_payoffs = 20'000;
  if (!has_table_within(tree, quick_table_payoffs)) {
    std::optional<Behaviour> one = resting_point(tree, lab);
    if (!one) one = one_equilibrium(tree, lab);
    if (one) return {{filled_in(tree, std::move(*one))}, false};
    if (!has_table_within(tree, most_table_payoffs)) return {{}, false};
  }
  const std::vector<std::vector<Plan>> plans = all_plans(tree);
  const Equilibria all = find_equilibria(table_of_plans(tree, plans), lab);
  Subgames::Found found{{}, all.is_complete};
  for (const Profile& profile : all.listed) {
    found.equilibria.push_back(filled_in(tree, behaviour_of(tree, plans, profile.mixtures)));
  }
  return found;
}

}  // namespace

Subgames::Subgames(const ExtensiveForm& tree, const Lab& lab) : tree_(tree), lab_(lab) {
  constexpr std::size_t none = ExtensiveForm::none;
  const std::vector<bool> starts = subgame_starts(tree);
  std::vector<std::pair<std::size_t, std::size_t>> homes(tree.nodes.size());  // Piece and node.
  std::vector<std::size_t> set_places(tree.sets.size(), none);
  for (std::size_t index = 0; index < tree.nodes.size(); ++index) {
    const ExtensiveForm::Node& node = tree.nodes[index];
    if (index > 0) {
      const auto [outer, parent] = homes[node.parent];
      std::vector<ExtensiveForm::Node>& nodes = pieces_[outer].tree.nodes;
      homes[index] = {outer, nodes.size()};
      nodes[parent].children.push_back(nodes.size());
      nodes.push_back({.parent = parent, .chance = node.chance, .payoffs = node.payoffs});
      if (starts[index]) pieces_[outer].inner.emplace_back(homes[index].second, pieces_.size());
    }
    if (starts[index]) {
      homes[index] = {pieces_.size(), 0};
      pieces_.push_back({{.seats = tree.seats, .nodes = {{.payoffs = node.payoffs}}}});
    }
    if (node.set == none) continue;
    Piece& piece = pieces_[homes[index].first];
    if (set_places[node.set] == none) {
      const ExtensiveForm::InformationSet& set = tree.sets[node.set];
      const bool follows_own = set.after.set != none &&
                               homes[tree.sets[set.after.set].nodes[0]].first == homes[index].first;
      set_places[node.set] = piece.sets.size();
      piece.sets.push_back(node.set);
      piece.tree.sets.push_back(
          {.seat = set.seat,
           .after = {follows_own ? set_places[set.after.set] : none, set.after.move},
           .moves = set.moves});
    }
    piece.tree.nodes[homes[index].second].set = set_places[node.set];
  }
}

bool Subgames::has_proper_ones() const { return pieces_.front().sets.size() < tree_.sets.size(); }

const Subgames::Found& Subgames::equilibria_of(Piece& piece) {
  std::vector<Exact> key;
  for (const auto& [end, inner] : piece.inner) {
    std::ranges::copy(piece.tree.nodes[end].payoffs, std::back_inserter(key));
  }
  const auto known = piece.solved.find(key);
  if (known != piece.solved.end()) return known->second;
  return piece.solved[key] = solve_piece(piece.tree, lab_);
}

/// A seat's plan says all that matters in a piece, or else nothing. The corners of what the silent
/// seats can then do are their parts in the piece's extreme equilibria.
Subgames::Found Subgames::agreeing_with(Piece& piece, const Behaviour& given,
                                        const Exact& tolerance) {
  Seats deciding = nobody;
  Seats planned = nobody;
  for (const std::size_t set : piece.sets) {
    const Seats seat = only(static_cast<Seat>(tree_.sets[set].seat));
    deciding |= seat;
    if (!given[set].empty()) planned |= seat;
  }
  Found found = planned == deciding ? Found{{Behaviour(piece.sets.size())}} : equilibria_of(piece);
  for (Behaviour& one : found.equilibria) {
    for (std::size_t i = 0; i < one.size(); ++i) {
      const std::size_t set = piece.sets[i];
      if (contains(planned, static_cast<Seat>(tree_.sets[set].seat))) one[i] = given[set];
    }
  }
  std::erase_if(found.equilibria,
                [&](const Behaviour& one) { return regret_of(piece.tree, one) > tolerance; });
  for (Behaviour& one : found.equilibria) one = filled_in(piece.tree, std::move(one));
  return found;
}

Subgames::Found Subgames::search(const Behaviour* given, const Exact& tolerance, std::size_t most) {
  Found found;
  Outcomes outcomes(pieces_.size());
  for (std::size_t index = pieces_.size(); index-- > 0;) {
    Piece& piece = pieces_[index];
    std::vector<Outcome>& own = outcomes[index];
    std::vector<std::size_t> sizes;
    for (const auto& [end, inner] : piece.inner) sizes.push_back(outcomes[inner].size());
    std::vector<std::size_t> places(sizes.size());
    const std::size_t wanted = given != nullptr && index > 0 ? most_continuations : most;
    bool has_more = true;
    for (std::size_t tries = 0; has_more && tries < most_continuations && own.size() < wanted;
         ++tries) {
      lab_.progress();
      for (std::size_t i = 0; i < places.size(); ++i) {
        const auto [end, inner] = piece.inner[i];
        piece.tree.nodes[end].payoffs = outcomes[inner][places[i]].payoffs;
      }
      Found here =
          given != nullptr ? agreeing_with(piece, *given, tolerance) : equilibria_of(piece);
      found.is_all &= here.is_all;
      for (Behaviour& one : here.equilibria) {
        std::vector<Exact> payoffs = payoffs_of(piece.tree, one);
        // Only the payoffs of a completion matter to the pieces round it.
        if (given != nullptr && std::ranges::count(own, payoffs, &Outcome::payoffs) > 0) continue;
        found.is_all &= own.size() < wanted;
        if (own.size() < wanted) own.push_back({std::move(one), places, std::move(payoffs)});
      }
      has_more = next_choice(places, sizes);
    }
    found.is_all &= !has_more;
    if (own.empty()) return found;
  }
  for (std::size_t i = 0; i < outcomes.front().size(); ++i) {
    found.equilibria.push_back(assemble(outcomes, i));
  }
  return found;
}

Behaviour Subgames::assemble(const Outcomes& outcomes, std::size_t first) const {
  Behaviour whole(tree_.sets.size());
  std::vector<std::size_t> chosen(pieces_.size(), first);
  for (std::size_t index = 0; index < pieces_.size(); ++index) {
    const Piece& piece = pieces_[index];
    const Outcome& outcome = outcomes[index][chosen[index]];
    for (std::size_t i = 0; i < piece.sets.size(); ++i) whole[piece.sets[i]] = outcome.behaviour[i];
    for (std::size_t i = 0; i < piece.inner.size(); ++i) {
      chosen[piece.inner[i].second] = outcome.inner[i];
    }
  }
  return whole;
}

Subgames::Found Subgames::perfect_equilibria(std::size_t most) { return search(nullptr, 0, most); }

Subgames::Found Subgames::completion_of(const Behaviour& equilibrium, const Exact& tolerance) {
  return search(&equilibrium, tolerance, 1);
}

std::optional<Behaviour> perfect_equilibrium(const ExtensiveForm& tree, const Lab& lab) {
  Subgames::Found found = Subgames(tree, lab).perfect_equilibria(1);
  if (found.equilibria.empty()) return std::nullopt;
  return std::move(found.equilibria.front());
}

}  // namespace agon::textbook
