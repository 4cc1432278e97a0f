#include "public_learner.hpp"

#include <cmath>

namespace agon::solvers::cfr {
namespace {

/// A sum of regrets or plans under this counts as none.
constexpr float faint = 1e-30F;

/// Odds in proportion to the positive `numbers`, by move. A hand that has none makes the last move.
void odds_in_proportion(const Lanes* numbers, std::size_t moves, std::size_t width, Lanes* odds) {
  for (std::size_t w = 0; w < width; ++w) {
    Lanes total{};
    for (std::size_t i = w; i < moves * width; i += width) total += higher(numbers[i], Lanes{});
    const Lanes scale = total > faint ? 1 / total : Lanes{};
    for (std::size_t i = w; i < moves * width; i += width) {
      odds[i] = higher(numbers[i], Lanes{}) * scale;
    }
    odds[(moves - 1) * width + w] += total > faint ? Lanes{} : Lanes{} + 1;
  }
}

/// Whether `log` goes on with `events`, and then with a move or not at all.
bool goes_on_with(Log log, Log events) {
  return log.size() >= events.size() && std::ranges::equal(log.first(events.size()), events) &&
         (log.size() == events.size() || log[events.size()].is<Moved>());
}

/// The way into the next round with which `log` begins, or null.
const Ending::Sequel* sequel_of(const Graph& graph, const Round& round, const Scene& scene,
                                Seat seat, Log log) {
  for (const Scene::Step& step : scene.steps) {
    if (step.ending < 0) continue;
    for (const Ending::Sequel& sequel : round.endings[step.ending].sequels) {
      const std::size_t length = sequel.events.size();
      if (log.size() < length || !std::ranges::equal(log.first(length), sequel.events)) continue;
      const auto is_dealt = [&](Log hand) { return goes_on_with(log.subspan(length), hand); };
      if (std::ranges::any_of(graph[sequel.round].hands[seat], is_dealt)) return &sequel;
    }
  }
  return nullptr;
}

}  // namespace

/// One seat's half of an iteration. With a `width` other than 0, both seats' hands have that.
template <std::size_t width>
class PublicLearner::Pass {
 public:
  Pass(PublicLearner& learner, const Round& round, Seat seat, std::int64_t iteration)
      : learner_(learner),
        round_(round),
        stakes_(learner.stakes_[seat]),
        seat_(seat),
        widths_{width_of(round, seat), width_of(round, 1 - seat)},
        tries_all_(iteration % 2 == 0) {
    // Gains fade by t^1.5 / (t^1.5 + 1) and losses by half, and the average weighs t^2.
    const auto t = static_cast<double>(iteration);
    gain_kept_ = static_cast<float>(1 - 1 / (t * std::sqrt(t) + 1));
    weight_in_average_ = static_cast<float>(t * t);
    rare_ = static_cast<float>(0.05 / t);
  }

  void run(Node& root) const {
    const std::vector<Lanes> reach(other(), Lanes{} + 1);
    std::vector<Lanes> values(own());
    std::vector<Lanes> room(room_for(round_));
    visit(round_.opening(), root, reach.data(), values.data(), room.data());
  }

 private:
  std::size_t own() const { return width != 0 ? width : widths_[0]; }
  std::size_t other() const { return width != 0 ? width : widths_[1]; }

  /// Adds to `values` what each hand gets from here, when the other's hands come so often.
  [[gnu::noinline, gnu::flatten]] void visit(const Scene& scene, Node& node, const Lanes* reach,
                                             Lanes* values, Lanes* room) const {
    if (!node.has_grown()) learner_.grow(round_, scene, node);
    scene.mover == seat_ ? choose(scene, node, reach, values, room)
                         : watch(scene, node, reach, values, room);
  }

  void follow(const Scene& scene, Node& node, std::size_t move, const Lanes* reach, Lanes* values,
              Lanes* room) const {
    const Scene::Step& step = scene.steps[move];
    if (step.ending >= 0) stakes_.add(step.ending, reach, values, own());
    for (auto i = step.first_branch; i < step.end_branch; ++i) {
      const Scene& next = round_.scenes[scene.branches[i].scene];
      next.is_foregone() ? stakes_.add(next.steps[0].ending, reach, values, own())
                         : visit(next, node.children[i], reach, values, room);
    }
  }

