#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

namespace agon::solvers::exact {

/// No entry, or no note.
inline constexpr std::uint32_t none = ~std::uint32_t{0};

std::uint32_t hash_bytes(const void* bytes, std::size_t size);

/// Numbers keys of one size in the order they come, and keeps a note beside each. Millions of
/// them take two allocations, where a standard map takes one or two for every key.
class KeyTable {
 public:
  explicit KeyTable(std::size_t key_size);

  /// The key's entry. A new one has the note `none`.
  std::uint32_t insert(const void* key);
  /// The key's entry, or `none`.
  std::uint32_t find(const void* key) const;

  /// Start fetching, in two stages, the memory that looking up a key with this hash will read.
  void prefetch_slot(std::uint32_t hash) const { __builtin_prefetch(&home_of(hash)); }
  void prefetch_key(std::uint32_t hash) const {
    if (home_of(hash).hash == hash && home_of(hash).entry != none)
      __builtin_prefetch(key(home_of(hash).entry));
  }

  std::uint32_t& note(std::uint32_t entry) { return records_[entry * stride_]; }
  std::uint32_t note(std::uint32_t entry) const { return records_[entry * stride_]; }
  const void* key(std::uint32_t entry) const { return records_.data() + entry * stride_ + 1; }

  std::uint32_t size() const { return size_; }
  std::size_t bytes() const {
    return records_.size() * sizeof(std::uint32_t) + slots_.size() * sizeof(Slot);
  }

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t entry = none;
  };

  const Slot& home_of(std::uint32_t hash) const { return slots_[hash & (slots_.size() - 1)]; }
  /// The slot that has the key, or the empty one where it belongs.
  std::size_t slot_of(const void* wanted, std::uint32_t hash) const;
  void grow();

  std::size_t key_size_;
  std::size_t stride_;
  std::uint32_t size_ = 0;
  std::vector<Slot> slots_;
  std::vector<std::uint32_t> records_;  ///< A note and then its key, to share a cache line.
};

}  // namespace agon::solvers::exact
