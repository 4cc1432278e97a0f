#pragma once

#include <string>
#include <unordered_map>

namespace agon::serve {

/// Lets each caller act `burst` times at once, and `per_second` times in the long run.
class Rate {
 public:
  Rate(double burst, double per_second) : burst_(burst), per_second_(per_second) {}

  /// Counts one act, or else throws Denied.
  void spend(const std::string& who);
  /// Counts more, after the fact.
  void charge(const std::string& who, double acts);

 private:
  double burst_;
  double per_second_;
  /// When each will have its whole burst again.
  std::unordered_map<std::string, double> rested_at_;
  std::size_t tidy_at_ = 0;
};

}  // namespace agon::serve
