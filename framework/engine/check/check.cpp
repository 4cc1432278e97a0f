#include "engine/check/check.hpp"

#include <agon/words.hpp>

#include "base/text.hpp"
#include "engine/check/components.hpp"
#include "registry/lookup.hpp"

namespace agon::checking {
namespace {

using registry::Catalogue;
using registry::Kind;

/// Solvers may think for a while before their first move.
constexpr int patience_with_solvers = 6;

ChildResult try_component(Kind kind, const std::string& name, const Checkup& checkup,
                          const Request& request) {
  return in_child(checkup.context.stop,
                  checkup.patience_seconds * (kind == Kind::game ? 1 : patience_with_solvers),
                  [&](const Reporter& reporter) {
                    reporter.begin("being loaded");
                    Context own(checkup.context.installation, 2, checkup.context.listener);
                    const Catalogue catalogue(own, checkup.plugins);
                    config::Problems problems;
                    const registry::Listing* listing =
                        look_up(catalogue, kind, config::Node::scalar(name), nullptr, problems);
                    problems.throw_if_any();
                    reporter.say(concat(registry::kind_name(kind), " ", listing->name, "\n"));
                    registry::Environment environment(catalogue, own);
                    if (kind == Kind::game)
                      return check_game(*listing, request, environment, reporter);
                    if (kind == Kind::strategy)
                      return check_strategy(*listing, request, environment, reporter);
                    return check_analyzer(*listing, environment, reporter);
                  });
}

/// A dead process cannot say what it played, so its last trial is played again, aloud.
std::string turns_before_accident(const std::string& name, const Checkup& checkup,
                                  const ChildResult& result) {
  constexpr std::string_view marker = ", seed ";
  constexpr std::size_t most_lines = 60;
  const auto at = result.last_step.rfind(marker);
  if (at == std::string::npos) return "";
  Request request = checkup.request;
  request.traces_turns = true;
  request.options.matches = 1;
  request.options.seed = std::stoull(result.last_step.substr(at + marker.size()));
  const ChildResult again = try_component(Kind::game, name, checkup, request);
  if (again.accident.empty() || again.trace.empty()) return "";
  std::string text = "        the match up to then:\n";
  for (std::size_t i = again.trace.size() - std::min(again.trace.size(), most_lines);
       i < again.trace.size(); ++i) {
    text += concat("          ", again.trace[i], "\n");
  }
  return text;
}

bool check_component(Kind kind, const std::string& name, const Checkup& checkup) {
  const ChildResult result = try_component(kind, name, checkup, checkup.request);
  checkup.on_findings(result.said);
  if (result.accident.empty()) return result.passed;
  checkup.on_findings(concat("  FAIL  it ", result.accident, " while ", result.last_step, "\n"));
  if (kind == Kind::game) checkup.on_findings(turns_before_accident(name, checkup, result));
  return false;
}

}  // namespace

bool check_named_game(const std::string& name, const Checkup& checkup) {
  return check_component(Kind::game, name, checkup);
}

bool check_plugin(const fs::path& path, Checkup checkup) {
  checkup.plugins.push_back(path);
  const ChildResult listed =
      in_child(checkup.context.stop, checkup.patience_seconds, [&](const Reporter& reporter) {
        Context own(checkup.context.installation, 2, checkup.context.listener);
        const Catalogue catalogue(own, checkup.plugins);
        for (const registry::Listing* listing : catalogue.all()) {
          const fs::path file = fs::absolute(listing->library->path());
          if (!fs::equivalent(fs::is_directory(path) ? file.parent_path() : file, path)) continue;
          reporter.say(concat(static_cast<int>(listing->kind()), listing->name, "\n"));
        }
        return true;
      });
  if (!listed.passed) {
    checkup.on_findings(concat("FAIL  ", path.string(), " ", listed.accident,
                               " while being loaded\n", listed.said));
    return false;
  }
  bool passed = true;
  bool is_any_checked = false;
  for (const std::string& line : split(listed.said, '\n')) {
    if (line.empty()) continue;
    const auto kind = static_cast<Kind>(line.front() - '0');
    try {
      passed &= check_component(kind, line.substr(1), checkup);
      is_any_checked = true;
    } catch (const Refusal& refusal) {
      // One game of several may need parameters of its own; the rest are still worth checking.
      checkup.on_findings(concat(registry::kind_name(kind), " ", line.substr(1), "\n  skip  ",
                                 refusal.what(), "\n        try: agon check ", line.substr(1),
                                 " key=value --plugins ", path.string(), "\n"));
    }
  }
  if (!is_any_checked) throw Refusal(concat("nothing in ", path.string(), " could be checked"));
  return passed;
}

}  // namespace agon::checking