  void choose(const Scene& scene, Node& node, const Lanes* reach, Lanes* values,
              Lanes* room) const {
    const std::size_t moves = scene.moves.size();
    Lanes* __restrict const regrets = node.numbers.data();
    Lanes* const by_move = room;
    Lanes* const mean = by_move + moves * own();
    // A move that no hand makes is tried only in every other iteration.
    const auto rests = [&](std::size_t move) {
      if (tries_all_ || move + 1 == moves) return false;
      Lanes most{};
      for (std::size_t w = 0; w < own(); ++w) most = higher(most, regrets[move * own() + w]);
      return total_of(most) == 0;
    };
    for_each_move(learner_.lab_, round_, scene, mean, [&](std::size_t move, Lanes* rest) {
      for (std::size_t w = 0; w < own(); ++w) by_move[move * own() + w] = Lanes{};
      if (!rests(move)) follow(scene, node, move, reach, by_move + move * own(), rest);
    });
    for (std::size_t w = 0; w < own(); ++w) {
      Lanes gains{};
      Lanes sum{};
      for (std::size_t i = w; i < moves * own(); i += own()) {
        const Lanes gain = higher(regrets[i], Lanes{});
        gains += gain;
        sum += gain * by_move[i];
      }
      mean[w] = gains > faint ? sum / gains : by_move[(moves - 1) * own() + w];
      values[w] += mean[w];
    }
    for (std::size_t move = 0; move < moves; ++move) {
      if (rests(move)) continue;
      for (std::size_t w = 0, i = move * own(); w < own(); ++w, ++i) {
        const Lanes regret = regrets[i] + (by_move[i] - mean[w]);
        const Lanes gain = higher(regret, Lanes{});
        regrets[i] = gain * gain_kept_ + (regret - gain) * 0.5F;
      }
    }
  }

  void watch(const Scene& scene, Node& node, const Lanes* reach, Lanes* values, Lanes* room) const {
    const std::size_t moves = scene.moves.size();
    Lanes* const odds = room;
    Lanes* const by_move = odds + moves * other();
    Lanes* const sums = node.numbers.data() + moves * other();
    odds_in_proportion(node.numbers.data(), moves, other(), odds);
    // Threads must not add to the same values.
    const bool apart = scene.is_shared_out;
    if (apart) std::fill_n(by_move, moves * own(), Lanes{});
    for_each_move(learner_.lab_, round_, scene, by_move, [&](std::size_t move, Lanes* rest) {
      Lanes* const onward = odds + move * other();
      Lanes often{};
      for (std::size_t w = 0; w < other(); ++w) {
        onward[w] *= reach[w];
        often += onward[w];
      }
      if (total_of(often) < rare_) return;
      for (std::size_t w = 0; w < other(); ++w) {
        sums[move * other() + w] += weight_in_average_ * onward[w];
      }
      follow(scene, node, move, onward, apart ? by_move + move * own() : values, rest);
    });
    for (std::size_t i = 0; apart && i < moves * own(); ++i) values[i % own()] += by_move[i];
  }

  PublicLearner& learner_;
  const Round& round_;
  const Stakes& stakes_;
  Seat seat_;
  std::array<std::size_t, 2> widths_;
  bool tries_all_;
  float gain_kept_ = 0;
  float weight_in_average_ = 0;
  float rare_ = 0;  ///< What the other seat does less often is passed over, for now.
};

/// The average policy at a node, which is null where play has never led.
struct PublicLearner::Place {
  const Round& round;
  const Node* node;
  float negligible;

  Place after(const Scene&, std::size_t branch) const {
    const bool has_grown = node != nullptr && node->has_grown();
    return {round, has_grown ? &node->children[branch] : nullptr, negligible};
  }

