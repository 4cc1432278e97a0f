#pragma once

#include <agon/exact.hpp>

#include "common/key_table.hpp"
#include "solver.hpp"

namespace agon::solvers {

/// What positions are worth, and who is still working on which. Between two calls of `make_room`,
/// all workers may use it at once, each under its own number.
class Memo {
 public:
  static constexpr std::size_t most_workers = 8;

  explicit Memo(const AnyGame& game);

  /// Payoffs kept per worth: only seat 0's where the other's follows from a constant sum.
  std::size_t width() const { return width_; }
  const KeyTable& positions() const { return positions_; }
  /// For this many more positions, and as many more worths from each of the first `workers`.
  void make_room(std::size_t count, std::size_t workers);

  struct Claim {
    std::uint32_t entry = none;
    Worth known = none;
    bool is_first = false;     ///< Nobody has claimed it before.
    bool is_repeated = false;  ///< This worker has, and has not settled it yet.
  };
  /// Unless its worth is known, the worker must settle the position, even if another is at it.
  Claim claim(const Position& position, std::size_t worker) {
    const std::uint32_t entry = positions_.insert(position.data());
    std::uint32_t note = positions_.note(entry).load(std::memory_order_acquire);
    const std::uint32_t own_bit = 1U << worker;
    while (note >= unsettled) {
      if (positions_.note(entry).compare_exchange_weak(note, note & ~own_bit)) {
        return {entry, none, note == none, (note & own_bit) == 0};
      }
    }
    return {entry, note};
  }
  /// The worth must be kept.
  void settle(std::uint32_t entry, Worth worth) {
    positions_.note(entry).store(worth, std::memory_order_release);
  }
  /// `none` unless it is settled.
  Worth find(const Position& position) const;

  std::span<const Exact> payoffs(Worth worth) const {
    return {shelf_starts_[worth % most_workers] + worth / most_workers, width_};
  }
  bool same(Worth a, Worth b) const;

  /// A new worth, which the worker fills in. It lasts until `drop_unkept`, unless it is kept.
  std::pair<Worth, std::span<Exact>> add(std::size_t worker) {
    std::vector<Exact>& shelf = shelves_[worker].payoffs;
    const auto worth = static_cast<Worth>(shelf.size() * most_workers + worker);
    for (std::size_t i = 0; i < width_; ++i) shelf.emplace_back();
    return {worth, std::span(shelf).last(width_)};
  }
  /// Whether it was not kept before.
  bool keep(Worth worth, std::size_t worker) {
    std::size_t& kept = shelves_[worker].kept;
    if (worth % most_workers != worker || worth / most_workers < kept) return false;
    kept = worth / most_workers + width_;
    return true;
  }
  void drop_unkept(std::size_t worker) { shelves_[worker].payoffs.resize(shelves_[worker].kept); }

 private:
  /// A note from here up is no worth, but `none` with a bit cleared for each worker that is at it.
  static constexpr std::uint32_t unsettled = none << most_workers;

  struct alignas(cache_line) Shelf {
    std::vector<Exact> payoffs;
    std::size_t kept = 0;
  };

  KeyTable positions_;
  std::size_t width_;
  /// Apart from the shelves, whose cache lines their workers keep changing.
  std::array<const Exact*, most_workers> shelf_starts_{};
  std::array<Shelf, most_workers> shelves_;
};

}  // namespace agon::solvers
