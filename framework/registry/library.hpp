// One plugin's shared library or Python file. It is never unloaded.
#pragma once

#include <agon/boundary/plugin.hpp>
#include <agon/error.hpp>
#include <mutex>

#include "base/files.hpp"

namespace agon::registry {

class Library {
 public:
  Library(const Plugin& plugin, fs::path path, bool is_bundled)
      : plugin_(plugin), path_(std::move(path)), is_bundled_(is_bundled) {}

  std::span<const Component> components() const { return plugin_.components.view(); }
  /// Empty for components that live in this process.
  const fs::path& path() const { return path_; }
  std::string name() const { return path_.empty() ? "this program" : path_.string(); }
  bool is_bundled() const { return is_bundled_; }
  /// Of the file's content. Without a file it is like no other, so nothing stored passes for its.
  const std::string& hash() const;

 private:
  const Plugin& plugin_;
  fs::path path_;
  bool is_bundled_;
  mutable std::once_flag hashed_;
  mutable std::string hash_;
};

/// Null for a sound library that is no plugin. Throws Refusal, naming the file, for any other that
/// cannot be used.
const Plugin* load_plugin(const fs::path& path);
/// The games of a Python file, through the bridge that lies under an installation's `prefix`.
const Plugin* load_python_plugin(const fs::path& path, const fs::path& prefix);

/// The error's message, after the name of the plugin in which it arose, if it did.
std::string with_culprit(const Error& error);

}  // namespace agon::registry
