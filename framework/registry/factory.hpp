// Makes components from what a user typed, and owns them.
#pragma once

#include <agon/boundary/plugin.hpp>
#include <agon/lab.hpp>
#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <set>

#include "config/problems.hpp"
#include "registry/environment.hpp"

namespace agon::registry {

class Factory;

/// Where a component came from, and the factory that serves it.
struct Provenance {
  const Listing* listing = nullptr;
  Factory* factory = nullptr;

  /// A hash of `spec` and of every library that the component has drawn on.
  std::string identity(const Value& spec) const;
};

struct MadeGame : Provenance {
  AnyGame game;
};

struct MadeStrategy : Provenance {
  AnyStrategy strategy;
};

struct MadeAnalyzer : Provenance {
  const Analyzer* analyzer = nullptr;
  Value spec;
  std::vector<fs::path> outputs;  ///< The files that it will write.

  /// `on_progress` gets the share that is done, from any thread.
  Findings run(std::function<void(double)> on_progress = {}) const;
};

/// Each component gets a factory of its own as its Host, which owns what the component makes.
class Factory final : public Host {
 public:
  Factory(Environment& environment, std::uint64_t seed, int depth = 0);
  Factory(const Factory&) = delete;
  Factory& operator=(const Factory&) = delete;
  ~Factory();

  /// A spec is a name, or a map of `type` and parameters. Each of these returns nothing after
  /// adding to `problems`, and throws only when a plugin fails.
  std::optional<MadeGame> make_game(const config::Node& spec, config::Problems& problems);
  std::optional<MadeStrategy> make_strategy(const config::Node& spec, const AnyGame& game,
                                            config::Problems& problems);
  /// As `make_strategy`, but the spec may be an entry's too. Empty after a problem.
  AnyStrategy make_strategy_or_entry(const config::Node& spec, const AnyGame& game,
                                     config::Problems& problems);
  std::optional<MadeAnalyzer> make_analyzer(const config::Node& spec, config::Problems& problems);
  /// A list of maps: each parameter's name, help, shape, default and whether it is required.
  Value declarations(const Listing& listing);

  Environment& environment() { return environment_; }

  Status game(const Document& spec, const Game*& out, Writer& resolved) noexcept override;
  Status strategy(const Document& spec, const Game& game, const Strategy*& out,
                  Writer& resolved) noexcept override;
  Status analyze(const Document& spec, Writer& findings) noexcept override;
  Status tournament(Text name, Writer& out) noexcept override;
  Status tournament_game(Text name, const Game*& out, Writer& resolved) noexcept override;
  Status tournament_strategy(Text name, Text entrant, const Strategy*& out,
                             Writer& resolved) noexcept override;
  std::uint64_t seed() const noexcept override { return seed_; }
  Status parallel(std::int64_t count, Task& task) noexcept override;
  Status progress(double share) noexcept override;
  /// "agon.component/1" is the `Component` that this factory serves.
  void* extension(Text name) noexcept override;

 private:
  friend struct Provenance;
  friend struct MadeAnalyzer;
  struct Product;

  const Product* build(const Listing& listing, const config::Node& spec, const AnyGame& game,
                       config::Problems& problems);
  void collect_hashes(std::set<std::string>& hashes) const;
  const KnownTournament& known_tournament(Text name) const;

  Environment& environment_;
  std::uint64_t seed_;
  int depth_;
  const Component* served_ = nullptr;
  std::function<void(double)> on_progress_;
  std::atomic<bool> tells_own_progress_ = false;
  mutable std::mutex mutex_;
  std::vector<std::unique_ptr<Product>> products_;
  std::map<std::string, const Product*> by_spec_;
};

}  // namespace agon::registry
