#include <agon/words.hpp>
#include <algorithm>

#include "entries/languages.hpp"

namespace agon::entries {
namespace {

/// Where Debian's packages keep what their interpreters load.
void show_runtime_data(Sandbox& sandbox) {
  for (const char* name : {"java", "nodejs", "perl", "perl5", "lua", "php", "R", "tcltk"}) {
    sandbox.show(fs::path("/usr/share") / name);
  }
  for (const fs::directory_entry& each : fs::directory_iterator("/etc")) {
    const std::string name = each.path().filename();
    if (name.starts_with("java") || name == "R" || name == "mono") sandbox.show(each.path());
  }
}

/// Both would otherwise size their heaps by the machine's memory. Java's optimising compiler and
/// parallel collector would spend the entry's time on other threads.
void fit_runtimes(int memory_mb, Job& job) {
  job.environment.insert(
      job.environment.end(),
      {concat(
           "JAVA_TOOL_OPTIONS=-XX:MaxRAM=", memory_mb, "m -XX:MaxRAMPercentage=65 ",
           "-XX:+UseSerialGC -XX:ActiveProcessorCount=1 -XX:TieredStopAtLevel=1 -XX:-UsePerfData"),
       concat("NODE_OPTIONS=--v8-pool-size=1 --max-old-space-size=", memory_mb * 65 / 100),
       "PYTHONUNBUFFERED=1"});
}

}  // namespace

void set_up_command(const Entry& entry, const Setup& setup, Job& job, Sandbox& sandbox) {
  if (entry.command.empty()) throw Broken("its command is empty");
  job.command = entry.command;
  std::string& program = job.command.front();
  show_runtime_data(sandbox);
  fit_runtimes(setup.limits.memory_mb, job);

  const fs::path own = (fs::path("entry") / program).lexically_normal();
  const auto file = std::ranges::find(job.files, own.string(), &EntryFile::path);
  const bool is_path = program.find('/') != std::string::npos;
  const std::optional<fs::path> installed = find_program(program);
  if (file != job.files.end() && (is_path || !installed)) {
    file->is_executable = true;  // Zips often lose that.
  } else if (is_path && fs::path(program).is_relative()) {
    throw Broken(concat("its command starts with ", program, ", which is not among its files"));
  } else if (program == "python" || program == "python3") {
    program = provide_python(setup.python, job, sandbox);
  } else if (!installed) {
    throw Refusal(concat("the entry ", entry.name, " needs \"", program,
                         "\", which is not a program on this machine"));
  } else if (installed->filename().string().starts_with("python")) {
    program = provide_python(program, job, sandbox);
  } else {
    sandbox.show_installation(*installed);
    program = *installed;
  }
}

}  // namespace agon::entries
