#include "entries/prepare.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "entries/build/languages.hpp"
#include "entries/protocol/player.hpp"

namespace agon::entries {
namespace {

class PreparedEntry final : public TimedEntry {
 public:
  PreparedEntry(std::shared_ptr<const Program> program, std::string problem)
      : program_(std::move(program)), problem_(std::move(problem)) {}

  const std::string& problem() const override { return problem_; }
  std::unique_ptr<EntryPlayer> start() const override {
    return problem_.empty() ? make_player(program_) : make_absent_player(problem_);
  }
  TimeUsed time_used() const override { return program_ ? program_->times->most() : TimeUsed(); }

 private:
  std::shared_ptr<const Program> program_;
  std::string problem_;
};

/// Files that cannot be laid out are the entry's problem; the warden would blame the machine.
void require_usable_paths(const Entry& entry) {
  constexpr std::size_t most_name_bytes = 255;
  constexpr std::size_t most_path_bytes = 2048;
  std::set<fs::path> files;
  for (const EntryFile& file : entry.files) files.insert(file.path);
  for (const fs::path& path : files) {
    const std::string& whole = path.native();
    bool is_usable = path.is_relative() && !whole.empty() && whole.size() <= most_path_bytes &&
                     whole.find('\0') == whole.npos;
    fs::path folder;
    for (const fs::path& part : path) {
      is_usable = is_usable && !files.contains(folder) && !part.empty() && part != "." &&
                  part != ".." && part.native().size() <= most_name_bytes;
      folder /= part;
    }
    if (!is_usable) {
      throw Broken(
          concat("its file \"", shortened(printable(whole), 200), "\" cannot be unpacked"));
    }
  }
  if (entry.language != Entry::Language::command && !files.contains(entry.main_file)) {
    throw Broken(concat("it has no file \"", printable(entry.main_file), "\""));
  }
}

std::shared_ptr<Program> build(const Entry& entry, const AnyGame& game, const Setup& setup) {
  require_usable_paths(entry);
  Job job{.environment = plain_environment(), .memory_mb = setup.terms.limits.memory_mb};
  for (const EntryFile& file : entry.files) {
    job.files.push_back({"entry/" + file.path, file.content, file.is_executable});
  }
  Sandbox sandbox(setup);
  if (entry.language == Entry::Language::python) set_up_python(entry, setup, job, sandbox);
  if (entry.language == Entry::Language::cpp) set_up_cpp(entry, game, setup, job);
  if (entry.language == Entry::Language::command) set_up_command(entry, setup, job, sandbox);
  return std::make_shared<Program>(
      Program{sandbox.launch(job), entry.language, game, entry.options, setup.terms.limits});
}

/// Before an entry is blamed, one that is known to be good must start.
void require_working_python(const AnyGame& game, const Setup& setup) {
  Entry good;
  good.main_file = "good.py";
  good.files = {{good.main_file, "def choose(view, moves): pass"}};
  const std::string problem = try_start(*build(good, game, setup));
  if (problem.empty()) return;
  throw Error(
      concat("not even an empty Python entry starts with this `python` and these `limits`",
             setup.sandbox ? " (--no-sandbox would show whether isolation is the cause)" : "", ": ",
             problem));
}

}  // namespace

std::shared_ptr<const ReadyEntry> prepare(const Entry& entry, const AnyGame& game,
                                          const Setup& setup) {
  try {
    if (!entry.problem.empty()) throw Broken(entry.problem);
    std::shared_ptr<Program> program = build(entry, game, setup);
    const std::string problem = try_start(*program);
    if (problem.empty()) return std::make_shared<PreparedEntry>(std::move(program), "");
    if (entry.language == Entry::Language::python) require_working_python(game, setup);
    throw Broken("it does not start: " + problem);
  } catch (const Broken& broken) {
    return std::make_shared<PreparedEntry>(nullptr, broken.what());
  }
}

std::string installed_file(const Context& context, const fs::path& path) {
  try {
    return read_file(context.installation.prefix() / path, 1024 * megabyte);
  } catch (const Refusal& refusal) {
    throw Error(concat("agon's installation is incomplete: ", refusal.what()));
  }
}

}  // namespace agon::entries
