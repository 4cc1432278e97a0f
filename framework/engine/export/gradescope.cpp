// The zip of an autograder. Its scripts are in sdk/gradescope/.
#include <agon/words.hpp>
#include <algorithm>

#include "course/marks.hpp"
#include "engine/engine.hpp"
#include "engine/export/lone_marking.hpp"
#include "engine/export/portable_agon.hpp"
#include "engine/run/loaded_scenario.hpp"
#include "entries/intake/archive.hpp"

namespace agon::engine {
namespace {

using config::Node;

constexpr const char* unpacked_at = "/autograder/source/";

/// Packs the files that a scenario names, and points the scenario at them.
class CoursePacker {
 public:
  CoursePacker(const scenario::Scenario& scenario, const LoneMarking& marking, Parcel& parcel)
      : scenario_(scenario), environment_(scenario.environment()), parcel_(parcel) {
    personal_.push_back(scenario.file());
    for (const std::string& path : marking.personal_paths) {
      personal_.push_back(environment_.locate(path));
    }
  }

  void pack(Node& root) {
    pack_plugins(root);
    pack_seed(root);
    auto item = scenario_.tournaments.begin();
    for (Node& tournament : root.find("tournaments")->items) {
      pack_parameters(*tournament.find("game"));
      pack_entry(*tournament.find("entrants"));
      tournament.find("entrants")->set("submissions", in_container("hand-ins"));
      auto opponent = (item++)->single->plan.opponents.begin();
      for (Node& node : tournament.find("against")->items) {
        if (node.is_map()) node.set("name", Node::scalar(opponent->name));
        (opponent++)->entry ? pack_entry(node) : pack_parameters(node);
      }
    }
  }

 private:
  static Node in_container(const std::string& path) { return Node::scalar(unpacked_at + path); }

  Node packed(const fs::path& source) {
    const fs::path real = fs::weakly_canonical(fs::absolute(source));
    for (const fs::path& personal : personal_) {
      const fs::path other = fs::weakly_canonical(fs::absolute(personal));
      const auto [mine, theirs] = std::ranges::mismatch(real, other);
      if (mine != real.end() && theirs != other.end() && !theirs->empty()) continue;
      throw Refusal(concat(source.string(), " cannot go into the zip, since it overlaps ",
                           personal.string(), ", which may hold students' work or names; ",
                           "give it a folder of its own"));
    }
    const fs::path name = fs::is_directory(source) ? real.filename() : source.filename();
    const std::string path = fs::path(concat("staff/", ++count_)) / name;
    add_to_parcel(source, path, parcel_);
    return in_container(path);
  }

  void pack_entry(Node& entry) {
    for (const char* key : {"file", "folder", "provide"}) {
      Node* paths = entry.find(key);
      if (paths == nullptr) continue;
      for (Node& path : paths->is_list() ? std::span(paths->items) : std::span(paths, 1)) {
        path = packed(environment_.locate(path.text));
      }
    }
  }

  /// Results know a file by the name that was typed, so that is kept where it can be.
  void pack_parameters(Node& node) {
    for (Node& item : node.items) pack_parameters(item);
    const auto is_it = [&](const auto* file) {
      return file->name == registry::shown_path(node.text);
    };
    if (!node.is_scalar() || std::ranges::none_of(environment_.files(), is_it)) return;
    const fs::path source = environment_.locate(node.text);
    const fs::path typed = fs::path(node.text).lexically_normal();
    if (!fs::is_regular_file(source)) return;
    if (typed.is_relative() && *typed.begin() != "..") {
      add_to_parcel(source, "course" / typed, parcel_);
    } else {
      node = packed(source);
    }
  }

