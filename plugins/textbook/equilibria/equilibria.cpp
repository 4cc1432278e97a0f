#include "equilibria.hpp"

#include <algorithm>
#include <set>

#include "bimatrix.hpp"
#include "dominance/elimination.hpp"
#include "mixed_search.hpp"
#include "two_seats.hpp"

namespace agon::textbook {
namespace {

void sort_profiles(std::vector<Profile>& profiles) {
  const auto moves_in_play = [](const Profile& profile) {
    std::size_t count = 0;
    for (const Mixture& mixture : profile.mixtures) count += mixture.size();
    return count;
  };
  const auto favours_earlier_moves = [](const Mixture& a, const Mixture& b) {
    return std::ranges::lexicographical_compare(a, b, [](const auto& x, const auto& y) {
      return x.first != y.first ? x.first < y.first : x.second > y.second;
    });
  };
  std::ranges::sort(profiles, [&](const Profile& a, const Profile& b) {
    if (moves_in_play(a) != moves_in_play(b)) return moves_in_play(a) < moves_in_play(b);
    return std::ranges::lexicographical_compare(a.mixtures, b.mixtures, favours_earlier_moves);
  });
}

template <class Places>
Profile pure_profile(const Places& places, std::span<const Exact> payoffs) {
  Profile profile{{}, {payoffs.begin(), payoffs.end()}};
  for (const std::size_t place : places) profile.mixtures.push_back({{place, 1}});
  return profile;
}

Equilibria only_pure(const NormalForm& form) {
  std::vector<std::size_t> cells = pure_equilibria(form);
  Equilibria found{.listed = {}, .pure = cells.size()};
  cells.resize(std::min(cells.size(), most_equilibria));
  std::vector<std::size_t> places(form.seats());
  for (const std::size_t cell : cells) {
    for (std::size_t seat = 0; seat < form.seats(); ++seat) places[seat] = form.move_in(cell, seat);
    found.listed.push_back(pure_profile(places, {&form.payoff(cell, 0), form.seats()}));
  }
  return found;
}

/// The seats that have a choice, with the payoffs of the others left out.
NormalForm among_choosers(const NormalForm& form) {
  NormalForm part;
  const auto has_choice = [](const auto& moves) { return moves.size() > 1; };
  std::ranges::copy_if(form.moves, std::back_inserter(part.moves), has_choice);
  for (std::size_t i = 0; i < form.payoffs.size(); ++i) {
    if (has_choice(form.moves[i % form.seats()])) part.payoffs.push_back(form.payoffs[i]);
  }
  return part;
}

/// Every seat has a choice. `is_complete` is set if these and the pure ones are all.
std::vector<Profile> mixed_equilibria(const NormalForm& form, const Exact& pure, bool& is_complete,
                                      const Lab& lab) {
  if (form.seats() > 2) return search_mixed_equilibria(roles_of(form), pure == 0, lab);
  if (std::optional<std::vector<Profile>> all = extreme_equilibria(form, lab)) {
    is_complete = true;
    return std::move(*all);
  }
  if (has_constant_sum(form)) return {assess(roles_of(form), minimax(form, is_complete, lab))};
  constexpr double effort_beside_pure_ones = 0.05;
  auto one = one_equilibrium(form, pure == 0 ? 1 : effort_beside_pure_ones, lab);
  if (!one) return {};
  return {assess(roles_of(form), std::move(*one))};
}

/// The first best response of a seat, if that pays more than its move does.
std::optional<std::size_t> better_response(OneShot& game, std::vector<std::size_t> places,
                                           std::size_t seat, double& work_left) {
  std::optional<std::size_t> best;
  Exact most = game.payoffs(places)[seat];
  for (places[seat] = 0; places[seat] < game.moves()[seat].size(); ++places[seat]) {
    work_left -= static_cast<double>(places.size());
    const Exact& payoff = game.payoffs(places)[seat];
    if (payoff <= most) continue;
    most = payoff;
    best = places[seat];
  }
  return best;
}

/// Lets each seat response in turn, until none wants to or `responses` are made.
bool comes_to_rest(OneShot& game, std::vector<std::size_t>& places, std::size_t responses,
                   double& work_left) {
  const bool is_symmetric = game.is_symmetric();
  std::set<std::size_t> content;  // Seats, or in a symmetric game their moves.
  for (std::size_t seat = 0, calm = 0; calm < places.size(); seat = (seat + 1) % places.size()) {
    ++calm;
    if (!content.insert(is_symmetric ? places[seat] : seat).second) continue;
    if (work_left < 0) return false;
    const std::optional<std::size_t> response = better_response(game, places, seat, work_left);
    if (!response) continue;
    if (responses-- == 0) return false;
    places[seat] = *response;
    content.clear();
    calm = 1;
  }
  if (is_symmetric) std::ranges::sort(places);
  return true;
}

[[noreturn]] void refuse_for_finding_none() {
  throw Refusal(
      "this game has no pure equilibrium, and too many moves for finding a mixed one; give it "
      "fewer, such as 100 for each of three seats, or use cfr to come near one");
}

}  // namespace

Equilibria find_equilibria(const NormalForm& form, const Lab& lab) {
  Equilibria found = only_pure(form);
  const auto choosers = [](const auto& moves) {
    return std::ranges::count_if(moves, [](const auto& own) { return own.size() > 1; });
  };
  found.is_complete = found.pure == found.listed.size();
  if (choosers(form.moves) < 2) return found;
  // A move that another always beats is in no equilibrium, and dropping it adds none.
  const Roles roles = roles_of(form);
  const MoveSets kept = eliminate(roles, Domination::by_one_move, lab).survivors;
  if (choosers(kept) < 2) return found;

  found.is_complete = false;
  const NormalForm core = among_choosers(form.restricted_to(kept));
  for (Profile& one : mixed_equilibria(core, found.pure, found.is_complete, lab)) {
    if (one.is_pure()) continue;
    std::vector<Mixture> mixtures(form.seats());
    auto next = one.mixtures.begin();
    for (std::size_t seat = 0; seat < form.seats(); ++seat) {
      for (const auto& [move, chance] : kept[seat].size() > 1 ? *next++ : Mixture{{0, 1}}) {
        mixtures[seat][kept[seat][move]] = chance;
      }
    }
    one.mixtures = std::move(mixtures);
    const bool is_assessed = core.seats() == form.seats() && one.regret == 0;
    found.listed.push_back(is_assessed ? std::move(one) : assess(roles, one.mixtures));
  }
  if (found.listed.empty()) refuse_for_finding_none();
  sort_profiles(found.listed);
  return found;
}

Equilibria find_equilibria(const Role& role, const Lab& lab) {
  Equilibria found;
  std::vector<Exact> most;
  for (const Role::Column& column : role.columns) most.push_back(std::ranges::max(column.payoffs));
  for (const Role::Column& column : role.columns) {
    for (std::uint32_t last = column.others.back(); last < role.moves.size(); ++last) {
      std::vector<std::uint32_t> moves = column.others;
      moves.push_back(last);
      std::vector<Exact> payoffs;
      for (std::size_t seat = 0; seat < moves.size() && payoffs.size() == seat; ++seat) {
        std::vector<std::uint32_t> others = moves;
        others.erase(others.begin() + static_cast<std::ptrdiff_t>(seat));
        const auto faced =
            std::ranges::lower_bound(role.columns, others, {}, &Role::Column::others);
        const Exact& payoff = faced->payoffs[moves[seat]];
        if (payoff == most[faced - role.columns.begin()]) payoffs.push_back(payoff);
      }
      if (payoffs.size() < moves.size()) continue;
      found.pure += count_orders(moves);
      if (found.listed.size() < most_equilibria)
        found.listed.push_back(pure_profile(moves, payoffs));
    }
  }
  const std::size_t seats = role.columns.front().others.size() + 1;
  for (const Profile& one : search_mixed_equilibria({role}, found.pure == 0, lab)) {
    found.listed.push_back({std::vector(seats, one.mixtures.front()),
                            std::vector(seats, one.payoffs.front()), one.regret});
  }
  if (found.listed.empty()) refuse_for_finding_none();
  return found;
}

Equilibria find_equilibria(OneShot& game, const Lab& lab) {
  // Limit (Textbook): `nash` on a game past a table's size: payoffs that each search asks
  constexpr double most_asked_payoffs = 6e6;
  constexpr int random_starts = 20;
  const std::vector<std::size_t> sizes = sizes_of(game.moves());
  std::set<std::vector<std::size_t>> rests;
  double work_left = most_asked_payoffs;
  for (std::size_t move = 0; move < std::ranges::min(sizes); ++move) {
    std::vector places(game.seats(), move);
    if (comes_to_rest(game, places, 0, work_left)) rests.insert(places);
    lab.progress();
  }
  work_left = most_asked_payoffs / (rests.empty() ? 1 : 4);
  Rng rng(1);
  for (int start = 0; start < random_starts; ++start) {
    std::vector<std::size_t> places;
    for (const std::size_t size : sizes) places.push_back(rng.below(size));
    if (comes_to_rest(game, places, 30 * game.seats(), work_left)) rests.insert(places);
    lab.progress();
  }
  Equilibria found{.listed = {}, .pure = rests.size(), .has_every_pure = false};
  for (const auto& places : rests)
    found.listed.push_back(pure_profile(places, game.payoffs(places)));
  return found;
}

}  // namespace agon::textbook
