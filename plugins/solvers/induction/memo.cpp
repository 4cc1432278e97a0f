#include "memo.hpp"

#include <algorithm>

#include "common/game_kinds.hpp"

namespace agon::solvers {

Memo::Memo(const AnyGame& game)
    : positions_(game.info().key_size), width_(is_duel(game) ? 1 : game.seats()) {}

void Memo::make_room(std::size_t count, std::size_t workers) {
  positions_.make_room(count);
  for (std::size_t worker = 0; worker < workers; ++worker) {
    std::vector<Exact>& shelf = shelves_[worker].payoffs;
    shelf.reserve(std::bit_ceil(shelf.size() + count * width_));
    shelf_starts_[worker] = shelf.data();
  }
}

Worth Memo::find(const Position& position) const {
  const std::uint32_t entry = positions_.find(position.data());
  const std::uint32_t note = entry == none ? none : positions_.note(entry).load();
  return note < unsettled ? note : none;
}

bool Memo::same(Worth a, Worth b) const {
  return a == b || std::ranges::equal(payoffs(a), payoffs(b));
}

}  // namespace agon::solvers
