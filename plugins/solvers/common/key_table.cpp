#include "key_table.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "hash.hpp"

namespace agon::solvers {
namespace {

constexpr std::size_t word_size = sizeof(std::uint64_t);

std::uint64_t word_at(const void* bytes, std::size_t offset) {
  std::uint64_t word = 0;
  std::memcpy(&word, static_cast<const char*>(bytes) + offset, word_size);
  return word;
}

/// Keys are short, and a call of memcmp would take longer than the comparison.
inline bool same_bytes(const void* a, const void* b, std::size_t size) {
  if (size < word_size) return std::memcmp(a, b, size) == 0;
  const std::size_t last = size - word_size;
  for (std::size_t offset = 0; offset < last; offset += word_size) {
    if (word_at(a, offset) != word_at(b, offset)) return false;
  }
  return word_at(a, last) == word_at(b, last);
}

std::size_t slots_for(std::size_t count) {
  return std::bit_ceil(std::max<std::size_t>(2 * count, 256));
}

}  // namespace

std::uint32_t hash_key(const void* bytes, std::size_t size) {
  return static_cast<std::uint32_t>(hash_bytes(0, {static_cast<const std::byte*>(bytes), size}));
}

KeyTable::KeyTable(std::size_t key_size)
    : key_size_(key_size), stride_(1 + (key_size + 3) / 4), slots_(slots_for(0)) {}

std::size_t KeyTable::bytes_for(std::size_t count) const {
  return count * stride_ * sizeof(std::uint32_t) + slots_for(count) * sizeof(Slot);
}

void KeyTable::make_room(std::size_t count) {
  const std::size_t most = size_ + count;
  if (records_.size() < most * stride_) records_.resize(most * stride_, none);
  // The room is seldom used up, so it may fill the slots beyond the usual half.
  if (size_ > slots_.size() / 2 || most > slots_.size() / 4 * 3) rehash(slots_for(most));
}

inline std::uint32_t KeyTable::search(const void* wanted, std::uint32_t hash,
                                      std::size_t& index) const {
  for (;; index = home_of(index + 1)) {
    const Slot slot = slot_at(index).load(std::memory_order_acquire);
    if (slot.entry == none) return none;
    if (slot.hash == hash && same_bytes(key(slot.entry), wanted, key_size_)) return slot.entry;
  }
}

std::uint32_t KeyTable::find(const void* key) const {
  const std::uint32_t hash = hash_key(key, key_size_);
  std::size_t index = home_of(hash);
  return search(key, hash, index);
}

std::uint32_t KeyTable::insert(const void* key) {
  const std::uint32_t hash = hash_key(key, key_size_);
  std::uint32_t entry = none;
  // It goes round again only if another thread has just taken the empty slot.
  for (std::size_t index = home_of(hash);;) {
    if (const std::uint32_t found = search(key, hash, index); found != none) return found;
    if (entry == none) {
      entry = std::atomic_ref(size_).fetch_add(1, std::memory_order_relaxed);
      std::memcpy(records_.data() + entry * stride_ + 1, key, key_size_);
    }
    Slot empty;
    if (slot_at(index).compare_exchange_strong(empty, {hash, entry})) return entry;
  }
}

void KeyTable::rehash(std::size_t slot_count) {
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(slot_count))) {
    if (slot.entry == none) continue;
    std::size_t index = home_of(slot.hash);
    while (slots_[index].entry != none) index = home_of(index + 1);
    slots_[index] = slot;
  }
}

}  // namespace agon::solvers
