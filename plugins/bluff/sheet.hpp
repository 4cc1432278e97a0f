#pragma once

#include <agon/agon.hpp>

namespace agon::bluff {

class Sheet {
 public:
  static constexpr auto name = "bluff.sheet";
  static constexpr auto about =
      "A crib sheet for Bluff: the chance of every bid by the number of dice, with the bids to "
      "doubt marked.";

  explicit Sheet(Params& params);
  std::vector<std::string> gives() const { return {concat("numbers|stars.*.#", dice_ + 1)}; }
  void run(Lab& lab, Findings& findings) const;

 private:
  Table table_for(int face, int highest, std::string name, std::string title) const;

  int dice_;
  Ratio doubt_below_;
};

}  // namespace agon::bluff
