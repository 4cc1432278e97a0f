// Where agon's own files are. A build folder is laid out like an installation.
#pragma once

#include <map>
#include <memory>

#include "base/files.hpp"

namespace agon {

const char* version();

class Installation {
 public:
  /// `prefix` holds bin/, include/, lib/libagon_sdk.a, lib/agon/, lib/cmake/agon/ and share/agon/.
  /// `program` is the file that this code is part of.
  Installation(fs::path prefix, fs::path program);
  /// The one that the running program lies in, one folder down.
  static Installation of_program();

  const fs::path& prefix() const { return prefix_; }
  const fs::path& program() const { return program_; }
  fs::path plugins() const { return prefix_ / "lib/agon/plugins"; }
  /// Holds python/, java/ and templates/.
  fs::path data() const { return prefix_ / "share/agon"; }
  /// A hash of the program and of each file that it runs entries with, by the file's name.
  const std::map<std::string, std::string>& file_hashes() const;

 private:
  struct Hashes;
  fs::path prefix_;
  fs::path program_;
  std::shared_ptr<Hashes> hashes_;
};

}  // namespace agon
