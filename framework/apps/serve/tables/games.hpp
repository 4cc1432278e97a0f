// The games that are being played. Their rules run on the server's one thread, so each is first
// tried in a worker, where it must prove small and quick.
#pragma once

#include "apps/serve/site/components.hpp"
#include "apps/serve/tables/setup.hpp"

namespace agon::serve {

struct OpenGame {
  OpenGame(Site& site, const Setup& given);
  /// By name or by a resolved spec; for `best`, the one that it stands for. It can take long: call
  /// it in a worker.
  AnyStrategy strategy(const Value& spec);

  engine::Engine engine;
  const AnyGame game;
  const Setup setup;      ///< Resolved.
  const std::string key;  ///< The setup's.
  const std::string rules;
  const std::vector<std::string> seat_names;
};

class Games {
 public:
  /// It serves the gallery, and for any setup a preview and the strategies that cannot play it.
  explicit Games(Site& site);

  /// Tries the setup in the call's body, and then goes on with `work` or refuses the call.
  void vet(const Call& call, std::function<void(const std::shared_ptr<OpenGame>&)> work);
  /// Only for a setup that has passed once. A game lasts as long as someone holds it.
  std::shared_ptr<OpenGame> open(const Setup& setup);

 private:
  const Value& gallery();
  void sift(const Call& call, const std::shared_ptr<OpenGame>& open, std::vector<Value> untried,
            Value unfit);

  Site& site_;
  Queue visitors_trials_;
  Queue hosts_trials_;
  Queue siftings_;
  /// By the key of a setup, as it was given and as it is resolved.
  std::map<std::string, std::weak_ptr<OpenGame>> open_;
  std::set<std::string> passed_;
  std::map<std::string, Value> unfit_;
  Value gallery_;
};

}  // namespace agon::serve
