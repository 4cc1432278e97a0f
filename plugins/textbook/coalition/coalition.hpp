#pragma once

#include "sharing.hpp"

namespace agon::textbook {

class Coalition {
 public:
  static constexpr auto name = "coalition";
  static constexpr auto about =
      "Shares out power in a vote, or what players make together: the Shapley value, the Banzhaf "
      "index, the nucleolus and the core, exactly.";

  explicit Coalition(Params& params);
  std::vector<std::string> gives() const { return sharing_paths(); }
  void run(Lab& lab, Findings& findings) const;

 private:
  void read_values(const Value& values);
  void read_voting(Params& params, const Value& weights, const Value& quota);

  std::vector<std::string> players_;
  std::optional<Voting> voting_;
  Worths worths_;
};

}  // namespace agon::textbook
