#pragma once

#include <agon/any_game.hpp>
#include <vector>

namespace agon::solvers {

struct Window {
  double low = 0;
  double high = 0;
};

/// What a search has found out about positions. It holds whole keys, so it never mistakes one
/// position for another. Once it may grow no more, it forgets what took the least work.
class BoundsTable {
 public:
  struct Note {
    Window bounds;
    Move best = 0;
    std::int16_t depth = 0;  ///< Of the search that found the bounds.
    std::uint8_t work = 0;   ///< Its logarithm; 0 in a free place.
    bool is_guess = false;   ///< Whether that search stopped short of the end somewhere.
  };

  explicit BoundsTable(std::size_t key_size);

  std::uint64_t hash_of(const Position& position) const;
  void prefetch(std::uint64_t hash) const {
    const std::uint64_t* first = &words_[home_of(hash)];
    __builtin_prefetch(first);
    __builtin_prefetch(first + ways * stride_ - 1);
  }
  std::optional<Note> find(const Position& position, std::uint64_t hash) const;
  void keep(const Position& position, std::uint64_t hash, const Note& note);

 private:
  /// The places that one key may take.
  static constexpr std::size_t ways = 2;
  static constexpr std::size_t note_words = sizeof(Note) / sizeof(std::uint64_t);

  std::size_t home_of(std::uint64_t hash) const {
    return ((hash >> 32) * homes_ >> 32) * ways * stride_;
  }
  Note note_at(std::size_t place) const;
  bool has_key(std::size_t place, const void* key) const;
  void put(const void* key, std::uint64_t hash, const Note& note);
  void grow();

  std::size_t key_words_;
  std::size_t stride_;
  std::size_t homes_ = 256;
  std::size_t used_ = 0;
  std::vector<std::uint64_t> words_;  ///< A note and then its key, place after place.
};

}  // namespace agon::solvers
