#include "bounds_table.hpp"

#include <algorithm>
#include <cstring>

#include "common/hash.hpp"
#include "common/walk.hpp"

namespace agon::solvers {
namespace {

std::uint64_t hash_words(const void* words, std::size_t count) {
  return mix(hash_bytes(0, {static_cast<const std::byte*>(words), count * sizeof(std::uint64_t)}));
}

}  // namespace

// A position is whole words, and its bytes beyond the key never change.
BoundsTable::BoundsTable(std::size_t key_size)
    : key_words_((key_size + 7) / 8),
      stride_(note_words + key_words_),
      words_(homes_ * ways * stride_) {}

std::uint64_t BoundsTable::hash_of(const Position& position) const {
  return hash_words(position.data(), key_words_);
}

inline BoundsTable::Note BoundsTable::note_at(std::size_t place) const {
  Note note;
  std::memcpy(static_cast<void*>(&note), &words_[place], sizeof note);
  return note;
}

inline bool BoundsTable::has_key(std::size_t place, const void* key) const {
  const auto* wanted = static_cast<const std::uint64_t*>(key);
  for (std::size_t word = 0; word < key_words_; ++word) {
    if (words_[place + note_words + word] != wanted[word]) return false;
  }
  return note_at(place).work != 0;
}

std::optional<BoundsTable::Note> BoundsTable::find(const Position& position,
                                                   std::uint64_t hash) const {
  for (std::size_t way = 0; way < ways; ++way) {
    const std::size_t place = home_of(hash) + way * stride_;
    if (has_key(place, position.data())) return note_at(place);
  }
  return std::nullopt;
}

void BoundsTable::keep(const Position& position, std::uint64_t hash, const Note& note) {
  if (used_ > homes_ * ways / 2) grow();
  put(position.data(), hash, note);
}

void BoundsTable::put(const void* key, std::uint64_t hash, const Note& note) {
  std::size_t chosen = home_of(hash);
  for (std::size_t place = chosen, left = ways; left > 0; place += stride_, --left) {
    const bool is_own = has_key(place, key);
    if (is_own || note_at(place).work < note_at(chosen).work) chosen = place;
    if (is_own) break;
  }
  if (note_at(chosen).work == 0) ++used_;
  std::memcpy(&words_[chosen], &note, sizeof note);
  std::memcpy(&words_[chosen + note_words], key, key_words_ * sizeof(std::uint64_t));
}

void BoundsTable::grow() {
  const std::size_t most_homes = (most_megabytes << 20) / (ways * stride_ * sizeof(std::uint64_t));
  if (homes_ >= most_homes) return;
  homes_ = std::min(4 * homes_, most_homes);
  used_ = 0;
  const auto old = std::exchange(words_, std::vector<std::uint64_t>(homes_ * ways * stride_));
  for (std::size_t place = 0; place < old.size(); place += stride_) {
    Note note;
    std::memcpy(static_cast<void*>(&note), &old[place], sizeof note);
    const std::uint64_t* key = &old[place + note_words];
    if (note.work != 0) put(key, hash_words(key, key_words_), note);
  }
}

}  // namespace agon::solvers
