#include <agon/words.hpp>
#include <algorithm>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "entries/build/compile.hpp"
#include "entries/build/languages.hpp"

namespace agon::entries {
namespace {

/// `java OPTIONS Bot.java ARGUMENTS`, taken apart.
struct SourceLaunch {
  std::vector<std::string> options;
  std::string class_path = ".";
  std::string main_file;
  std::vector<std::string> arguments;
};

/// Nothing if the command starts no source file, or has an option that its compiler may need.
std::optional<SourceLaunch> as_source_launch(const std::vector<std::string>& command) {
  SourceLaunch launch;
  for (auto word = command.begin() + 1; word != command.end(); ++word) {
    const bool is_class_path = *word == "-cp" || *word == "-classpath" || *word == "--class-path";
    if (is_class_path && word + 1 != command.end()) {
      launch.class_path = *++word;
    } else if (word->starts_with("-X") || word->starts_with("-D") || *word == "-ea") {
      launch.options.push_back(*word);
    } else if (word->ends_with(".java")) {
      launch.main_file = fs::path(*word).lexically_normal();
      launch.arguments.assign(word + 1, command.end());
      return launch;
    } else {
      break;
    }
  }
  return std::nullopt;
}

/// Of two files that define one class, the builder takes the earlier: the one near the main file.
std::vector<std::string> java_sources(const Job& job, const fs::path& main_file) {
  std::vector<std::string> sources;
  for (const EntryFile& file : job.files) {
    const fs::path path = fs::path(file.path).lexically_relative("entry");
    if (path.extension() == ".java" && path != main_file) sources.push_back(path);
  }
  std::ranges::stable_sort(sources, {}, [&](const fs::path& path) {
    const fs::path way = ("/" / path).lexically_relative("/" / main_file.parent_path());
    return std::pair(std::distance(way.begin(), way.end()), path.native().size());
  });
  sources.insert(sources.begin(), main_file);
  return sources;
}

Output compile_java(const SourceLaunch& launch, Job job, const Sandbox& sandbox) {
  const std::vector<std::string> sources = java_sources(job, launch.main_file);
  job.files.push_back(
      {"agon/Builder.java", installed_file(sandbox.context(), "share/agon/java/Builder.java")});
  job.command = {job.command.front(), concat("-XX:MaxRAM=", build_memory_mb, "m"),
                 "../agon/Builder.java", launch.class_path};
  job.command.insert(job.command.end(), sources.begin(), sources.end());
  job.memory_mb = build_memory_mb;
  return run_build(sandbox.launch(job));
}

/// Before an entry is blamed, a file that is known to be good must build.
void require_working_jdk(Job job, const Sandbox& sandbox) {
  job.files = {{"entry/Good.java", "class Good {}"}};
  const Output output = compile_java({{}, ".", "Good.java", {}}, job, sandbox);
  if (!output.succeeded()) {
    throw Error("this machine cannot build Java entries, which need a JDK:\n" + output.err);
  }
}

}  // namespace

void build_java(Job& job, const Sandbox& sandbox) {
  std::optional<SourceLaunch> launch = as_source_launch(job.command);
  if (!launch) return;
  for (const EntryFile& file : job.files) {
    if (file.path.ends_with(".jar")) launch->class_path += ":../" + file.path;
  }
  const std::string built = built_once(sha256(job.packed()), [&] {
    Output output = compile_java(*launch, job, sandbox);
    if (!output.succeeded()) require_working_jdk(job, sandbox);
    output.err = without_java_notice(output.err);
    return output;
  });
  const std::size_t name_end = built.find('\n');
  job.files.push_back({"agon/entry.jar", built.substr(name_end + 1)});
  job.command.resize(1);
  job.command.insert(job.command.end(), launch->options.begin(), launch->options.end());
  job.command.insert(job.command.end(),
                     {"-cp", "../agon/entry.jar:" + launch->class_path, built.substr(0, name_end)});
  job.command.insert(job.command.end(), launch->arguments.begin(), launch->arguments.end());
}

std::string without_java_notice(std::string text) {
  if (text.starts_with("Picked up JAVA_TOOL_OPTIONS")) text.erase(0, text.find('\n') + 1);
  return text;
}

}  // namespace agon::entries
