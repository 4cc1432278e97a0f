#include "engine/run/loaded_scenario.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <limits>

#include "base/terminal_text.hpp"
#include "base/text.hpp"
#include "config/yaml.hpp"
#include "course/grading_reader.hpp"
#include "course/secret_seed.hpp"
#include "engine/run/marks_note.hpp"

namespace agon::run {
namespace {

/// A new one in place of a lost one would move every mark.
void refuse_second_seed(const fs::path& seed, const fs::path& scenario, const Options& options) {
  const fs::path usual = usual_results_folder(scenario);
  for (const fs::path& out : {options.out.value_or(usual), usual}) {
    const auto folder = out == options.out && MarksNote::in(out)
                            ? std::optional(out)
                            : folder_with_marks_of(scenario, out);
    if (!folder || !MarksNote::in(*folder).value_or(MarksNote()).has_secret_seed) continue;
    throw Refusal(concat(seed.string(), " is missing, but ", folder->string(),
                         " holds marks from a secret seed; put that seed's file there. To mark "
                         "on other deals, write a long random text into it"));
  }
}

/// `out` means another folder from each working folder, which is easily overlooked.
void refuse_second_marks(const fs::path& scenario, const fs::path& out) {
  const auto folder = folder_with_marks_of(scenario, out);
  if (!folder || *folder == out) return;
  throw Refusal(concat("the marks of ", scenario.string(), " are in ", folder->string(),
                       "; go on with them by --out ", shell_word(folder->string()),
                       ", or give --out a new name for a second set"));
}

}  // namespace

using config::Node;
using config::Problems;

Node Source::read() const {
  return tree ? *tree : config::parse_yaml(read_file(file, config::most_yaml_bytes), file.string());
}

LoadedScenario::LoadedScenario(Context& context, const std::vector<fs::path>& plugins,
                               const Source& source, const Options& options,
                               const Residents& residents)
    : catalogue_(context, plugins, residents),
      environment_(catalogue_, context, source.file.parent_path()),
      entries_(environment_, options.sandbox) {
  const Node root = source.read();
  for (const auto& [name, content] : source.pasted) environment_.provide_file(name, content);
  Problems problems(source.file.string());
  config::Settings keys(root, "a scenario", problems);
  problems.throw_if_any();
  // Without its plugins, every name that they define would be one more error.
  load_plugins(keys.take("plugins"), problems);
  problems.throw_if_any();

  if (!source.file.empty()) {
    entries_.keep_secret(source.file);
    entries_.keep_secret(fs::absolute(source.file).parent_path());
  }
  if (options.out) entries_.keep_secret(*options.out);
  const Node* marking = keys.take("grading");
  if (marking != nullptr && options.out && !source.file.empty())
    refuse_second_marks(source.file, *options.out);
  scenario_.emplace(keys, source.file, read_seed(keys, source.file, marking, options, problems),
                    environment_, entries_, problems);
  if (marking != nullptr) grading_ = course::read_grading(*marking, *scenario_, problems);
  if (problems.empty()) doubt_newcomers(problems);
  uses_aliases_ = keys.get("aliases", Shape::flag(), false).as_bool();
  keys.refuse_others();
  if (problems.empty() && scenario_->tournaments.empty() && scenario_->analyses.empty()) {
    problems.malformed(root, "there is nothing to run; add \"tournaments\" or \"analyses\"");
  }
  problems.throw_if_any();
}

const tournament::Plan& LoadedScenario::plan_called(const std::string& name) const {
  return std::ranges::find(scenario_->tournaments, name, &scenario::TournamentItem::name)
      ->single->plan;
}

void LoadedScenario::load_plugins(const Node* paths, Problems& problems) {
  for (const Node* path : scenario::items_of(paths, problems)) {
    try {
      if (!path->is_scalar()) throw Refusal("a plugin must be a path, not " + path->described());
      catalogue_.add_path(environment_.locate(path->text));
    } catch (const Refusal& refusal) {
      problems.malformed(*path, refusal.what());
    }
  }
}

/// Taken for a new student, a mistyped name would leave the meant one with the old mark.
void LoadedScenario::doubt_newcomers(Problems& problems) const {
  const bool has_worksheet = grading_ && grading_->worksheet;
  for (const auto& [key, likely_meant] : entries_.newcomers()) {
    if (has_worksheet ? grading_->lists(key.text) : !likely_meant) continue;
    problems.malformed(
        key, concat("nobody ", has_worksheet ? "on the worksheet" : "who handed in", " is called ",
                    key.described(),
                    likely_meant ? concat("; did you mean \"", *likely_meant, "\"?") : ".",
                    " Somebody else can be an entrant of their own: {file: PATH, name: NAME}"));
  }
}

scenario::Seed LoadedScenario::read_seed(config::Settings& keys, const fs::path& file,
                                         const Node* marking, const Options& options,
                                         Problems& problems) {
  // Limit (Scenarios): bytes in a `seed_file`
  constexpr std::size_t most_bytes = 4096;
  const std::optional<std::uint64_t> given = options.seed;
  const Value written =
      keys.get("seed", Shape::integer({0, std::numeric_limits<std::int64_t>::max()}));
  const Node* secret = keys.take("seed_file");
  if (secret != nullptr && !written.is_null()) {
    problems.malformed(*secret, "give seed or seed_file, not both");
  }
  const bool has_secret = secret != nullptr || (marking != nullptr && written.is_null());
  scenario::Seed seed;
  if (given || !has_secret) {
    seed.number = given.value_or(written.is_null() ? 1 : written.as_integer());
    seed.text = std::to_string(*seed.number);
  }
  if (!has_secret || (given && secret == nullptr && file.empty())) return seed;
  try {
    if (secret == nullptr && file.empty())
      throw Refusal("marks need a \"seed_file\" or a \"seed\"");
    const fs::path path = secret != nullptr ? environment_.locate(secret->text)
                                            : fs::path(file).replace_extension(".seed");
    if (!given && secret == nullptr && !fs::exists(path)) {
      refuse_second_seed(path, file, options);
      if (course::make_seed_file(path)) {
        environment_.context.log(Level::info, concat("made the secret seed ", path.string(),
                                                     "; keep it until appeals are over"));
      }
    }
    // A trial under an open seed must not give the secret one away either.
    const std::string content = given && !fs::exists(path) ? "" : read_file(path, most_bytes);
    entries_.keep_seed_secret(path, content);
    if (!given) seed.text = trimmed(decode_text(content));
    if (seed.text.empty()) {
      throw Refusal(path.filename().string() + " is empty; put a long random text in it");
    }
  } catch (const Refusal& refusal) {
    problems.malformed(secret != nullptr ? *secret : *marking, refusal.what());
  }
  return seed;
}

}  // namespace agon::run
