#include "iteration.hpp"

#include <algorithm>
#include <cmath>

#include "common/game_kinds.hpp"
#include "open_game.hpp"

namespace agon::solvers {
namespace {

// Limit (Solvers): where positions come round again: moves gone over until the payoffs settle
constexpr std::int64_t most_revisions = 4'000'000'000;
constexpr std::int64_t work_between_stop_checks = 1 << 20;

// As shares of the payoffs' size.
constexpr double standstill = 4e-16;
constexpr double tie = 1e-12;
constexpr double precision = 1e-9;

/// Adds to `count`, and says whether it is time to look up from the work.
bool passes_a_mark(std::int64_t& count, std::int64_t more) {
  const std::int64_t before = std::exchange(count, count + more);
  return before / work_between_stop_checks != count / work_between_stop_checks;
}

}  // namespace

Iteration::Iteration(const AnyGame& game, const Lab& lab, SolverTask task)
    : game_(game),
      lab_(lab),
      task_(std::move(task)),
      width_(is_duel(game) ? 1 : game.seats()),
      widest_{game.info().lowest_payoff.to_double(), game.info().highest_payoff.to_double()},
      scale_(std::max({1.0, -widest_.low, widest_.high})),
      draw_(game.info().constant_sum.value_or(0).to_double() / 2),
      walk_(game, nobody),
      stated_odds_(game),
      position_(game.start()),
      table_(game.info().key_size) {
  task_.strategies.resize(game.seats());
}

std::unique_ptr<Solver> Iteration::blank() const {
  return std::make_unique<Iteration>(game_, lab_, task_);
}

Worth Iteration::work_out(const Position& position) {
  const Worth start = intern(position);
  std::vector<std::uint32_t> path;
  const auto enter = [&](Worth entry) {
    path.push_back(static_cast<std::uint32_t>(open_.size()));
    open(entry);
  };
  if (table_.note(start) == none) enter(start);
  while (!path.empty()) {
    Open& node = open_[path.back()];
    if (node.next < node.end) {
      const Worth to = edges_[node.next++].to;
      const std::uint32_t note = table_.note(to);
      node.reaches = std::min(node.reaches, note);
      if (note == none) enter(to);
      continue;
    }
    const std::uint32_t place = finished_.emplace_back(path.back());
    path.pop_back();
    if (node.reaches == place) {
      settle(place);
    } else {
      open_[path.back()].reaches = std::min(open_[path.back()].reaches, node.reaches);
    }
  }
  require_value(start);
  return start;
}

Worth Iteration::intern(const Position& position) {
  table_.make_room(1);
  const Worth entry = table_.insert(position.data());
  bounds_.resize(table_.size() * width_, widest_);
  if (task_.visits_all) steps_to_end_.resize(table_.size(), none);
  return entry;
}

void Iteration::open(Worth entry) {
  const auto place = static_cast<std::uint32_t>(open_.size());
  const auto first = static_cast<std::uint32_t>(edges_.size());
  table_.note(entry) = place;
  std::memcpy(position_.data(), table_.key(entry), game_.info().key_size);
  walk_.start(position_);
  Seat chooser = no_seat;
  if (walk_.open().is_over()) {
    const std::span<const Ratio> payoffs = walk_.payoffs();
    for (std::size_t part = 0; part < width_; ++part) {
      bounds_of(entry)[part] = {payoffs[part].to_double(), payoffs[part].to_double()};
    }
    if (task_.visits_all) steps_to_end_[entry] = 0;
  } else {
    chooser = offer_choices();
    add_edges(1);
  }
  open_.push_back({entry, place, first, first, static_cast<std::uint32_t>(edges_.size()), chooser});
}

/// The seat that picks among the walk's choices, or `no_seat` if they have odds.
Seat Iteration::offer_choices() {
  if (walk_.turn().is_chance()) {
    walk_.offer_outcomes();
  } else if (const AnyStrategy& strategy = task_.strategies[walk_.chooser()]) {
    walk_.offer(stated_odds_.read(strategy, walk_.situation()));
  } else {
    require_lone_mover(game_, walk_.turn());
    walk_.offer_moves();
    has_chosen_ = true;
    return walk_.chooser();
  }
  return no_seat;
}

/// It goes one level deeper for each further mover of a joint turn.
void Iteration::add_edges(double chance) {
  const double share = chance / static_cast<double>(walk_.total_weight());
  while (walk_.has_next()) {
    const double part = share * static_cast<double>(walk_.offered()[walk_.next_index()].weight);
    walk_.descend();
    if (walk_.starts_turn()) {
      edges_.push_back({part, intern(walk_.position())});
    } else {
      walk_.open();
      offer_choices();
      add_edges(part);
    }
    walk_.ascend();
    if (passes_a_mark(steps_, 1 + game_.info().state_size / 128)) lab_.progress();
    const std::size_t bytes = table_.bytes_for(table_.size()) + bounds_.size() * sizeof(Bounds) +
                              open_.size() * sizeof(Open) + edges_.size() * sizeof(Edge);
    if (steps_ > most_steps || bytes > most_megabytes << 20) {
      throw TooLarge(
          task_.why_not(game_, concat("is too large to work out: it passes the limit of ",
                                      steps_ > most_steps ? grouped(most_steps) + " steps"
                                                          : concat(most_megabytes, " MB"))));
    }
  }
}

/// The knot is all of `open_` from `root` on.
void Iteration::settle(std::uint32_t root) {
  const auto knot = std::span(finished_).last(open_.size() - root);
  for (double change = scale_; change > standstill * scale_ && open_[root].first < edges_.size();) {
    change = 0;
    for (const std::uint32_t place : knot) {
      const Open& node = open_[place];
      change = std::max(change, width_ == 1 ? revise(node) : revise_for_several(node));
    }
    charge_sweep(root);
  }
  const bool has_convention = has_chosen_ && (!is_duel(game_) || is_free_of_luck(knot));
  for (const std::uint32_t place : knot) {
    const Worth entry = open_[place].entry;
    table_.note(entry) = settled;
    if (has_convention && !is_proven(entry)) apply_convention(entry);
    if (task_.visits_all) require_value(entry);
  }
  if (task_.visits_all) count_steps_to_end(knot);
  finished_.resize(finished_.size() - knot.size());
  edges_.resize(open_[root].first);
  open_.resize(root);
}

/// Whether the knot has no odds in it, and leads out only to sure payoffs.
bool Iteration::is_free_of_luck(std::span<const std::uint32_t> knot) const {
  return std::ranges::all_of(knot, [&](std::uint32_t place) {
    const std::span<const Edge> edges = edges_of(open_[place]);
    return (open_[place].chooser != no_seat || edges.size() <= 1) &&
           std::ranges::all_of(edges, [&](const Edge& edge) {
             return table_.note(edge.to) != settled || is_proven(edge.to);
           });
  });
}

/// A match that never ends is a draw in a duel, and elsewhere pays the lowest payoff.
void Iteration::apply_convention(Worth worth) {
  has_used_convention_ = true;
  for (Bounds& bounds : std::span(bounds_of(worth), width_)) {
    if (is_duel(game_)) bounds.low = std::max(bounds.low, std::min(draw_, bounds.high));
    bounds.high = bounds.low;
  }
}

/// Works a position's bounds out anew from where it leads, and says how far they moved.
double Iteration::revise(const Open& node) {
  Bounds next = node.chooser == no_seat ? Bounds{} : bounds_[edges_[node.first].to];
  for (const auto& [chance, to] : edges_of(node)) {
    const auto [low, high] = bounds_[to];
    if (node.chooser == no_seat) {
      next = {next.low + chance * low, next.high + chance * high};
    } else if (node.chooser == 0) {
      next = {std::max(next.low, low), std::max(next.high, high)};
    } else {
      next = {std::min(next.low, low), std::min(next.high, high)};
    }
  }
  // Bounds only ever tighten, so that rounding cannot keep them moving.
  const Bounds before = bounds_[node.entry];
  bounds_[node.entry] = {std::max(before.low, next.low), std::min(before.high, next.high)};
  return std::max(next.low - before.low, before.high - next.high);
}

double Iteration::revise_for_several(const Open& node) {
  double change = 0;
  for (double Bounds::* side : {&Bounds::low, &Bounds::high}) {
    Edge best{1, edges_[node.first].to};
    std::span<const Edge> taken = edges_of(node);
    if (node.chooser != no_seat) {
      const auto own = [&](Worth worth) { return bounds_of(worth)[node.chooser].*side; };
      for (const Edge& edge : taken) {
        // Rounding must not make a seat waver between moves that differ to the others.
        if (own(edge.to) > own(best.to) + tie * scale_) best.to = edge.to;
      }
      taken = {&best, 1};
    }
    for (std::size_t part = 0; part < width_; ++part) {
      double mean = 0;
      for (const auto& [chance, to] : taken) mean += chance * bounds_of(to)[part].*side;
      const double before = std::exchange(bounds_of(node.entry)[part].*side, mean);
      change = std::max(change, std::abs(mean - before));
    }
  }
  return change;
}

/// A move that keeps a win may still lead round in a circle. So a seat that gains from an end
/// heads for the nearest, and allows for one that puts it off.
void Iteration::count_steps_to_end(std::span<const std::uint32_t> knot) {
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (const std::uint32_t place : knot) {
      const Open& node = open_[place];
      const double lead = (value(node.entry, 0) - draw_) * (node.chooser == 0 ? 1 : -1);
      const bool stalls = node.chooser != no_seat && is_duel(game_) && lead < -tie * scale_;
      std::uint32_t steps = stalls ? 0 : none;
      for (const Edge& edge : edges_of(node)) {
        if (node.chooser != no_seat && !is_equal(node.entry, edge.to)) continue;
        const std::uint32_t after = steps_to_end_[edge.to];
        steps = stalls ? std::max(steps, after) : std::min(steps, after);
      }
      if (steps == none || steps + 1 >= steps_to_end_[node.entry]) continue;
      steps_to_end_[node.entry] = steps + 1;
      has_changed = true;
    }
    charge_sweep(knot.back());
  }
}

