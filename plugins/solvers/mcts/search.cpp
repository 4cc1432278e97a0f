#include "search.hpp"

#include <algorithm>
#include <ranges>

namespace agon::solvers {
namespace {

/// At a joint turn, one choice in so many is random. Seats that all follow the same formula would
/// fall into step, and each would only ever see its moves against the same replies.
constexpr int joint_choices_per_random_one = 10;
/// Most games have only a few ways to pay, so a new ending is first sought among this many.
constexpr std::size_t endings_compared = 8;
constexpr std::size_t most_rewards_of_endings = 1 << 20;

}  // namespace

Search::Search(const AnyGame& game, const Situation& known, SearchTree& tree,
               const Settings& settings, Rng& rng)
    : game_(game),
      known_(known),
      tree_(tree),
      rng_(rng),
      settings_(settings),
      is_hidden_(game.info().hidden_information),
      lowest_payoff_(game.info().lowest_payoff.to_double()),
      range_(game.info().highest_payoff.to_double() - lowest_payoff_),
      start_(game.info().state_size),
      moves_(game.move_buffer()),
      by_seat_(static_cast<std::size_t>(game.seats())),
      payoffs_(by_seat_.size()),
      guesses_(by_seat_.size()),
      rewards_(by_seat_.size()),
      knowledge_(game.seats()) {
  if (!is_hidden_) {
    game.resample(known, rng, start_);
    const Turn turn = game.turn(start_);
    root_has_links_ = !turn.is_joint() && turn.seat == known.seat;
  }
  position_ = start_;
  const std::size_t nodes_per_simulation = game.info().has_joint_turns ? by_seat_.size() : 1;
  tree.restart(static_cast<std::size_t>(settings.simulations) * nodes_per_simulation + 1);
  root_ = tree.add(decision_key(known.seat, known.moves.view()), known.seat, known.moves.view());
}

void Search::simulate() {
  if (is_hidden_) {
    game_.resample(known_, rng_, position_);
    knowledge_.forget();
  } else {
    position_ = start_;
  }
  descend();
  if (ending_ == nowhere) judge();
  const double* rewards = ending_ == nowhere ? rewards_.data() : &endings_[ending_];
  for (const Step& step : path_) tree_.reward(step.edge, rewards[step.node->seat]);
  if (settings_.proves && ending_ != nowhere) prove();
}

std::vector<Search::Result> Search::results() const {
  std::vector<Result> found;
  for (EdgeIndex index = root_->first; index < root_->first + root_->tried; ++index) {
    const SearchTree::Edge& edge = tree_.edge(index);
    const std::uint32_t ending = settings_.proves ? tree_.ending_of(index) : nowhere;
    found.push_back({edge.move, edge.visits,
                     ending != nowhere ? reward_in(ending, root_->seat) : edge.mean(),
                     ending != nowhere});
  }
  return found;
}

void Search::descend() {
  EventSink* const listener = is_hidden_ ? &knowledge_ : nullptr;
  const std::int64_t most_turns = game_.info().most_turns;
  path_.clear();
  depth_ = 0;
  forced_ = -1;
  left_tree_ = false;
  ending_ = nowhere;
  if (root_has_links_) follow_links(root_);
  while (!left_tree_ && ending_ == nowhere && depth_ < most_turns) {
    const Turn turn = game_.turn(position_);
    if (turn.is_over()) return reach_end();
    if (turn.is_joint()) {
      for (const Seat seat : EachSeat(turn.movers)) by_seat_[seat] = decide(seat, true);
      game_.apply_joint(position_, by_seat_, listener);
      forced_ = -1;
    } else if (turn.is_chance() || is_hidden_) {
      const Move move = turn.is_chance() ? game_.sample(position_, rng_) : decide(turn.seat, false);
      game_.apply(position_, move, listener);
      forced_ = -1;
    } else if (Node* node = node_for(turn.seat)) {
      link_last_step(tree_.index_of(*node), false);
      follow_links(node);
      continue;
    } else {
      game_.apply(position_, moves_.draw(rng_));
      forced_ = forced_ < 0 || left_tree_ ? -1 : forced_ + 1;
    }
    ++depth_;
  }
}

/// Goes as far as the tree knows the way, and only then asks the rules, if there is still a need.
void Search::follow_links(Node* node) {
  const std::size_t first = path_.size();
  while (true) {
    if (node->ending != nowhere && node != root_) {
      ending_ = node->ending;
      return;
    }
    left_tree_ = node->tried < node->count;
    const EdgeIndex edge = tree_.select(*node, settings_.exploration, rng_);
    path_.push_back({node, edge});
    const SearchTree::Link link = tree_.link(edge);
    depth_ += 1 + link.forced;
    if (link.to == nowhere) break;
    // A forced move is drawn too, so a link must use up as much luck, or it would change the play.
    for (int i = 0; i < link.forced; ++i) rng_.next();
    if (link.is_ending) {
      ending_ = link.to;
      return;
    }
    node = &tree_.node(link.to);
  }
  for (const Step& step : std::span(path_).subspan(first)) {
    game_.apply(position_, tree_.edge(step.edge).move);
    for (int i = tree_.link(step.edge).forced; i > 0; --i) {
      game_.moves(position_, game_.turn(position_).seat, moves_);
      game_.apply(position_, moves_[0]);
    }
  }
  forced_ = 0;
}

void Search::link_last_step(std::uint32_t to, bool is_ending) {
  if (forced_ < 0 || forced_ > std::numeric_limits<std::uint16_t>::max()) return;
  tree_.link(path_.back().edge) = {to, static_cast<std::uint16_t>(forced_), is_ending};
}

void Search::reach_end() {
  if (forced_ < 0 || endings_.size() > most_rewards_of_endings) return;
  game_.payoffs(position_, payoffs_);
  read_rewards();
  const std::size_t seats = rewards_.size();
  const std::size_t compared = std::min(endings_.size(), endings_compared * seats);
  std::size_t at = 0;
  while (at < compared && !std::equal(rewards_.begin(), rewards_.end(), &endings_[at])) at += seats;
  if (at == compared) {
    at = endings_.size();
    endings_.insert(endings_.end(), rewards_.begin(), rewards_.end());
  }
  ending_ = static_cast<std::uint32_t>(at);
  link_last_step(ending_, true);
}

/// Null if the seat has no choice or the tree is full. Its moves are then listed.
Search::Node* Search::node_for(Seat seat) {
  if (is_hidden_) game_.moves(position_, seat, moves_);
  const std::uint64_t key = decision_key(seat, moves_.items());
  if (Node* node = tree_.find(key)) return node;
  if (!is_hidden_) game_.moves(position_, seat, moves_);
  if (moves_.size() <= 1) return nullptr;
  Node* node = tree_.add(key, seat, moves_.items());
  left_tree_ |= node == nullptr;
  return node;
}

Move Search::decide(Seat seat, bool is_joint) {
  Node* node = node_for(seat);
  if (node == nullptr) return moves_.draw(rng_);
  const bool is_new = node->tried < node->count;
  left_tree_ |= is_new;
  const EdgeIndex edge = is_joint && !is_new && rng_.below(joint_choices_per_random_one) == 0
                             ? node->first + rng_.below(node->count)
                             : tree_.select(*node, settings_.exploration, rng_);
  path_.push_back({node, edge});
  return tree_.edge(edge).move;
}

/// With secrets, a decision is what the seat has heard and what it may do. Without, it is the
/// position, so that different ways there share their lessons; the depth keeps cycles out.
std::uint64_t Search::decision_key(Seat seat, std::span<const Move> moves) const {
  const std::uint64_t hash = is_hidden_
                                 ? hash_bytes(knowledge_.of(seat), std::as_bytes(moves))
                                 : hash_bytes(mix(static_cast<std::uint64_t>(depth_)),
                                              std::as_bytes(std::span(game_.key(position_))));
  return derive_seed(hash, static_cast<std::uint64_t>(seat));
}

/// Finds the rewards for the position at which the simulation left the tree, or its ending.
void Search::judge() {
  const bool asks = settings_.proves || settings_.estimator != nullptr;
  const bool is_over = asks && game_.turn(position_).is_over();
  if (is_over) reach_end();
  if (ending_ != nowhere) return;
  const double share = is_over || settings_.estimator == nullptr ? 0 : settings_.estimates_share;
  if (share > 0) check(settings_.estimator->estimate(position_.data(), std::span(guesses_)));
  if (share < 1) {
    game_.playout(position_, rng_, payoffs_);
    read_rewards();
  }
  for (std::size_t seat = 0; share > 0 && seat < rewards_.size(); ++seat) {
    rewards_[seat] += share * (reward_for(guesses_[seat]) - rewards_[seat]);
  }
}

double Search::reward_for(double payoff) const {
  return range_ > 0 ? std::min(1.0, std::max(0.0, (payoff - lowest_payoff_) * (1 / range_))) : 0;
}

void Search::read_rewards() {
  for (std::size_t seat = 0; seat < rewards_.size(); ++seat) {
    rewards_[seat] = reward_for(payoffs_[seat].to_double());
  }
}

/// A decision is proven by one move that wins all there is, or once all its moves are proven.
void Search::prove() {
  for (const auto& [node, edge] : std::views::reverse(path_)) {
    std::uint32_t best = tree_.ending_of(edge);
    if (best == nowhere) return;
    const Seat seat = node->seat;
    tree_.fix(edge, reward_in(best, seat));
    for (EdgeIndex other = 0; other < node->count && !is_win(reward_in(best, seat)); ++other) {
      const std::uint32_t ending =
          other < node->tried ? tree_.ending_of(node->first + other) : nowhere;
      if (ending == nowhere) return;
      if (reward_in(ending, seat) > reward_in(best, seat)) best = ending;
    }
    node->ending = best;
  }
}

}  // namespace agon::solvers
