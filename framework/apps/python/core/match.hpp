// A session whose moves are Python's strings.
#pragma once

#include <map>
#include <unordered_map>

#include "bridge/bridge.hpp"
#include "engine/picture.hpp"

namespace agon::python {

/// A game with the names of its moves, each made once.
class NamedGame {
 public:
  explicit NamedGame(AnyGame game) : game_(std::move(game)) {}

  const AnyGame& rules() const { return game_; }
  /// With `no_seat`, of an outcome of chance.
  pybind11::object name_of(Seat seat, Move move);

 private:
  AnyGame game_;
  std::unordered_map<std::uint64_t, pybind11::object> names_;
};

/// Its members are described where they are bound.
class SteppedMatch {
 public:
  /// `owner` keeps `game` alive.
  SteppedMatch(pybind11::object owner, NamedGame& game, std::uint64_t seed, bool is_manual);

  const pybind11::object& owner() const { return owner_; }
  std::uint64_t seed() const { return seed_; }
  bool is_over() const { return session_.is_over(); }
  pybind11::object seat() const;
  pybind11::tuple seats() const;
  pybind11::list moves(pybind11::handle seat);
  pybind11::dict chances();
  void play(pybind11::handle move);
  pybind11::tuple payoffs() const;
  pybind11::object view(pybind11::handle seat, bool with_history);
  std::string draw(pybind11::handle seat);
  /// The SVG and its words. With None as the seat, all secrets show.
  pybind11::tuple picture(pybind11::handle seat, const pybind11::list& names, double width);
  pybind11::object page(pybind11::handle seat, const pybind11::list& names) const;
  std::unique_ptr<SteppedMatch> copy(pybind11::handle seed);
  pybind11::tuple playout();
  pybind11::object choice_of(const AnyStrategy& strategy, pybind11::handle seat);

 private:
  /// For a copy or playout, which must not foretell this match's luck or share another's.
  std::uint64_t next_seed();
  /// None means the first that waits.
  Seat seat_from(pybind11::handle seat) const;
  Seat mover_from(pybind11::handle seat) const;
  std::vector<Move> outcomes() const;
  void take(const engine::Step& step);
  engine::PictureOptions options_for(pybind11::handle seat, const pybind11::list& names) const;
  Move move_called(pybind11::handle name, Seat seat, std::span<const Move> legal);

  pybind11::object owner_;
  NamedGame& game_;
  std::uint64_t seed_;
  Session session_;
  /// These play it again.
  std::uint64_t first_seed_;
  Session::Chance chance_;
  std::vector<engine::Step> steps_;
  std::uint64_t copies_ = 0;
  std::map<std::pair<const Strategy*, Seat>, std::shared_ptr<Player>> players_;
};

}  // namespace agon::python
