// What the host and the warden (warden/) say to each other.
#pragma once

#include <algorithm>

#include "base/packing.hpp"
#include "model/ready_entry.hpp"

namespace agon::entries {

/// The warden ends the job, and then itself, as soon as the host's end of this socket closes.
inline constexpr int lifeline_descriptor = 3;
/// A file that holds the packed Job.
inline constexpr int job_descriptor = 4;

/// The job's folder in /tmp, where an interpreter's folders may be shown under any other name.
inline constexpr const char* scratch_name = ".agon-scratch";

inline constexpr std::int64_t megabyte = 1 << 20;
// Limit (Entries): megabytes written
inline constexpr int most_scratch_mb = 64;
// Limit (Entries): files written
inline constexpr int most_scratch_files = 10'000;

/// The warden's first argument, as a digit.
enum class Isolation : char { none = '0', namespaces, landlock };

/// A program to run in a fresh scratch folder.
struct Job {
  std::vector<std::string> command{};
  std::vector<std::string> environment{};
  /// Where it starts, from the scratch folder.
  std::string folder = "entry";
  std::vector<EntryFile> files{};
  int memory_mb = 512;
  bool may_fork = false;

  std::string packed() const {
    Packer out;
    out.texts(command).texts(environment).text(folder).list(files, [&](const EntryFile& file) {
      out.text(file.path).text(file.content).number(file.is_executable ? 1 : 0);
    });
    return out.number(memory_mb).number(may_fork ? 1 : 0).bytes();
  }

  static Job unpacked(std::string_view bytes) {
    Unpacker in(bytes);
    return {in.texts(),
            in.texts(),
            in.text(),
            in.list([&] { return EntryFile{in.text(), in.text(), in.number() != 0}; }),
            static_cast<int>(in.number()),
            in.number() != 0};
  }
};

/// A command or an environment as `execve` takes it, ending in null.
inline std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// Sent on the lifeline: `started` by the job's own process, so that the host learns its id, and
/// then one of the others.
struct Report {
  enum class Kind : std::int32_t {
    started,
    not_executable,  ///< `number` is the errno.
    exited,          ///< `number` is the status.
    killed,          ///< `number` is the signal.
    over_memory,
    over_scratch,
    vanished,  ///< Never sent: the warden itself is gone.
  };
  Kind kind = Kind::started;
  std::int32_t number = 0;
};

}  // namespace agon::entries
