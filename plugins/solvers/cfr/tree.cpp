#include "tree.hpp"

#include <agon/exact.hpp>
#include <algorithm>

#include "exact/walk.hpp"

namespace agon::solvers::cfr {
namespace {

constexpr std::int64_t most_histories = 20'000'000;
constexpr std::size_t most_sets = 2'000'000;
constexpr std::size_t most_exact_leaves = 500'000;

[[noreturn]] void refuse_size(const AnyGame& game, const std::string& limit) {
  const bool is_open = !game.info().hidden_information && !game.info().has_joint_turns;
  throw Refusal(concat("the tree of this ", game.name(), " is too large: it passes the limit of ",
                       limit, "; ",
                       is_open ? "use solve or optimal, which share repeated positions"
                               : "try smaller parameters, or use mcts to play and a tournament "
                                 "to measure strategies"));
}

std::string history_limit() { return grouped(most_histories) + " histories"; }

class Compiler {
 public:
  Compiler(const AnyGame& game, const Lab& lab, const TreeOptions& options)
      : game_(game), lab_(lab), options_(options), walk_(game, everyone) {
    if (options.exact_weights) tree_.exact_weights.emplace();
  }

  Tree run() && {
    walk_.start(game_.start());
    path_.emplace_back();
    enter();
    while (walk_.has_next() || walk_.depth() > 0) {
      if (walk_.has_next()) {
        descend();
        enter();
      } else {
        walk_.ascend();
        path_.pop_back();
      }
    }
    return std::move(tree_);
  }

 private:
  struct Step {
    std::array<std::uint32_t, 2> sequences{};
    std::array<LogIndex::Node, 2> logs{0, 1};    ///< As of each seat's last decision,
    std::array<std::uint32_t, 2> log_lengths{};  ///< and their lengths then.
    double reach = 1;
    Ratio exact_reach = 1;
    std::int64_t total_weight = 0;     ///< Of chance's outcomes here.
    std::uint32_t first_sequence = 0;  ///< Of a seat's moves here.
  };

  void descend() {
    Step next = path_.back();
    if (walk_.chooser() == no_seat) {
      const std::int64_t weight = walk_.offered()[walk_.next_index()].weight;
      next.reach *= static_cast<double>(weight) / static_cast<double>(next.total_weight);
      if (tree_.exact_weights) {
        next.exact_reach = exact_product(next.exact_reach, Ratio(weight, next.total_weight));
      }
    } else {
      next.sequences[walk_.chooser()] = next.first_sequence + walk_.next_index();
    }
    path_.push_back(next);
    walk_.descend();
  }

  void enter() {
    if (++tree_.histories % exact::steps_between_checks == 0) check_limits();
    if (walk_.is_endless()) {
      throw Refusal(concat("this ", game_.name(), " seems cyclic: a match passes its limit of ",
                           grouped(game_.info().most_turns), " turns; use mcts or simulate"));
    }
    Step& step = path_.back();
    const Turn& turn = walk_.open();
    if (turn.is_over()) {
      add_leaf(step);
    } else if (turn.is_chance()) {
      walk_.offer_outcomes();
      step.total_weight = walk_.total_weight();
    } else {
      step.first_sequence = set_of(walk_.situation(), step).first;
      walk_.offer_moves();
    }
  }

  void add_leaf(const Step& step) {
    const Ratio payoff = walk_.payoffs()[0];
    if (payoff == 0) return;
    tree_.leaves.push_back({step.sequences, step.reach * payoff.to_double()});
    if (!tree_.exact_weights) return;
    tree_.exact_weights->emplace_back();
    const Ratio weight = exact_product(step.exact_reach, payoff);
    if (tree_.leaves.size() > most_exact_leaves) tree_.exact_weights.reset();
    if (tree_.exact_weights) tree_.exact_weights->back() = weight;
  }

  /// Gives up the exact weights if the product does not fit.
  Ratio exact_product(Ratio a, Ratio b) {
    const std::optional<Ratio> product = (Exact(a) * b).to_ratio();
    if (!product) tree_.exact_weights.reset();
    return product.value_or(0);
  }

