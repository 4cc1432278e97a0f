// AGON_PLUGIN(Nim, Perfect, Position) makes a library of any games, strategies and analyzers.
#pragma once

#include <agon/agon.hpp>
#include <agon/boundary/plugin.hpp>
#include <agon/detail/analyzer_adapter.hpp>
#include <agon/detail/game_adapter.hpp>
#include <agon/detail/strategy_adapter.hpp>
#include <array>

namespace agon::detail {

template <class Type>
Component component_of() {
  static_assert(
      requires { Text(Type::name), Text(Type::about); },
      "a component needs: static constexpr auto name = \"...\", about = \"...\";");
  if constexpr (
      requires { &Type::run; } && !requires { typename Type::State; } &&
      !requires { &Type::choose; } && !requires { &Type::policy; }) {
    static_assert(
        requires(const Type analyzer, Lab lab, Findings findings) { analyzer.run(lab, findings); },
        "an analyzer needs: void run(agon::Lab&, agon::Findings&) const");
    return {.kind = Component::Kind::analyzer,
            .name = Type::name,
            .about = Type::about,
            .view = {},
            .make_analyzer = &make_analyzer<Type>};
  } else if constexpr (requires { typename Type::State; }) {
    static_assert(has_required_rules<Type>() && has_only_const_hooks<Type>());
    return {.kind = Component::Kind::game,
            .name = Type::name,
            .about = Type::about,
            .view = signature_of<ViewOf<Type>>(),
            .make_game = &make_game<Type>};
  } else {
    return {.kind = Component::Kind::strategy,
            .name = Type::name,
            .about = Type::about,
            .view = signature_of<typename StrategyView<Type>::type>(),
            .make_strategy = &make_strategy<Type>};
  }
}

template <class... Types>
const Plugin& plugin_of() {
  static const std::array<Component, sizeof...(Types)> components{component_of<Types>()...};
  static const Plugin plugin{boundary_version, {components.data(), components.size()}};
  return plugin;
}

}  // namespace agon::detail

#define AGON_PLUGIN(...)                                                                         \
  extern "C" __attribute__((visibility("default"))) const agon::Plugin* agon_plugin() noexcept { \
    return &agon::detail::plugin_of<__VA_ARGS__>();                                              \
  }
