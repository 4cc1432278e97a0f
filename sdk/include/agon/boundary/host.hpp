// What the host offers a plugin. Authors use it through params.hpp and lab.hpp.
#pragma once

#include <agon/boundary/data.hpp>
#include <agon/boundary/game.hpp>
#include <agon/boundary/strategy.hpp>

namespace agon {

/// The parameters that a user gave one component. Valid while the component is being made.
class ParamReader {
 public:
  /// Declares a parameter (a map of name, help, shape, default, required) and writes its value.
  /// A bad value is noted for the user and the default written, so that all errors are found.
  virtual Status read(const Document& declaration, Writer& value) noexcept = 0;
  /// Notes that a well-formed value makes no sense. An empty name blames the whole component.
  virtual void reject(Text name, Text why) noexcept = 0;
  virtual bool ok() const noexcept = 0;

 protected:
  ~ParamReader() = default;
};

class Task {
 public:
  virtual Status run(std::int64_t index) noexcept = 0;

 protected:
  ~Task() = default;
};

/// Outlives the component that is made with it, and owns all that it makes. Thread-safe.
/// A `spec` is a component's name, or a map of `type` and its parameters.
class Host {
 public:
  /// `resolved` receives the spec with its full name and every parameter filled in.
  virtual Status game(const Document& spec, const Game*& out, Writer& resolved) noexcept = 0;
  virtual Status strategy(const Document& spec, const Game& game, const Strategy*& out,
                          Writer& resolved) noexcept = 0;
  virtual Status analyze(const Document& spec, Writer& findings) noexcept = 0;

  /// A tournament of the same scenario, as `Lab::tournament` describes it.
  virtual Status tournament(Text name, Writer& out) noexcept = 0;
  virtual Status tournament_game(Text name, const Game*& out, Writer& resolved) noexcept = 0;
  virtual Status tournament_strategy(Text name, Text entrant, const Strategy*& out,
                                     Writer& resolved) noexcept = 0;

  /// The root of all luck. It depends on the scenario's seed and the analysis's name alone.
  virtual std::uint64_t seed() const noexcept = 0;
  /// Runs indices 0 to count - 1 on all threads, and stops at the first failure.
  virtual Status parallel(std::int64_t count, Task& task) noexcept = 0;
  /// Takes the share of the work that is done, or a negative number. Fails once the user stops.
  virtual Status progress(double share) noexcept = 0;
  /// A further interface by its versioned name, or null.
  virtual void* extension(Text name) noexcept = 0;

 protected:
  ~Host() = default;
};

}  // namespace agon
