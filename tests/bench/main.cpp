// The benchmark. docs/performance.md explains its rows.
#include <agon/words.hpp>
#include <iomanip>
#include <iostream>

#include "timing.hpp"

namespace agon::bench {
namespace {

/// Shows the figures alone. The usual columns would time the benchmark, not the program.
class FigureReporter final : public benchmark::ConsoleReporter {
  void PrintHeader(const Run&) override {}

  void PrintRunData(const Run& run) override {
    constexpr int name_width = 34;
    std::ostream& out = GetOutputStream();
    out << std::left << std::setw(name_width)
        << concat(run.run_name.function_name, " ", run.aggregate_name);
    for (const auto& [name, figure] : run.counters) {
      out << "  " << name << "=" << decimal(figure, figure < 1 ? 3 : (figure < 100 ? 2 : 0));
    }
    out << '\n' << std::flush;
  }
};

}  // namespace
}  // namespace agon::bench

int main(int argc, char** argv) {
  using namespace agon::bench;
  // A filter of the user's comes later, and so replaces this one.
  std::string without_large_rows = "--benchmark_filter=-^large";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.insert(arguments.begin() + 1, without_large_rows.data());
  int count = argc + 1;
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;
  add_speed_rows();
  add_search_rows();
  add_large_rows();
  try {
    FigureReporter reporter;
    return benchmark::RunSpecifiedBenchmarks(&reporter) > 0 ? 0 : 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
