#pragma once

#include <agon/agon.hpp>

namespace agon::solvers::cfr {

// Limit (Solvers): the strategy `cfr`, and exact `exploitability`: megabytes by default
inline constexpr std::int64_t fixed_megabytes = 400;

/// The memory that a solver may take.
struct Room {
  std::int64_t megabytes = 0;
  bool follows_machine = false;

  /// Half of what this process may use.
  static Room of_machine();
  /// For where the size of a game decides who plays or how, which must be alike on all machines.
  static Room fixed() { return {fixed_megabytes}; }
  static std::optional<Room> read(Params& params, std::string_view help);

  std::size_t bytes() const { return static_cast<std::size_t>(megabytes) << 20; }
  /// Also a history that takes no memory takes time.
  double histories() const { return 50'000 * static_cast<double>(megabytes); }
  /// Whether work that has grown to `used` must stop: past the limit, or because other work of this
  /// process, such as a sweep's other cells, leaves the machine no more.
  bool is_full(std::size_t used) const;
  /// Says what to try instead.
  [[noreturn]] void refuse(const AnyGame& game) const;
};

}  // namespace agon::solvers::cfr
