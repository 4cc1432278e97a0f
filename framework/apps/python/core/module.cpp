// agon._core. Its types are in agon/_core.pyi, and all but Match are wrapped in Python.
#include "bridge/interpreter.hpp"
#include "core/door.hpp"
#include "core/match.hpp"
#include "report/html/report_page.hpp"
#include "report/html/table.hpp"
#include "report/report.hpp"
#include "report/sentences.hpp"

namespace agon::python {
namespace {

/// Text stays text, as if it were in quotes.
void quote_texts(const Value& value, config::Node& node) {
  node.is_quoted = value.is_text();
  for (std::size_t i = 0; i < value.size(); ++i) quote_texts(value.at(i), node.items[i]);
}

config::Node node_of(py::handle spec) {
  const Value value = to_value(spec);
  config::Node node = config::Node::from_value(value);
  quote_texts(value, node);
  return node;
}

engine::Options options_from(const Value& given) {
  engine::Options options;
  if (!given["seed"].is_null()) options.seed = given["seed"].as_integer();
  if (!given["out"].is_null()) options.out = given["out"].as_text();
  if (given.has("sandbox")) options.sandbox = given["sandbox"].as_bool();
  if (given.has("fresh")) options.fresh = given["fresh"].as_bool();
  return options;
}

template <class Work>
auto awaited(Door& door, py::handle watcher, Work work) {
  std::optional<decltype(work())> result;
  door.wait_for([&] { result.emplace(work()); }, watcher);
  return std::move(*result);
}

/// All of a run if `kind` is empty, else one of its "tournaments" or "analyses".
results::Run part_of(const results::Run& run, const std::string& kind, const std::string& name) {
  if (kind.empty()) return run;
  results::Run part;
  const auto is_wanted = [&](const auto& one) { return one.name == name; };
  if (kind == "tournaments") {
    std::ranges::copy_if(run.tournaments, std::back_inserter(part.tournaments), is_wanted);
  } else {
    std::ranges::copy_if(run.analyses, std::back_inserter(part.analyses), is_wanted);
  }
  return part;
}

/// A sweep's only note tells of its undefined cells, which a script would not come across.
void add_sweep_notes(const std::string& part, const Findings& findings,
                     std::vector<std::string>& warnings) {
  if (findings.tables.empty() || findings.tables.front().name != "sweep") return;
  for (const Findings::Block& block : findings.blocks) {
    if (block.kind == Findings::Block::Kind::note) warnings.push_back(part + ": " + block.text);
  }
}

Value troubles_of(const engine::Outcome& outcome) {
  std::vector<std::string> warnings = outcome.warnings;
  for (const auto& part : outcome.results.tournaments)
    add_sweep_notes(part.name, part.findings, warnings);
  for (const auto& part : outcome.results.analyses)
    add_sweep_notes(part.name, part.findings, warnings);
  Value troubles = Value::map(
      {{"warnings", warnings}, {"missed", report::missed_expectations(outcome.results)}});
  try {
    outcome.refusals.throw_if_any();
  } catch (const Refusal& refusal) {
    troubles.set("refusal", refusal.what());
  }
  return troubles;
}

void raise_in_python(std::exception_ptr thrown) {
  const auto raise = [](const char* kind, const std::string& message) {
    PyErr_SetObject(py::module_::import("agon.errors").attr(kind).ptr(), to_python(message).ptr());
  };
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const Interrupted&) {
    PyErr_SetNone(PyExc_KeyboardInterrupt);
  } catch (const Refusal& refusal) {
    raise("InputError", refusal.what());
  } catch (const Error& error) {
    raise("Failure", engine::explained(error));
  }
}

void bind_match(py::module_& module) {
  const auto seat = py::arg("seat") = py::none();
  py::class_<SteppedMatch>(module, "Match", "One playing of a game, from `game.start()`.")
      .def_property_readonly("game", &SteppedMatch::owner)
      .def_property_readonly("seed", &SteppedMatch::seed, "What its luck comes from.")
      .def_property_readonly("over", &SteppedMatch::is_over)
      .def_property_readonly("seat", &SteppedMatch::seat, "The first of `seats`, or None.")
      .def_property_readonly("seats", &SteppedMatch::seats, "Those yet to move in this turn.")
      .def_property_readonly("chances", &SteppedMatch::chances,
                             "{outcome: probability} at a manual chance turn, else empty.")
      .def_property_readonly("payoffs", &SteppedMatch::payoffs, "By seat, once it is over.")
      .def("moves", &SteppedMatch::moves, seat, "The legal moves, or chance's outcomes.")
      .def("play", &SteppedMatch::play, py::arg("move"),
           "Makes `seat`'s move, chance's outcome, or {seat: move} in a joint turn.")
      .def("view", &SteppedMatch::view, seat, py::arg("history") = true,
           "All that a seat knows, as a bot gets it.")
      .def("draw", &SteppedMatch::draw, seat, "A seat's view as a picture in text.")
      .def("copy", &SteppedMatch::copy, py::arg("seed") = py::none(),
           "An independent match with the same past, and luck of its own to come.")
      .def("playout", &SteppedMatch::playout,
           "Finishes a copy at random, and gives the payoffs by seat.")
      .def("_picture", &SteppedMatch::picture)
      .def("_page", &SteppedMatch::page)
      .def("_choice_of", &SteppedMatch::choice_of);
}

void bind_door(py::module_& module) {
  py::class_<AnyStrategy>(module, "Strategy").def("spec", [](const AnyStrategy& strategy) {
    return to_python(strategy.spec());
  });
  py::class_<NamedGame>(module, "Game")
      .def("spec", [](const NamedGame& game) { return to_python(game.rules().spec()); })
      .def("start", [](NamedGame& game, py::object owner, std::uint64_t seed, bool is_manual) {
        return std::make_unique<SteppedMatch>(std::move(owner), game, seed, is_manual);
      });
  py::class_<engine::Outcome>(module, "Outcome")
      .def("json",
           [](const engine::Outcome& outcome) {
             return to_python(report::results_document(outcome.results).to_json());
           })
      .def("troubles", [](const engine::Outcome& one) { return to_python(troubles_of(one)); })
      .def("verdicts",
           [](const engine::Outcome& outcome) {
             Value verdicts = Value::map();
             for (const results::Tournament& part : outcome.results.tournaments)
               verdicts.append(part.name, report::verdict(part));
             return to_python(verdicts);
           })
      .def("shown", [](const engine::Outcome& outcome, const std::string& kind,
                       const std::string& name, bool as_html) {
        const results::Run part = part_of(outcome.results, kind, name);
        if (as_html) return to_python(report::inset_page(part));
        return to_python(kind == "analyses" ? report::analysis_text(part.analyses.at(0))
                                            : report::summary_text(part));
      });
  py::class_<Door>(module, "Door")
      .def(py::init([](const std::string& prefix, const std::string& file, int jobs,
                       const py::list& plugins) {
        std::vector<fs::path> paths;
        for (const py::handle path : plugins) paths.emplace_back(path.cast<std::string>());
        return std::make_unique<Door>(prefix, file, jobs, std::move(paths));
      }))
      .def("admit", &Door::admit)
      .def("list",
           [](Door& door, py::handle watcher) {
             return to_python(awaited(door, watcher, [&] { return door.engine().list(); }));
           })
      .def("describe",
           [](Door& door, const std::string& name, py::handle parameters, py::handle watcher) {
             return to_python(awaited(door, watcher, [&, node = node_of(parameters)] {
               return door.engine().describe(name, node);
             }));
           })
      .def("game",
           [](Door& door, py::handle spec, py::handle watcher) {
             return NamedGame(awaited(
                 door, watcher, [&, node = node_of(spec)] { return door.engine().game(node); }));
           })
      .def("facts",
           [](Door& door, const NamedGame& game) {
             return to_python(door.engine().facts_of(game.rules()));
           })
      .def("strategy",
           [](Door& door, py::handle spec, const NamedGame& game, py::handle watcher) {
             return awaited(door, watcher, [&, node = node_of(spec)] {
               return door.engine().strategy(node, game.rules());
             });
           })
      .def("run",
           [](Door& door, const std::string& file, py::handle tree, py::handle given,
              py::handle watcher) {
             engine::Source source{file};
             if (!tree.is_none()) source.tree = node_of(tree);
             return awaited(door, watcher, [&, options = options_from(to_value(given))] {
               return door.engine().run(source, options);
             });
           })
      .def("analyze",
           [](Door& door, py::handle spec, py::handle given, py::handle watcher) {
             return awaited(door, watcher,
                            [&, node = node_of(spec), options = options_from(to_value(given))] {
                              return door.engine().analyze(node, options);
                            });
           })
      .def("simulate", [](Door& door, py::handle spec, py::handle given, py::handle watcher) {
        const engine::MatchRows rows = awaited(
            door, watcher, [&, node = node_of(spec), options = options_from(to_value(given))] {
              return door.engine().simulate(node, options);
            });
        return py::make_tuple(to_python(rows.columns),
                              py::bytes(reinterpret_cast<const char*>(rows.cells.data()),
                                        rows.cells.size() * sizeof(double)));
      });
}

py::object html_of_table(const std::string& name, const py::list& columns, const py::list& rows) {
  Table table{.name = name};
  for (const py::handle column : columns) table.columns.push_back(py::str(column));
  for (const py::handle row : rows) table.rows.push_back(to_value(row).items());
  return to_python(report::table_html(table).source());
}

}  // namespace
}  // namespace agon::python

PYBIND11_MODULE(_core, module) {
  pybind11::register_local_exception_translator(agon::python::raise_in_python);
  module.attr("version") = agon::version();
  agon::python::bind_match(module);
  agon::python::bind_door(module);
  module.def("table_html", agon::python::html_of_table);
}