  const InformationSet& set_of(const Situation& situation, Step& step) {
    const Seat seat = situation.seat;
    const std::span<const Move> moves = situation.moves.view();
    const Log news = situation.log.view().subspan(step.log_lengths[seat]);
    step.logs[seat] = tree_.logs.extend(step.logs[seat], news);
    step.log_lengths[seat] = situation.log.size;
    const std::uint32_t view = exact::hash_bytes(situation.view, game_.info().view_size);

    SeatTree& own = tree_.seats[seat];
    std::uint32_t& index = tree_.logs.set_at(step.logs[seat]);
    if (index == none) {
      index = own.sets.size();
      const auto first = static_cast<std::uint32_t>(own.moves.size());
      own.moves.insert(own.moves.end(), moves.begin(), moves.end());
      own.sets.push_back({step.sequences[seat], first, static_cast<std::uint32_t>(own.moves.size()),
                          step.logs[seat]});
      views_[seat].push_back(view);
      if (options_.on_new_set) options_.on_new_set(situation);
    }
    const InformationSet& set = own.sets[index];
    if (view != views_[seat][index] ||
        !std::ranges::equal(moves, std::span(own.moves).subspan(set.first, set.end - set.first))) {
      throw Refusal(concat(game_.name(), " shows seat ", seat,
                           " different views or moves after the same log, so its information sets "
                           "are unknown; its rules must tell, as events, all that a seat learns"));
    }
    return set;
  }

  void check_limits() const {
    lab_.progress();
    if (tree_.histories > most_histories) refuse_size(game_, history_limit());
    if (tree_.set_count() > most_sets) refuse_size(game_, grouped(most_sets) + " information sets");
    // Solving takes several numbers for each sequence, and sorts the leaves for each seat.
    constexpr std::size_t bytes_per_sequence = 64;
    constexpr std::size_t bytes_per_leaf = 40;
    const std::size_t bytes =
        walk_.bytes() + path_.size() * sizeof(Step) + tree_.logs.bytes() +
        tree_.leaves.size() * bytes_per_leaf + tree_.set_count() * sizeof(InformationSet) +
        (tree_.seats[0].moves.size() + tree_.seats[1].moves.size()) * bytes_per_sequence;
    if (bytes > exact::most_megabytes << 20)
      refuse_size(game_, concat(exact::most_megabytes, " MB"));
  }

  const AnyGame& game_;
  const Lab& lab_;
  const TreeOptions& options_;
  exact::Walk walk_;
  std::vector<Step> path_;
  std::array<std::vector<std::uint32_t>, 2> views_;  ///< A hash for each information set.
  Tree tree_;
};

}  // namespace

void require_duel(const AnyGame& game, std::string_view solver) {
  const GameInfo& info = game.info();
  const bool is_open = !info.hidden_information && !info.has_joint_turns;
  const std::string instead =
      concat("; use ", is_open ? "solve, " : "", info.has_joint_turns ? "nash for a matrix, " : "",
             "mcts to play, or evaluate or simulate to measure given strategies");
  if (info.seats != 2) {
    throw Refusal(
        concat(solver, " needs two seats, and this ", game.name(), " has ", info.seats, instead));
  }
  if (!info.constant_sum) {
    throw Refusal(concat(solver, " needs payoffs with a constant sum, and this ", game.name(),
                         " has none", instead));
  }
  if (!info.perfect_recall) {
    throw Refusal(concat(solver, " needs perfect recall, and in this ", game.name(),
                         " a seat forgets what it knew or did (imperfect recall)", instead));
  }
}

void require_small_tree(const AnyGame& game) {
  // Knuth's estimate: the product of the choices along a random path is, on average, the number
  // of histories at its depth. By Markov's inequality, it puts fewer than one in `margin` trees
  // that are within the limit past `margin` times the limit.
  constexpr int probes = 32;
  constexpr double margin = 100'000;
  constexpr std::size_t deepest = 1000;
  exact::Walk walk(game, nobody);
  Rng rng;
  for (int probe = 0; probe < probes; ++probe) {
    walk.start(game.start());
    for (double width = 1; walk.depth() < deepest && !walk.open().is_over(); walk.descend()) {
      walk.chooser() == no_seat ? walk.offer_outcomes() : walk.offer_moves();
      width *= static_cast<double>(walk.offered().size());
      if (width > probes * margin * most_histories) refuse_size(game, history_limit());
      const WeightedMove choice = rng.pick(walk.offered());
      walk.offer({&choice, 1});
    }
  }
}

Tree compile(const AnyGame& game, const Lab& lab, const TreeOptions& options) {
  return Compiler(game, lab, options).run();
}

}  // namespace agon::solvers::cfr
