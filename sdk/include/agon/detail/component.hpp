// What the adapters of games, strategies and analyzers share.
#pragma once

#include <agon/boundary/plugin.hpp>
#include <agon/decision.hpp>
#include <agon/params.hpp>
#include <typeinfo>

namespace agon::detail {

template <class Type>
Type construct(Params& params) {
  if constexpr (std::is_constructible_v<Type, Params&> && !std::is_aggregate_v<Type>) {
    return Type(params);
  } else {
    return Type{};
  }
}

template <class View>
ViewSignature signature_of() {
  if constexpr (std::is_same_v<View, AnyView>) {
    return {};
  } else if constexpr (requires { Text(View::name), View::revision; }) {
    return {View::name, View::revision, sizeof(View)};
  } else {
    return {typeid(View).name(), 0, sizeof(View)};
  }
}

}  // namespace agon::detail
