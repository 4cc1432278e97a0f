#pragma once

#include <string>
#include <vector>

#include "report/markup.hpp"

namespace agon::report {

/// A last section of report.html. It is no part of the results, so no other page can show it.
struct Addendum {
  std::string name;
  std::string verdict;
  std::string about;
  Markup content;
};
using Addenda = std::vector<Addendum>;

}  // namespace agon::report
