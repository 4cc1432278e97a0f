// The built program, run as a user runs it.
#pragma once

#include <agon/value.hpp>
#include <string>

#include "base/files.hpp"

namespace agon::test {

fs::path source_folder();
fs::path build_folder();

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

/// A temporary folder in which to write files and run commands.
class Desk {
 public:
  fs::path path(const std::string& name = "") const { return folder_.path() / name; }
  void write(const std::string& name, std::string_view content) const;
  std::string read(const std::string& name) const;
  /// A JSON file, parsed.
  Value json(const std::string& name = "out/results.json") const;
  /// Runs a bash script here, with the built `agon` on the PATH.
  Finished shell(const std::string& script) const;
  /// Writes s.yaml and runs it quietly into out/.
  Finished run(std::string_view scenario, const std::string& flags = "") const;

 private:
  TemporaryFolder folder_;
};

Value parse_json(const std::string& text);

}  // namespace agon::test
