// A Python game's states, each with all that its rules say of it, so that Python is asked once.
#pragma once

#include <agon/choices.hpp>
#include <agon/ratio.hpp>
#include <agon/turn.hpp>
#include <mutex>
#include <set>
#include <unordered_map>
#include <vector>

#include "bridge/digest.hpp"

namespace agon::python {

/// One seat's view in a game with secrets.
struct Sight {
  Digest digest;
  py::object fields;
};

struct Node {
  Digest digest;
  py::object state;
  Turn turn;
  /// Chance's outcomes, or the moves of one mover after another, each weighted with its seat.
  std::vector<WeightedMove> choices;
  std::vector<Ratio> payoffs;
  std::vector<std::shared_ptr<const Sight>> sights;

  std::span<const WeightedMove> moves_of(Seat seat) const;
};

/// For any thread. The host keeps states as plain bytes and never says when it is done with one.
/// So a state is kept for good, unless it was only ever used during a `Visit`.
class StateTable {
 public:
  /// A match on this thread. What it used is kept until well after its end.
  class Visit {
   public:
    explicit Visit(StateTable& table);
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;
    ~Visit();

   private:
    StateTable& table_;
    const StateTable* outer_;
    std::multiset<std::uint32_t>::iterator began_;
  };

  /// `rules` is a `Rules` of scripts/agon_rules.py. Only inside Python, as is destroying it.
  StateTable(py::object rules, bool has_secrets, const void* origin);

  /// Of the errors that the rules make.
  const void* origin() const { return origin_; }
  /// Only inside Python.
  const py::object& rules() const { return rules_; }
  /// Takes a state and its digest, as `rules` returns them. Only inside Python.
  const Node& intern(const py::object& found);

  // Out of line for the reason that `in_python` is.
  [[gnu::noinline]] const Node& at(const Digest& digest);
  std::shared_ptr<const Sight> sight(const Digest& digest);
  /// `moves` has one for each mover, or chance's outcome.
  [[gnu::noinline]] const Node& after(const Node& node, std::span<const Move> moves);
  /// Plays at random to the end.
  [[gnu::noinline]] const Node& play_out(const Node& first, std::int64_t most_turns, Rng& rng);

 private:
  struct Kept {
    Node node;
    std::uint32_t last_era = 0;
  };
  template <class Item>
  using ByDigest = std::unordered_map<Digest, Item, Digest::Hash>;

  const Node* remembered(const Digest& step);
  bool is_small();
  /// Inside Python.
  Node look_at(py::object state) const;
  /// Both with `mutex_`, and the second inside Python.
  const Node& use(Kept& kept) const;
  void begin_era();

  py::object rules_;
  py::object look_;
  py::object apply_;
  py::object apply_in_passing_;
  bool has_secrets_;
  const void* origin_;

  std::mutex mutex_;
  ByDigest<Kept> states_;
  ByDigest<std::shared_ptr<const Sight>> sights_;
  ByDigest<Kept*> transitions_;
  /// An era lasts while visits find so many new states.
  std::uint32_t era_ = 0;
  std::size_t found_in_era_ = 0;
  std::multiset<std::uint32_t> visits_;
  std::uint32_t oldest_era_needed_ = 0;
};

}  // namespace agon::python
