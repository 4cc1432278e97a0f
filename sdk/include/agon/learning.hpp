// A small network that picks moves, and its training by self-play. Link agon::learning.
//
// A game's author says what to look at, in one function that fills `Features`. A strategy then
// holds a `Network`, and an analyzer derives from `Training`.
#pragma once

#include <agon/agon.hpp>

namespace agon {

/// One decision as numbers near 1: first the situation, then each move that is worth a look.
/// Every decision has as many for its situation, and as many for each move.
struct Features {
  std::vector<float> numbers;
  std::vector<Move> moves;
  std::size_t of_situation = 0;

  void clear() {
    numbers.clear();
    moves.clear();
  }
  template <class... Numbers>
  void note(Numbers... each) {
    numbers.insert(numbers.end(), {static_cast<float>(each)...});
  }
  /// `count` numbers, all 0 but the one at `index`, if that is among them.
  void note_one_of(int index, int count) {
    numbers.resize(numbers.size() + count);
    if (index >= 0 && index < count) numbers.end()[index - count] = 1;
  }
  /// What is noted from now on is about this move.
  void offer(Move move) {
    if (moves.empty()) of_situation = numbers.size();
    moves.push_back(move);
  }
  std::size_t of_each_move() const { return (numbers.size() - of_situation) / moves.size(); }
};

/// What a network looks at.
struct Senses {
  /// One word, such as "coup/1". A saved network holds it, so change it whenever `look` changes.
  std::string_view name;
  /// Fills cleared features. The situation has its log.
  void (*look)(const Situation&, Features&) = nullptr;
};

/// Gives each move a score. The situation passes two layers, and a move joins it at the second.
class Network {
 public:
  static constexpr std::size_t wide = 64;
  static constexpr std::size_t narrow = 32;

  /// What `score` worked out, which `add_gradient` needs.
  struct Pass {
    std::array<float, wide> first{};
    std::vector<std::array<float, narrow>> second;
    std::vector<float> scores;
  };

  Network() = default;
  /// Untrained, for features of this size.
  Network(Senses senses, const Features& like, Rng rng);
  /// As `text` wrote it. Throws Refusal.
  Network(Senses senses, std::string_view text);
  /// From the parameter `file`, or else from `bundled`.
  Network(Params& params, Senses senses, std::string_view bundled);
  std::string text() const;

  void score(const Features& features, Pass& pass) const;
  /// `slopes` are those of a goal with respect to the scores.
  void add_gradient(const Features& features, const Pass& pass, std::span<const float> slopes,
                    std::span<float> gradient) const;
  /// The odds that the scores stand for, without the faint ones that only served to explore.
  void policy(const Situation& situation, Weights& out) const;

  std::vector<float> weights;

 private:
  std::size_t size() const;

  Senses senses_;
  std::size_t of_situation_ = 0;
  std::size_t of_each_move_ = 0;
};

/// The body of an analyzer that trains a network, by an actor and a critic. A reward for keeping
/// its play mixed, which fades, keeps self-play from going round in circles.
class Training {
 public:
  Training(Params& params, Senses senses, const Value& default_game);
  std::vector<std::string> gives() const { return {"weights", "sparring.*.matches|payoff"}; }
  void run(Lab& lab, Findings& findings) const;

 private:
  Senses senses_;
  Value games_;
  Value against_;
  double sparring_;
  std::int64_t matches_;
  double mixing_;
  double table_mixing_;
  std::optional<std::string> save_;
};

}  // namespace agon
