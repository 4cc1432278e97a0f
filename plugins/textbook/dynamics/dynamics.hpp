#pragma once

#include <agon/agon.hpp>

#include "moran.hpp"

namespace agon::textbook {

class Dynamics {
 public:
  static constexpr auto name = "dynamics";
  static constexpr auto about =
      "Evolution in a symmetric game of two seats: its evolutionarily stable mixes, the replicator "
      "dynamics of two or three moves as a picture, and in a finite population the exact chance "
      "that one invader takes over.";

  explicit Dynamics(Params& params);
  void prepare(Lab& lab);
  std::vector<std::string> gives() const;
  void run(Lab& lab, Findings& findings) const;

 private:
  void read_earnings();
  void check_population() const;
  void report_fixation(const Lab& lab, Findings& findings) const;

  AnyGame game_;
  std::optional<Moran> moran_;
  std::vector<std::string> moves_;
  Earnings earnings_;
};

}  // namespace agon::textbook
