// The built plugins, through the same loader and Lab that the program uses. Specs are YAML.
#pragma once

#include <gtest/gtest.h>

#include <agon/agon.hpp>
#include <agon/boundary/plugin.hpp>
#include <agon/conformance.hpp>
#include <functional>
#include <optional>

namespace agon {
class Context;
}

namespace agon::test {

Context& context();
Lab lab();
/// Adds components that a test defines itself: `add_plugin(detail::plugin_of<Broken>())`.
void add_plugin(const Plugin& plugin);

/// Each throws Refusal with the user's message if the spec is bad.
AnyGame game(std::string_view spec);
AnyStrategy strategy(std::string_view spec, const AnyGame& game);
Findings analyze(std::string_view spec);
/// The message of the Refusal that `action` throws, or "(not refused)".
std::string refusal_of(const std::function<void()>& action);

void with_params(std::string_view parameters, const std::function<void(Params&)>& use);
/// An author's own struct, for tests that set up states by hand: `make<Nim>("{misere: true}")`.
template <class Type>
Type make(std::string_view parameters = "{}") {
  std::optional<Type> made;
  with_params(parameters, [&](Params& params) { made.emplace(params); });
  return std::move(*made);
}

/// `EXPECT_TRUE(conforms("{type: bluff, players: 2}"));`
::testing::AssertionResult conforms(std::string_view spec, const ConformanceOptions& options = {});
/// `EXPECT_TRUE(mentions(message, "did you mean"));`
::testing::AssertionResult mentions(std::string_view text, std::string_view part);

}  // namespace agon::test

namespace agon {
void PrintTo(const Value& value, std::ostream* out);
void PrintTo(const Ratio& value, std::ostream* out);
}  // namespace agon
