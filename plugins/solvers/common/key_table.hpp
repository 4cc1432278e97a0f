#pragma once

#include <atomic>
#include <cstdint>
#include <vector>

#include "parallel.hpp"

namespace agon::solvers {

/// No entry, or no note.
inline constexpr std::uint32_t none = ~std::uint32_t{0};

std::uint32_t hash_key(const void* bytes, std::size_t size);

/// Numbers keys of one size in the order they come, and keeps a note beside each. Millions of
/// them take two allocations, where a standard map takes one or two for every key.
/// Between two calls of `make_room`, any number of threads may use it at once.
class KeyTable {
 public:
  explicit KeyTable(std::size_t key_size);

  /// Lets `insert` be called for this many new keys.
  void make_room(std::size_t count);
  /// The key's entry. A new one has the note `none`.
  std::uint32_t insert(const void* key);
  /// The key's entry, or `none`.
  std::uint32_t find(const void* key) const;

  /// Start fetching, in two stages, the memory that looking up a key with this hash will read.
  void prefetch_slot(std::uint32_t hash) const { __builtin_prefetch(&slots_[home_of(hash)]); }
  void prefetch_key(std::uint32_t hash) const {
    const Slot slot = slot_at(home_of(hash)).load(std::memory_order_relaxed);
    if (slot.hash == hash && slot.entry != none) __builtin_prefetch(key(slot.entry));
  }

  std::atomic_ref<std::uint32_t> note(std::uint32_t entry) const {
    return std::atomic_ref(records_[entry * stride_]);
  }
  const void* key(std::uint32_t entry) const { return records_.data() + entry * stride_ + 1; }

  /// Threads that bring the same key at once leave an unused entry, which counts here too.
  std::uint32_t size() const { return size_; }
  /// What a table of this many keys takes.
  std::size_t bytes_for(std::size_t count) const;

 private:
  struct alignas(std::uint64_t) Slot {
    std::uint32_t hash = 0;
    std::uint32_t entry = none;
  };

  std::size_t home_of(std::size_t hash) const { return hash & (slots_.size() - 1); }
  std::atomic_ref<Slot> slot_at(std::size_t index) const { return std::atomic_ref(slots_[index]); }
  /// Moves `index` on to the slot that has the key or to an empty one, and returns its entry.
  std::uint32_t search(const void* wanted, std::uint32_t hash, std::size_t& index) const;
  void rehash(std::size_t slot_count);

  std::size_t key_size_;
  std::size_t stride_;
  // Mutable only because an atomic_ref cannot refer to what is const.
  mutable std::vector<Slot> slots_;
  mutable std::vector<std::uint32_t> records_;  ///< A note and then its key, to share a cache line.
  alignas(cache_line) std::uint32_t size_ = 0;
};

}  // namespace agon::solvers
