#pragma once

#include <filesystem>
#include <span>

namespace agon::warden {

/// The files that a job may open where it shares the machine's file system.
class Landlock {
 public:
  /// `paths` are those to show, then "--" and the secrets among them, all without links.
  Landlock(const std::filesystem::path& scratch, std::span<char*> paths);
  /// Binds the calling process and its children for good.
  void enter() const;

 private:
  void allow(const std::filesystem::path& path, std::uint64_t rights) const;
  void show(const std::filesystem::path& path) const;

  int rules_ = -1;
  std::span<char*> secrets_;
};

}  // namespace agon::warden
