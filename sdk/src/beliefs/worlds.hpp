// All the states that a seat may be in, with their exact odds.
#pragma once

#include <agon/any_game.hpp>
#include <optional>
#include <vector>

namespace agon::beliefs {

/// States of one game, each with odds that count in proportion to the others'.
class Worlds {
 public:
  struct World {
    std::size_t place = 0;     ///< Of its state's bytes.
    std::size_t followed = 0;  ///< How much of the seat's log has happened in it.
    double odds = 0;
  };

  explicit Worlds(int state_size) : state_size_(static_cast<std::size_t>(state_size)) {}

  const std::vector<World>& all() const { return worlds_; }
  std::size_t size() const { return worlds_.size(); }
  void copy_state(const World& world, void* out) const;

  void clear();
  void add(const void* state, std::size_t followed, double odds);
  void merge_equals();
  void scale(double factor);

 private:
  std::size_t state_size_;
  std::string states_;
  std::vector<World> worlds_;
};

/// Draws from worlds with their odds.
class Lottery {
 public:
  explicit Lottery(Worlds worlds);
  const Worlds& worlds() const { return worlds_; }
  double total_odds() const { return running_odds_.back(); }
  void draw(Rng& rng, void* state) const;

 private:
  Worlds worlds_;
  std::vector<double> running_odds_;
};

/// What another seat's move says about its secrets, if the move was seen. One among few is likelier
/// to be made at random than one among many.
enum class SeenMove : std::uint8_t { was_random, was_legal };

/// Bayes' rule, turn by turn, with unseen moves made at random. Nothing if at some turn there are
/// more than `most_worlds`, or none.
std::optional<Lottery> list_worlds(const Game& game, const GameInfo& info, const Situation& known,
                                   std::size_t most_worlds,
                                   SeenMove seen_move = SeenMove::was_random);

/// To be called when a game is made. It may have the address of one whose beliefs are still kept.
void forget_beliefs();

}  // namespace agon::beliefs