void Iteration::charge_sweep(std::uint32_t root) {
  const auto work = static_cast<std::int64_t>((edges_.size() - open_[root].first) * width_);
  if (passes_a_mark(revisions_, work)) lab_.progress();
  if (revisions_ <= most_revisions) return;
  throw TooLarge(task_.why_not(
      game_, concat("has positions that come round again, and their payoffs do not settle within "
                    "the limit of ",
                    grouped(most_revisions), " moves gone over")));
}

bool Iteration::is_proven(Worth worth) const {
  return std::all_of(bounds_of(worth), bounds_of(worth) + width_, [&](const Bounds& bounds) {
    return std::abs(bounds.high - bounds.low) <= precision * scale_;
  });
}

void Iteration::require_value(Worth worth) const {
  if (is_proven(worth)) return;
  const auto [low, high] = *bounds_of(worth);
  throw Refusal(concat("a match of this ", game_.name(), " can go on for ever",
                       has_chosen_ ? " with best play" : " with these strategies",
                       ", which leaves seat 0's payoff anywhere from ", decimal(low, 4), " to ",
                       decimal(high, 4), "; let the rules end a match that has gone on too long"));
}

bool Iteration::is_equal(Worth a, Worth b) const {
  for (std::size_t part = 0; part < width_; ++part) {
    if (std::abs(value(a, part) - value(b, part)) > 2 * tie * scale_) return false;
  }
  return true;
}

bool Iteration::is_best_step(Worth from, Worth to) const {
  return is_equal(from, to) && (!task_.visits_all || steps_to_end_[from] == none ||
                                steps_to_end_[to] < steps_to_end_[from]);
}

Exact Iteration::payoff(Worth worth, Seat seat) const {
  const double units = std::pow(10, std::max(0.0, 12 - std::floor(std::log10(scale_))));
  const Exact rounded(std::llround(value(worth, width_ == 1 ? 0 : seat) * units),
                      std::llround(units));
  return width_ == 1 && seat == 1 ? *game_.info().constant_sum - rounded : rounded;
}

std::string Iteration::caveat() const {
  std::string text = concat("Positions come round again, so payoffs are decimals, good to ",
                            decimal(precision * scale_, 9), ".");
  if (!has_chosen_) return text;
  if (has_used_convention_) {
    text += is_duel(game_) ? " A match that never ends counts as a draw."
                           : " A match that never ends pays the lowest payoff.";
  }
  if (width_ > 1) text += " This is one equilibrium, and there may be others.";
  return text;
}

}  // namespace agon::solvers
