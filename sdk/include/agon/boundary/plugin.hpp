// The one symbol that a plugin exports, and the table behind it. AGON_PLUGIN writes both.
#pragma once

#include <agon/boundary/analyzer.hpp>
#include <agon/boundary/host.hpp>

namespace agon {

inline constexpr std::int32_t boundary_version = 1;
inline constexpr const char* plugin_symbol = "agon_plugin";

/// Identifies a game's view, moves and events. A strategy fits the games whose signature it has.
struct ViewSignature {
  Text name;  ///< Empty for a strategy that fits every game.
  std::int32_t revision = 0;
  std::int32_t size = 0;
};

/// The caller deletes what is made. `out` stays null when the parameters were not `ok`.
struct Component {
  enum class Kind : std::int32_t { game, strategy, analyzer };
  Kind kind = Kind::game;
  Text name;
  Text about;
  ViewSignature view;
  Status (*make_game)(ParamReader&, Host&, Game*& out) noexcept = nullptr;
  /// With a null game it only declares its parameters.
  Status (*make_strategy)(ParamReader&, Host&, const Game* game, const Document& game_spec,
                          Strategy*& out) noexcept = nullptr;
  Status (*make_analyzer)(ParamReader&, Host&, Analyzer*& out) noexcept = nullptr;
};

/// Lives as long as the process. `version` comes first in every version.
struct Plugin {
  std::int32_t version = boundary_version;
  Span<const Component> components;
  /// A further interface by its versioned name, or null. It may be null itself.
  const void* (*extension)(Text name) noexcept = nullptr;
};

using PluginEntry = const Plugin*() noexcept;

}  // namespace agon
