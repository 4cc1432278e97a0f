#include "key_table.hpp"

#include <agon/random.hpp>
#include <bit>

namespace agon::solvers::exact {

std::uint32_t hash_bytes(const void* bytes, std::size_t size) {
  const auto* next = static_cast<const unsigned char*>(bytes);
  std::uint64_t hash = 0;
  std::uint64_t word = 0;
  for (; size >= sizeof(word); size -= sizeof(word), next += sizeof(word)) {
    std::memcpy(&word, next, sizeof(word));
    hash = std::rotl((hash ^ word) * 0x9e3779b97f4a7c15, 29);
  }
  for (word = 0; size > 0; --size) word = word << 8 | *next++;
  return static_cast<std::uint32_t>(mix(hash ^ word));
}

KeyTable::KeyTable(std::size_t key_size)
    : key_size_(key_size), stride_(1 + (key_size + 3) / 4), slots_(256) {}

std::size_t KeyTable::slot_of(const void* wanted, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t index = hash & mask;; index = (index + 1) & mask) {
    const Slot slot = slots_[index];
    if (slot.entry == none) return index;
    if (slot.hash == hash && std::memcmp(key(slot.entry), wanted, key_size_) == 0) return index;
  }
}

std::uint32_t KeyTable::find(const void* key) const {
  return slots_[slot_of(key, hash_bytes(key, key_size_))].entry;
}

std::uint32_t KeyTable::insert(const void* key) {
  const std::uint32_t hash = hash_bytes(key, key_size_);
  Slot& slot = slots_[slot_of(key, hash)];
  if (slot.entry != none) return slot.entry;
  const std::uint32_t entry = size_++;
  slot = {hash, entry};
  records_.resize(records_.size() + stride_, none);
  std::memcpy(&note(entry) + 1, key, key_size_);
  if (size_ > slots_.size() / 2) grow();
  return entry;
}

void KeyTable::grow() {
  const std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(slots_.size() * 2));
  const std::size_t mask = slots_.size() - 1;
  for (const Slot slot : old) {
    if (slot.entry == none) continue;
    std::size_t index = slot.hash & mask;
    while (slots_[index].entry != none) index = (index + 1) & mask;
    slots_[index] = slot;
  }
}

}  // namespace agon::solvers::exact