  void odds(const Scene& scene, const Lanes* /*reach*/, Lanes* out) const {
    const std::size_t width = width_of(round, scene.mover);
    const std::size_t size = scene.moves.size() * width;
    if (node == nullptr || !node->has_grown()) {
      std::fill_n(out, size - width, Lanes{});
      std::fill_n(out + size - width, width, Lanes{} + 1);
      return;
    }
    const Lanes* const regrets = node->numbers.data();
    const Lanes* const sums = regrets + size;
    for (std::size_t w = 0; w < width; ++w) {
      Lanes most{};
      for (std::size_t i = w; i < size; i += width) most = higher(most, sums[i]);
      // A hand that never came here by its own moves goes by its regrets.
      for (std::size_t i = w; i < size; i += width) {
        out[i] = most > faint ? (sums[i] < most * negligible ? Lanes{} : sums[i]) : regrets[i];
      }
    }
    odds_in_proportion(out, scene.moves.size(), width, out);
  }
};

PublicLearner::PublicLearner(const AnyGame& game, Graph graph, Ratio target, Room room,
                             const Lab& lab)
    : Solution(game),
      graph_(std::move(graph)),
      room_(room),
      lab_(lab),
      roots_(graph_.size()),
      worths_(graph_) {
  const double range = (game.info().highest_payoff - game.info().lowest_payoff).to_double();
  negligible_ = static_cast<float>(std::min(0.001, target.to_double() / range));
}

/// The earlier a round is solved the smaller it is, and the cheaper to solve closely.
double PublicLearner::share_of_target(int stage) const {
  const double share = (graph_[stage].height + 1.0) / (graph_.back().height + 1.0);
  return share * share;
}

void PublicLearner::iterate(int stage, std::int64_t iteration) {
  if (std::exchange(staked_round_, stage) != stage) {
    std::vector<double> later = worths_.by_policy;
    stakes_.clear();
    for (const Seat seat : {0, 1}) {
      stakes_.emplace_back(graph_[stage], seat, later, middle_of(game_));
      for (double& worth : later) worth = -worth;
    }
  }
  const Round& round = graph_[stage];
  // Loops over a handful of hands cost more than their bodies, unless they are unrolled.
  const std::size_t width = width_of(round, 0) == width_of(round, 1) ? width_of(round, 0) : 0;
  for (const Seat seat : {0, 1}) {
    switch (width) {
      case 1: Pass<1>(*this, round, seat, iteration).run(roots_[stage]); break;
      case 2: Pass<2>(*this, round, seat, iteration).run(roots_[stage]); break;
      default: Pass<0>(*this, round, seat, iteration).run(roots_[stage]);
    }
  }
}

[[gnu::noinline]] void PublicLearner::grow(const Round& round, const Scene& scene, Node& node) {
  node.numbers.resize(2 * scene.moves.size() * width_of(round, scene.mover));
  node.children.resize(scene.branches.size());
  const std::size_t more =
      node.numbers.size() * sizeof(Lanes) + (node.children.size() + 1) * sizeof(Node);
  const std::size_t bytes = bytes_ += more;
  const bool begins_megabyte = bytes >> 20 != (bytes - more) >> 20;
  if (begins_megabyte && room_.is_full(bytes)) room_.refuse(game_);
}

std::optional<Assessment<double>> PublicLearner::measure(int stage) {
  const Place start{graph_[stage], &roots_[stage], negligible_};
  return assess_round(game_, graph_, stage, start, worths_, lab_);
}

double PublicLearner::share_spent(int stage, std::int64_t done) const {
  const double most = std::clamp(5e10 / graph_[stage].opening().choices, 1e4, 1e6);
  return static_cast<double>(done) / std::floor(most);
}

void PublicLearner::keep(Archive& archive) {
  for (std::size_t i = 0; i < graph_.size(); ++i) {
    archive.fixed(std::bit_cast<std::uint64_t>(graph_[i].histories));
    keep(archive, graph_[i], graph_[i].opening(), roots_[i]);
  }
}

void PublicLearner::keep(Archive& archive, const Round& round, const Scene& scene, Node& node) {
  std::uint8_t has_grown = node.has_grown();
  archive.item(has_grown);
  if (has_grown == 0) return;
  if (archive.is_reading()) grow(round, scene, node);
  archive.items(std::span(node.numbers));
  for (std::size_t i = 0; i < node.children.size(); ++i) {
    keep(archive, round, round.scenes[scene.branches[i].scene], node.children[i]);
  }
}

void PublicLearner::weigh(const Situation& situation, Weights& weights) const {
  Log log = situation.log.view();
  // Each turn of this loop follows one round, until the log ends in it.
  for (std::size_t index = graph_.size() - 1;;) {
    const Round& round = graph_[index];
    const std::vector<EventRun>& hands = round.hands[situation.seat];
    const auto hand = std::ranges::find_if(hands, [&](Log own) { return goes_on_with(log, own); });
    if (hand == hands.end()) fail_on_strange_log();
    log = log.subspan(hand->size());
    const Scene* scene = &round.opening();
    const Node* node = &roots_[index];
    while (!log.empty()) {
      const auto branch = std::ranges::find_if(
          scene->branches, [&](const auto& one) { return goes_on_with(log, one.events); });
      if (branch == scene->branches.end()) break;
      log = log.subspan(branch->events.size());
      node = Place{round, node, 0}.after(*scene, branch - scene->branches.begin()).node;
      scene = &round.scenes[branch->scene];
    }
    if (log.empty()) {
      if (scene->mover != situation.seat) fail_on_strange_log();
      const std::size_t width = width_of(round, scene->mover);
      std::vector<Lanes> odds(scene->moves.size() * width);
      Place{round, node, negligible_}.odds(*scene, nullptr, odds.data());
      std::vector<float> own;
      for (std::size_t i = 0; i < odds.size(); i += width) {
        own.push_back(of_hand(&odds[i], hand - hands.begin()));
      }
      return add_rounded(scene->moves, own, weights);
    }
    const Ending::Sequel* sequel = sequel_of(graph_, round, *scene, situation.seat, log);
    if (sequel == nullptr) fail_on_strange_log();
    log = log.subspan(sequel->events.size());
    index = sequel->round;
  }
}

Solution::Size PublicLearner::size() const {
  Size size{0, graph_.back().histories};
  for (const Round& round : graph_) size.information_sets += round.opening().information_sets;
  return size;
}

}  // namespace agon::solvers::cfr
