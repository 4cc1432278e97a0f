// The games that are being played. Their rules run on the server's one thread, so each is first
// tried in a worker, where it must prove small and quick.
#pragma once

#include "apps/serve/site/components.hpp"
#include "apps/serve/tables/setup.hpp"

namespace agon::serve {

struct OpenGame {
  OpenGame(Site& site, Setup given);
  /// The game's strongest for an empty name. It can take long: call it in a worker.
  AnyStrategy strategy(const std::string& name);

  const Setup setup;
  const std::string key;  ///< The setup's.
  engine::Engine engine;
  const AnyGame game;
  const std::string rules;
  const std::vector<std::string> seat_names;
};

class Games {
 public:
  /// It serves the gallery, and a preview of any setup.
  explicit Games(Site& site);

  /// Tries the setup in the call's body, and then goes on with `work` or refuses the call.
  void vet(const Call& call, std::function<void(const std::shared_ptr<OpenGame>&)> work);
  /// Only for a setup that has passed once. A game lasts as long as someone holds it.
  std::shared_ptr<OpenGame> open(const Setup& setup);

 private:
  const Value& gallery();

  Site& site_;
  Queue visitors_trials_;
  Queue hosts_trials_;
  std::map<std::string, std::weak_ptr<OpenGame>> open_;
  std::set<std::string> passed_;
  Value gallery_;
};

}  // namespace agon::serve
