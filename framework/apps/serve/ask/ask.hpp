// Answers a visitor's question about a game with a report, and the YAML that would give it.
#pragma once

#include "apps/serve/site/site.hpp"

namespace agon::serve {

class Ask {
 public:
  explicit Ask(Site& site);

 private:
  void take(const Call& call);
  void take_slowly(const Call& call, const std::function<Value()>& work);

  Site& site_;
  /// A question moves to the second queue when it proves slow, so it holds up no quick one.
  Queue quick_;
  Queue slow_;
  std::multiset<std::string> quick_askers_;
  std::multiset<std::string> slow_askers_;
};

}  // namespace agon::serve
