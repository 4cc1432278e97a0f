#include "entries/build/compile.hpp"

#include <agon/words.hpp>
#include <mutex>

#include "base/text.hpp"
#include "entries/build/languages.hpp"

namespace agon::entries {
namespace {

constexpr int build_seconds = 60;

bool seems_killed(const Output& output) {
  return output.ending && !output.succeeded() &&
         (may_be_outside_kill(*output.ending) || output.err.find("Killed") != std::string::npos);
}

std::string why_not_built(const Output& output) {
  if (output.ending && output.ending->kind == Report::Kind::over_scratch) {
    return concat("compiling it takes more than ", most_scratch_mb, " MB of files");
  }
  if (!output.ending) return concat("it takes more than ", build_seconds, " s to compile");
  std::string words = replace_all(trimmed(output.err), "../agon/include/", "");
  words = replace_all(replace_all("\n" + words, "\n./", "\n"), " ./", " ");
  // The linker names a temporary file, differently each time.
  for (std::size_t at = words.find(": cc"); at != words.npos; at = words.find(": cc", at + 1)) {
    if (words.find(".o", at) == at + 10) words.replace(at + 2, 8, "entry");
  }
  return "it does not compile:" + shortened(words, 4 << 10);
}

}  // namespace

Output run_build(const Launch& launch) {
  Output output = run_to_end(launch, build_seconds);
  if (!seems_killed(output)) return output;
  // Source can make a compiler print anything, so its words alone must not stop the run.
  const std::int64_t kills_before = kills_for_memory();
  output = run_to_end(launch, build_seconds);
  if (seems_killed(output) && kills_for_memory() > kills_before) {
    throw Error(
        "this machine has too little memory to compile entries; run again with fewer --jobs");
  }
  return output;
}

std::string built_once(const std::string& key, const std::function<Output()>& build) {
  static std::mutex mutex;
  static std::map<std::string, Output> built;
  std::unique_lock lock(mutex);
  if (!built.contains(key)) {
    lock.unlock();
    Output output = build();
    lock.lock();
    built.emplace(key, std::move(output));
  }
  const Output& output = built.at(key);
  if (!output.succeeded()) throw Broken(why_not_built(output));
  return output.out;
}

}  // namespace agon::entries
