#pragma once

#include <agon/agon.hpp>

namespace agon::solvers {

class Evolution {
 public:
  static constexpr auto name = "evolution";
  static constexpr auto about =
      "Turns a two-seat tournament's entrants into a population in which each one's share grows "
      "with what it earns against all, its own kind included (replicator dynamics).";

  explicit Evolution(Params& params);
  void prepare(Lab& lab);
  std::vector<std::string> gives() const { return paths_; }
  void run(Lab& lab, Findings& findings) const;

 private:
  /// What the entrant of each row earns against that of each column.
  std::vector<std::vector<double>> payoffs(const TournamentRecord& record, const Lab& lab) const;
  std::vector<double> first_shares(const TournamentRecord& record,
                                   const std::vector<std::size_t>& species) const;

  std::string tournament_;
  int generations_;
  Value start_;
  std::vector<std::string> paths_;
};

}  // namespace agon::solvers
