// Times the program as a whole process, from its start to its finished report.
#pragma once

#include <benchmark/benchmark.h>

#include <functional>
#include <string>
#include <vector>

#include "support/program.hpp"

namespace agon::bench {

struct Cost {
  double seconds = 0;  ///< Of processor time.
  double wall_seconds = 0;
  double megabytes = 0;  ///< At the peak, of the largest process.
  /// At the peak, of all its processes together. Only long runs are looked at often enough.
  double all_megabytes = 0;
};

/// Runs the built program, or the one that the variable AGON names. Throws unless it succeeds.
Cost time_program(std::vector<std::string> arguments);
/// Leaves the results in the desk's out/.
Cost time_scenario(const test::Desk& desk, const std::string& scenario, int jobs = 1);

/// A scenario of one analysis or tournament named `it`, given as the inside of a YAML map.
std::string analysis(const std::string& keys);
std::string tournament(const std::string& keys);
/// The values that the desk's last `analysis` found.
Value values_found(const test::Desk& desk);

/// The processor time that `work` takes in this process.
double seconds_of(const std::function<void()>& work);

using Figures = benchmark::UserCounters;
/// Adds a row to the benchmark. `measure` runs once, and returns the row's figures.
void add_row(const std::string& name, const std::function<Figures()>& measure);

void add_speed_rows();
void add_search_rows();
void add_large_rows();

}  // namespace agon::bench