  void pack_plugins(Node& root) {
    Node own{.kind = Node::Kind::list};
    for (const registry::Library& library : environment_.catalogue.libraries()) {
      const fs::path name = library.path().filename();
      if (name.extension() != ".so") {
        throw Refusal(concat("the autograder cannot carry ", name.string(),
                             ", a plugin in Python; download the class and mark it yourself"));
      }
      if (library.is_bundled()) {
        add_to_parcel(library.path(), "agon/lib/agon/plugins" / name, parcel_);
        continue;
      }
      const std::string path = fs::path(concat("plugins/", ++count_)) / name;
      add_to_parcel(library.path(), path, parcel_);
      own.items.push_back(in_container(path));
      // C++ entries find a game's header near its library.
      fs::path folder = fs::absolute(library.path()).parent_path();
      for (int levels = 0; levels < 4; ++levels, folder = folder.parent_path()) {
        const fs::path headers = folder / "include/agon/games";
        if (fs::exists(headers)) add_to_parcel(headers, "plugins/include/agon/games", parcel_);
      }
    }
    root.set("plugins", std::move(own));
    for (const fs::path& library : loaded_libraries()) {
      const fs::path name = library.filename();
      const auto is_it = [&](const auto& plugin) { return plugin.path().filename() == name; };
      if (parcel_.contains("runtime" / name) || name.string().starts_with("ld-linux") ||
          std::ranges::any_of(environment_.catalogue.libraries(), is_it)) {
        continue;
      }
      add_to_parcel(library, "plugins/libraries" / name, parcel_);
    }
  }

  void pack_seed(Node& root) {
    if (scenario_.seed()) return;
    const Node* typed = root.find("seed_file");
    root.set("seed_file",
             packed(typed != nullptr ? environment_.locate(typed->text)
                                     : fs::path(scenario_.file()).replace_extension(".seed")));
  }

  const scenario::Scenario& scenario_;
  const registry::Environment& environment_;
  Parcel& parcel_;
  std::vector<fs::path> personal_;
  int count_ = 0;
};

/// Open deals against random moves: whatever a bot tells of these gives nothing away.
Node practice_from(const Node& marking) {
  Node practice = marking.without({"seed", "seed_file", "grading"});
  for (Node& tournament : practice.find("tournaments")->items) {
    tournament.set("against", Node::scalar("random"));
  }
  return practice;
}

Value rules_document(const course::Grading& grading) {
  Value rules = Value::list();
  for (const course::Rule& rule : grading.rules) {
    rules.push(Value::map({{"name", "Mean payoff " + course::rule_name(rule, grading)},
                           {"from", rule.from},
                           {"to", rule.to},
                           {"points", rule.points}}));
  }
  return rules;
}

}  // namespace

std::string Engine::gradescope_zip(const Source& source) {
  // The class need not have handed in yet.
  const TemporaryFolder hand_ins;
  write_file(hand_ins.path() / "Your entry.py", "def choose(view, moves): return moves[0]\n");
  LoneMarking marking(source.read(), source.file, hand_ins.path());
  Parcel parcel;
  add_portable_agon(context_.installation, parcel);
  const run::LoadedScenario loaded(context_, plugins_, {source.file, marking.root}, {});
  if (loaded.scenario().seed()) {
    context_.log(Level::warning,
                 "the seed is open, so a bot can work out what is hidden; without `seed`, the "
                 "marks get a secret one");
  }
  CoursePacker(loaded.scenario(), marking, parcel).pack(marking.root);
  parcel["course/.marking.yaml"] = yaml_of(marking.root) + "\n";
  parcel["course/.practice.yaml"] = yaml_of(practice_from(marking.root)) + "\n";
  parcel["rules.json"] = rules_document(*loaded.grading()).to_json(2);
  add_to_parcel(context_.installation.data() / "gradescope", "", parcel);
  const fs::path requirements = source.file.parent_path() / "requirements.txt";
  if (fs::exists(requirements)) add_to_parcel(requirements, "requirements.txt", parcel);
  return intake::zip_of({parcel.begin(), parcel.end()});
}

}  // namespace agon::engine
