#include <agon/words.hpp>
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "entries/build/languages.hpp"

namespace agon::entries {
namespace {

/// Where Debian's packages keep what their interpreters load, in /usr/share.
constexpr std::array runtime_data{"java", "nodejs", "perl", "perl5", "lua", "php", "R", "tcltk"};

void show_runtime_data(Sandbox& sandbox) {
  for (const char* name : runtime_data) sandbox.show(fs::path("/usr/share") / name);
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

/// The paths and names in a command, also within `-cp a:b`, `--book=a` or `sh -c "exec a"`. The
/// name of an entry's own file is its author's choice, and must lead nowhere else.
std::vector<std::string> names_in_command(const Entry& entry) {
  std::vector<std::string> names;
  for (const std::string& word : entry.command) {
    const std::string own = fs::path(word).lexically_normal();
    const bool is_own = std::ranges::find(entry.files, own, &EntryFile::path) != entry.files.end();
    if (is_own && word != entry.command.front()) continue;
    names.push_back(word);
    if (is_own) continue;
    for (const std::string& part : split(replace_all(replace_all(word, ":", " "), "=", " "), ' ')) {
      if (!part.empty() && part != word) names.push_back(part);
    }
  }
  return names;
}

}  // namespace

std::vector<fs::path> command_parts(const Entry& entry, const Setup& setup) {
  // It tells of any package that was installed into the system's own folders.
  std::vector<fs::path> parts{"/var/lib/dpkg/status"};
  for (const std::string& name : names_in_command(entry)) {
    if (name.starts_with('/')) parts.emplace_back(name);
    const bool is_own = !name.starts_with('/') && name.find('/') != std::string::npos;
    const std::optional<fs::path> program = is_own ? std::nullopt : find_program(name);
    std::vector<fs::path> more;
    if (name == "python" || name == "python3") {
      more = python_parts(setup.context, setup.terms.python);
    } else if (program && program->filename().string().starts_with("python")) {
      more = python_parts(setup.context, name);
    } else if (program) {
      more = libraries_beside(*program);
      std::erase_if(more, [](const fs::path& folder) { return folder.parent_path() == "/usr"; });
      more.push_back(*program);
    }
    parts.insert(parts.end(), more.begin(), more.end());
  }
  return parts;
}

void set_up_command(const Entry& entry, const Setup& setup, Job& job, Sandbox& sandbox) {
  if (entry.command.empty()) throw Broken("its command is empty");
  job.command = entry.command;
  std::string& program = job.command.front();
  show_runtime_data(sandbox);
  fit_runtimes(setup.terms.limits.memory_mb, job);
  for (const std::string& name : names_in_command(entry)) {
    std::error_code missing;
    const bool is_file = name.starts_with('/') && fs::is_regular_file(name, missing);
    if (is_file && name != program) sandbox.show(name);
  }

  const fs::path own = (fs::path("entry") / program).lexically_normal();
  const auto file = std::ranges::find(job.files, own.string(), &EntryFile::path);
  const bool is_path = program.find('/') != std::string::npos;
  const std::optional<fs::path> installed = find_program(program);
  if (file != job.files.end() && (is_path || !installed)) {
    file->is_executable = true;  // Zips often lose that.
  } else if (is_path && fs::path(program).is_relative()) {
    throw Broken(concat("its command starts with ", program, ", which is not among its files"));
  } else if (program == "python" || program == "python3") {
    program = provide_python(setup.terms.python, job, sandbox);
  } else if (!installed) {
    throw Refusal(concat("the entry ", entry.name, " needs \"", program,
                         "\", which is not a program on this machine"));
  } else if (installed->filename().string().starts_with("python")) {
    program = provide_python(program, job, sandbox);
  } else {
    sandbox.show_installation(*installed);
    program = *installed;
    if (installed->filename() == "java") build_java(job, sandbox);
  }
}

}  // namespace agon::entries
