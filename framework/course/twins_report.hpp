// The evidence of copying, which is for the lecturer alone.
#pragma once

#include <agon/findings.hpp>

#include "report/addendum.hpp"

namespace agon::course {

struct TwinCase {
  struct Example {
    std::string position;  ///< As the game draws it.
    std::string answer;
    int others_alike = 0;
    std::string commonest;  ///< Among the other entries.
    int commonest_count = 0;
  };

  std::string a;
  std::string b;
  std::string tournament;
  double agreement = 0;
  int questions = 0;
  int telling = 0;
  std::string same{};  ///< "source", "answers" or nothing.
  int group = 2;       ///< How many entries have that same thing.
  std::vector<Example> examples{};
};

Table twins_table(const std::vector<TwinCase>& cases);
report::Addendum twins_addendum(const std::vector<TwinCase>& cases);

}  // namespace agon::course
