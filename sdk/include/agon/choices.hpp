// Lists of moves, written into the caller's buffer so that play allocates nothing.
#pragma once

#include <agon/random.hpp>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace agon {

/// A seat's move or an outcome of chance. The game chooses the numbering.
using Move = std::int32_t;

struct WeightedMove {
  Move move = 0;
  std::int64_t weight = 0;
};

namespace detail {

[[noreturn]] void throw_too_many_choices(std::size_t room);
[[noreturn]] void throw_no_choice();

template <class Item>
class Choices {
 public:
  Choices(Item* buffer, std::size_t room) : begin_(buffer), end_(buffer), limit_(buffer + room) {}

  void clear() { end_ = begin_; }
  bool empty() const { return end_ == begin_; }
  std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
  const Item* begin() const { return begin_; }
  const Item* end() const { return end_; }
  const Item& operator[](std::size_t index) const { return begin_[index]; }
  std::span<const Item> items() const { return {begin_, end_}; }

 protected:
  /// Where to write `count` more items.
  Item* extend(std::size_t count) {
    if (count > static_cast<std::size_t>(limit_ - end_)) [[unlikely]] {
      throw_too_many_choices(static_cast<std::size_t>(limit_ - begin_));
    }
    return std::exchange(end_, end_ + count);
  }

 private:
  Item* begin_;
  Item* end_;
  Item* limit_;
};

}  // namespace detail

class Moves : public detail::Choices<Move> {
 public:
  using Item = Move;
  using Choices::Choices;

  void add(Move move) { *extend(1) = move; }
  /// Adds `first` to `last`, both included; nothing if `last` is the lower.
  void add_range(Move first, Move last) {
    if (last < first) return;
    Move* next = extend(static_cast<std::size_t>(last - first) + 1);
    for (Move move = first; move <= last; ++move) *next++ = move;
  }
  Move draw(Rng& rng) const {
    if (empty()) [[unlikely]] {
      detail::throw_no_choice();
    }
    return rng.pick(*this);
  }
};

/// Outcomes of chance, or a strategy's moves, each as likely as its share of the total weight.
class Weights : public detail::Choices<WeightedMove> {
 public:
  using Item = WeightedMove;
  using Choices::Choices;

  /// Add each move once. A weight of 0 leaves it out.
  void add(Move move, std::int64_t weight = 1) {
    if (weight > 0) *extend(1) = {move, weight};
  }
  std::int64_t total() const {
    std::int64_t sum = 0;
    for (const WeightedMove& item : *this) sum += item.weight;
    return sum;
  }
  Move draw(Rng& rng) const {
    std::int64_t rest = rng.below(total());
    for (const WeightedMove& item : *this) {
      rest -= item.weight;
      if (rest < 0) return item.move;
    }
    detail::throw_no_choice();
  }
};

namespace detail {

template <class Item>
struct Storage {
  std::vector<Item> storage;
};

template <class List>
class Buffer : private Storage<typename List::Item>, public List {
 public:
  explicit Buffer(std::size_t room)
      : Storage<typename List::Item>{std::vector<typename List::Item>(room)},
        List(this->storage.data(), room) {}
  Buffer(Buffer&&) noexcept = default;
  Buffer& operator=(Buffer&&) noexcept = default;
};

}  // namespace detail

/// Lists that bring their own room, for code that asks a game or a strategy.
using MoveBuffer = detail::Buffer<Moves>;
using WeightBuffer = detail::Buffer<Weights>;

}  // namespace agon
