#include "bridge/state_table.hpp"

#include <agon/detail/game_adapter.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <limits>

#include "beliefs/worlds.hpp"

namespace agon::python {
namespace {

// Limit (Plugins): states of a game in Python that are held at once
constexpr std::size_t most_states = 5'000'000;
constexpr std::size_t most_transitions = 1'000'000;
constexpr std::size_t states_per_era = 50'000;
/// A game with more is so large that a playout seldom meets a state again.
constexpr std::size_t most_states_for_playouts = 30'000;

thread_local const StateTable* visited = nullptr;

[[noreturn]] void throw_forgotten() {
  throw Error("a state was used long after the match that it came from; start a new match");
}

py::object move_for_python(const Turn& turn, std::span<const Move> moves) {
  if (!turn.is_joint()) return py::int_(moves.front());
  py::dict by_seat;
  for (std::size_t i = 0; const Seat seat : EachSeat(turn.movers)) {
    by_seat[py::int_(seat)] = py::int_(moves[i++]);
  }
  return by_seat;
}

std::int64_t whole(py::handle number) { return PyLong_AsLongLong(number.ptr()); }
std::int64_t part_of(py::handle pair, int index) {
  return whole(PyTuple_GetItem(pair.ptr(), index));
}

Digest step_of(const Node& node, std::span<const Move> moves) {
  Digest step = node.digest;
  for (const Move move : moves) step = step.with(static_cast<std::uint32_t>(move));
  return step;
}

void draw_moves(const Node& node, Rng& rng, std::vector<Move>& moves) {
  moves.clear();
  for (const Seat seat : EachSeat(node.turn.movers)) {
    moves.push_back(rng.pick(node.moves_of(seat)).move);
  }
  if (!node.turn.is_chance()) return;
  Weights outcomes = detail::scratch_weights(static_cast<int>(node.choices.size()));
  for (const auto& [outcome, weight] : node.choices) outcomes.add(outcome, weight);
  moves.push_back(outcomes.draw(rng));
}

}  // namespace

std::span<const WeightedMove> Node::moves_of(Seat seat) const {
  if (!contains(turn.movers, seat)) return {};
  if (!turn.is_joint()) return choices;
  return std::ranges::equal_range(choices, seat, {}, &WeightedMove::weight);
}

StateTable::Visit::Visit(StateTable& table)
    : table_(table), outer_(std::exchange(visited, &table)) {
  const std::lock_guard lock(table.mutex_);
  began_ = table.visits_.insert(table.era_);
}

StateTable::Visit::~Visit() {
  visited = outer_;
  const std::lock_guard lock(table_.mutex_);
  table_.visits_.erase(began_);
}

StateTable::StateTable(py::object rules, bool has_secrets, const void* origin)
    : rules_(std::move(rules)),
      look_(rules_.attr("look")),
      apply_(rules_.attr("apply")),
      apply_in_passing_(rules_.attr("apply_in_passing")),
      has_secrets_(has_secrets),
      origin_(origin) {}

Node StateTable::look_at(py::object state) const {
  const py::tuple found = look_(state);
  const py::list movers = found[1];
  const py::list items = found[2];
  Node node;
  node.state = std::move(state);
  node.turn.kind = static_cast<Turn::Kind>(part_of(found, 0));
  if (has_secrets_ && !node.turn.is_over()) node.turn.witnesses = nobody;
  for (std::size_t i = 0; const py::handle item : items) {
    if (node.turn.is_over()) {
      node.payoffs.emplace_back(part_of(item, 0), part_of(item, 1));
    } else if (node.turn.is_chance()) {
      node.choices.push_back({static_cast<Move>(part_of(item, 0)), part_of(item, 1)});
    } else {
      const auto seat = static_cast<Seat>(whole(py::object(movers[i++])));
      node.turn.movers |= only(seat);
      if (!node.turn.is_joint()) node.turn.seat = seat;
      node.choices.reserve(node.choices.size() + py::len(item));
      for (const py::handle move : item)
        node.choices.push_back({static_cast<Move>(whole(move)), seat});
    }
  }
  return node;
}

const Node& StateTable::use(Kept& kept) const {
  kept.last_era =
      visited == this ? std::max(kept.last_era, era_) : std::numeric_limits<std::uint32_t>::max();
  return kept.node;
}

void StateTable::begin_era() {
  // The SDK keeps the states that a seat may be in from one match to the next.
  beliefs::forget_beliefs();
  transitions_.clear();
  std::erase_if(states_, [&](const auto& one) { return one.second.last_era < oldest_era_needed_; });
  std::erase_if(sights_, [](const auto& one) { return one.second.use_count() == 1; });
  // It takes effect an era late, which leaves time to describe a finished match.
  oldest_era_needed_ = *visits_.begin();
  ++era_;
  found_in_era_ = 0;
}

const Node& StateTable::intern(const py::object& found) {
  const Digest digest = Digest::from_bytes(PyTuple_GetItem(found.ptr(), 1));
  if (const std::lock_guard lock(mutex_); states_.contains(digest)) return use(states_[digest]);
  Node node = look_at(found[py::int_(0)]);
  node.digest = digest;
  if (has_secrets_) {
    for (const py::handle view : rules_.attr("views")(node.state)) {
      node.sights.push_back(std::make_shared<const Sight>(
          Sight{Digest::from_bytes(PyTuple_GetItem(view.ptr(), 1)), view[py::int_(0)]}));
    }
  }
  const std::lock_guard lock(mutex_);
  if (visited == this && ++found_in_era_ == states_per_era) begin_era();
  if (states_.size() == most_states) {
    throw Refusal(concat("a game in Python can have at most ", grouped(most_states),
                         " states in use; try smaller parameters or a shorter search"));
  }
  for (auto& sight : node.sights) sight = sights_.try_emplace(sight->digest, sight).first->second;
  return use(states_.try_emplace(digest, Kept{std::move(node)}).first->second);
}

const Node& StateTable::at(const Digest& digest) {
  const std::lock_guard lock(mutex_);
  const auto found = states_.find(digest);
  if (found == states_.end()) throw_forgotten();
  return use(found->second);
}

std::shared_ptr<const Sight> StateTable::sight(const Digest& digest) {
  const std::lock_guard lock(mutex_);
  const auto found = sights_.find(digest);
  if (found == sights_.end()) throw_forgotten();
  return found->second;
}

const Node* StateTable::remembered(const Digest& step) {
  const std::lock_guard lock(mutex_);
  const auto known = transitions_.find(step);
  return known != transitions_.end() ? &use(*known->second) : nullptr;
}

const Node& StateTable::after(const Node& node, std::span<const Move> moves) {
  const Digest step = step_of(node, moves);
  if (const Node* known = remembered(step)) return *known;
  const Node& next = *in_python(origin_, [&] {
    return &intern(apply_(node.state, node.digest.to_bytes(), static_cast<int>(node.turn.kind),
                          move_for_python(node.turn, moves)));
  });
  const std::lock_guard lock(mutex_);
  if (transitions_.size() == most_transitions) transitions_.clear();
  transitions_.emplace(step, &states_.at(next.digest));
  return next;
}

bool StateTable::is_small() {
  const std::lock_guard lock(mutex_);
  return era_ == 0 && states_.size() < most_states_for_playouts;
}

const Node& StateTable::play_out(const Node& first, std::int64_t most_turns, Rng& rng) {
  std::vector<Move> moves;
  std::int64_t turns = 0;
  const auto goes_on = [&](const Node& node) {
    if (node.turn.is_over()) return false;
    if (turns++ == most_turns) detail::throw_endless_match(most_turns);
    draw_moves(node, rng, moves);
    return true;
  };
  const bool keeps_all = is_small();
  const Node* node = &first;
  while (true) {
    if (!goes_on(*node)) return *node;
    const Node* next = keeps_all ? &after(*node, moves) : remembered(step_of(*node, moves));
    if (next == nullptr) break;
    node = next;
  }
  return *in_python(origin_, [&] {
    const auto pass = [&](const Node& from) {
      return look_at(apply_in_passing_(from.state, static_cast<int>(from.turn.kind),
                                       move_for_python(from.turn, moves)));
    };
    Node passing = pass(*node);
    while (goes_on(passing)) passing = pass(passing);
    return &intern(rules_.attr("read_state")(passing.state));
  });
}

}  // namespace agon::python
