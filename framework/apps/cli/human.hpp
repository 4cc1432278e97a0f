// A person at the terminal, as a player.
#pragma once

#include <functional>
#include <optional>

#include "session/session.hpp"

namespace agon::cli {

/// The one move that the typed words mean: its number, its name in any spelling, or enough of
/// its words. Where they fit several or none, all those that they fit.
std::vector<std::size_t> moves_meant(std::string_view typed, const std::vector<std::string>& names);

/// What all the people in one match share.
struct Terminal {
  const Session& session;
  std::vector<std::string> seat_names;
  std::function<std::string(const Situation&)> hint;
  /// Several people take turns at one keyboard, and have secrets.
  bool is_shared = false;
  Seat last_seat = no_seat;
  bool has_quit = false;

  /// Prints the lines from `first` on that all of `seats` may see, and returns where it ended.
  std::size_t tell(std::size_t first, Seats seats) const;
  /// Prints the position as that seat sees it.
  void show(const Situation& situation) const;
};

class Human final : public Player {
 public:
  explicit Human(Terminal& terminal) : terminal_(terminal) {}

  Status begin(Seat, std::uint64_t) noexcept override { return nullptr; }
  /// Fails as interrupted when the person quits.
  Status choose(const Situation& situation, Move& out) noexcept override;
  std::size_t lines_told() const { return lines_told_; }

 private:
  Move ask(const Situation& situation);
  std::string read_line();

  Terminal& terminal_;
  std::size_t lines_told_ = 0;
};

}  // namespace agon::cli
