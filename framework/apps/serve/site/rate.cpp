#include "apps/serve/site/rate.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <cmath>

#include "apps/serve/site/denied.hpp"
#include "apps/serve/wire/loop.hpp"

namespace agon::serve {

void Rate::spend(const std::string& who) {
  const double now = steady_seconds();
  if (rested_at_.size() > tidy_at_) {
    std::erase_if(rested_at_, [&](const auto& one) { return one.second < now; });
    tidy_at_ = 2 * rested_at_.size() + 1000;
  }
  const double owed = std::max(rested_at_[who] - now, 0.0);
  if (const double wait = owed - (burst_ - 1) / per_second_; wait > 0) {
    throw Denied(Denied::too_often, concat("that is too often; try again in ",
                                           counted(std::llround(std::ceil(wait)), "second")));
  }
  charge(who, 1);
}

void Rate::charge(const std::string& who, double acts) {
  double& rested_at = rested_at_[who];
  rested_at = std::max(rested_at, steady_seconds()) + acts / per_second_;
}

}  // namespace agon::serve
