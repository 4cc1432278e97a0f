#include "support/workbench.hpp"

#include <agon/detail/documents.hpp>

#include "config/path_patterns.hpp"
#include "config/paths.hpp"
#include "config/yaml.hpp"
#include "registry/arguments.hpp"
#include "registry/factory.hpp"

namespace agon::test {
namespace {

struct Workbench {
  Context context{Installation::of_program(), 2};
  registry::Catalogue catalogue{context};
  registry::Environment environment{catalogue, context};
  registry::Factory factory{environment, 1};
};

Workbench& workbench() {
  // Never destroyed: a plugin's statics may be gone by the time ours are.
  static Workbench& made = *new Workbench();
  return made;
}

Value spec_of(std::string_view yaml) { return config::parse_yaml(yaml).to_text_value(); }

/// A finding that `gives` leaves out could not be named in `expect`.
void expect_only_stated_paths(const Analyzer& analyzer, const Findings& findings) {
  const void* stated = analyzer.extension(Analyzer::paths_extension);
  if (stated == nullptr) return;
  std::vector<std::string> patterns;
  const Value list = detail::value_of(*static_cast<const Document*>(stated));
  for (const Value& pattern : list.items()) patterns.push_back(pattern.as_text());
  Findings first_rows;
  for (const Table& table : findings.tables) {
    if (table.rows.empty()) continue;
    first_rows.table({.name = table.name, .columns = table.columns, .rows = {table.rows.front()}});
  }
  for (const std::string& path : config::known_paths(findings.values, first_rows)) {
    EXPECT_TRUE(config::fits_any(path, patterns)) << "add " << path << " to the analyzer's gives()";
  }
}

}  // namespace

Context& context() { return workbench().context; }

Lab lab() { return Lab(workbench().factory); }

void add_plugin(const Plugin& plugin) {
  static std::set<const Plugin*> added;
  if (added.insert(&plugin).second) workbench().catalogue.add_plugin(plugin);
}

AnyGame game(std::string_view spec) { return lab().game(spec_of(spec)); }

AnyStrategy strategy(std::string_view spec, const AnyGame& game) {
  return lab().strategy(spec_of(spec), game);
}

Findings analyze(std::string_view spec) {
  registry::Factory factory(workbench().environment, workbench().factory.seed());
  config::Problems problems;
  const auto made = factory.make_analyzer(config::Node::from_value(spec_of(spec)), problems);
  problems.throw_if_any();
  Findings findings = made->run();
  expect_only_stated_paths(*made->analyzer, findings);
  return findings;
}

std::string refusal_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
  return "(not refused)";
}

void with_params(std::string_view parameters, const std::function<void(Params&)>& use) {
  config::Problems problems;
  registry::Arguments arguments(registry::Kind::game, "the component",
                                config::parse_yaml(parameters), workbench().factory, problems);
  Params params(arguments, workbench().factory);
  use(params);
  arguments.refuse_others();
  problems.throw_if_any();
}

::testing::AssertionResult conforms(std::string_view spec, const ConformanceOptions& options) {
  const ConformanceReport report = check_conformance(game(spec), options);
  if (report.passed()) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << spec << "\n" << report.to_string();
}

::testing::AssertionResult mentions(std::string_view text, std::string_view part) {
  const bool is_there = text.find(part) != std::string_view::npos;
  return ::testing::AssertionResult(is_there)
         << "\"" << part << "\" is " << (is_there ? "" : "not ") << "in:\n"
         << text.substr(0, 3000);
}

}  // namespace agon::test

void agon::PrintTo(const Value& value, std::ostream* out) { *out << value.to_string(); }
void agon::PrintTo(const Ratio& value, std::ostream* out) { *out << value.to_string(); }
