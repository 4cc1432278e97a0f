// How an entry of each language becomes a job. Each fills in `job`, which holds the entry's files
// under entry/, and shows the sandbox what else the job needs.
#pragma once

#include "entries/sandbox/sandbox.hpp"

namespace agon::entries {

/// Thrown when an entry's own files cannot be made to run.
struct Broken : std::runtime_error {
  using std::runtime_error::runtime_error;
};

void set_up_python(const Entry& entry, const Setup& setup, Job& job, Sandbox& sandbox);
void set_up_cpp(const Entry& entry, const AnyGame& game, const Setup& setup, Job& job);
void set_up_command(const Entry& entry, const Setup& setup, Job& job, Sandbox& sandbox);

/// The machine's files and folders on which an entry of each language depends.
std::vector<fs::path> python_parts(const Context& context, const std::string& name);
std::vector<fs::path> cpp_parts();
std::vector<fs::path> command_parts(const Entry& entry, const Setup& setup);

/// If the job's command is `java Bot.java`, compiles its files and runs the classes instead.
void build_java(Job& job, const Sandbox& sandbox);
/// The virtual machine announces the options that we gave it.
std::string without_java_notice(std::string text);

/// Makes the interpreter of this name work in the job, and returns its path.
fs::path provide_python(const std::string& name, Job& job, Sandbox& sandbox);
/// One of agon's own files, below the installation's prefix. Throws Error if it is missing.
std::string installed_file(const Context& context, const fs::path& path);
/// The `name` and `revision` of the game's View, or null if its library does not tell.
Value view_signature(const AnyGame& game);

}  // namespace agon::entries
