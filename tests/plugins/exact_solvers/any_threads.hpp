#pragma once

#include <gtest/gtest.h>

#include <agon/words.hpp>

#include "support/program.hpp"

namespace agon::test {

/// Whether the scenario gives the same results.json with 1, 2 and 5 jobs.
inline ::testing::AssertionResult same_on_any_threads(std::string_view scenario) {
  std::string first;
  for (const int jobs : {1, 2, 5}) {
    const Desk desk;
    const Finished run = desk.run(scenario, concat("--jobs ", jobs));
    if (run.status != 0) return ::testing::AssertionFailure() << run.err;
    const std::string results = desk.read("out/results.json");
    if (jobs == 1) first = results;
    if (results != first) return ::testing::AssertionFailure() << jobs << " jobs differ from one";
  }
  return ::testing::AssertionSuccess();
}

}  // namespace agon::test
