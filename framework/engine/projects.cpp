// The folders that `agon new` makes, from the installation's templates.
#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/terminal_text.hpp"
#include "base/text.hpp"
#include "config/yaml.hpp"
#include "course/secret_seed.hpp"
#include "engine/course_scale.hpp"
#include "engine/description.hpp"
#include "engine/engine.hpp"
#include "report/components.hpp"

namespace agon::engine {
namespace {

constexpr std::size_t most_template_bytes = 1'000'000;
constexpr std::size_t most_plugin_bytes = 1'000'000'000;

using Replacements = std::vector<std::pair<std::string, std::string>>;
using ProjectFiles = std::map<std::string, std::string>;

std::string camel_case(const std::string& name) {
  std::string camel;
  for (std::string word : split(name, '_')) {
    if (!word.empty() && word[0] >= 'a' && word[0] <= 'z')
      word[0] = static_cast<char>(word[0] - 'a' + 'A');
    camel += word;
  }
  return camel;
}

/// The folder's name as one that C++, CMake and YAML all take.
std::string project_name(const fs::path& folder) {
  const std::string name = replace_all(
      replace_all((fs::absolute(folder) / "").lexically_normal().parent_path().filename().string(),
                  "-", "_"),
      " ", "_");
  std::string lower = lower_case(name);
  if (!is_plain_name(lower)) {
    throw Refusal(concat("\"", name,
                         "\" cannot be a name: start with a letter, and use a to z, digits and _"));
  }
  return lower;
}

/// The folder's name without the signs that mean something in YAML.
std::string plain_words(const fs::path& folder) {
  std::string name = safe_file_name((folder / "").parent_path().filename().string());
  const auto is_sign = [](char c) {
    return std::string_view("[]{},#&!%@`'").find(c) != std::string_view::npos;
  };
  std::ranges::replace_if(name, is_sign, '_');
  return name;
}

/// In one pass, so that nothing that is put in is replaced again.
std::string filled_in(std::string_view text, const Replacements& replacements) {
  std::string result;
  while (!text.empty()) {
    const auto found = std::ranges::find_if(
        replacements, [&](const auto& one) { return text.starts_with(one.first); });
    result += found != replacements.end() ? found->second : text.substr(0, 1);
    text.remove_prefix(found != replacements.end() ? found->first.size() : 1);
  }
  return result;
}

void add_template(const fs::path& folder, const Replacements& replacements, ProjectFiles& files) {
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    if (!entry.is_regular_file()) continue;
    files[filled_in(entry.path().lexically_relative(folder).string(), replacements)] =
        filled_in(read_file(entry.path(), most_template_bytes), replacements);
  }
}

/// A game's header is called after its view. A strategy for a game without one knows no view.
Replacements view_replacements(const Installation& installation, const std::string& example,
                               const registry::Listing& game) {
  const std::string family(game.component->view.name.view());
  const std::string header = concat("agon/games/", family, ".hpp");
  const fs::path path = installation.prefix() / "include" / header;
  const bool has_header =
      game.library->is_bundled() && fs::is_regular_file(path) &&
      read_file(path, most_template_bytes).find(concat("namespace agon::", family, " ")) !=
          std::string::npos;
  return {{concat("#include <agon/games/", example, ".hpp>\n"),
           has_header ? concat("#include <", header, ">\n") : ""},
          {concat("agon::", example, "::View"),
           has_header ? concat("agon::", family, "::View") : "agon::AnyView"}};
}

std::string example_question(const Value& description, const AnyGame& game) {
  const Value& example = description["example"];
  Value view = example["view"].is_map() ? example["view"] : Value::map();
  view.set("seat", example["seat"])
      .set("game", game.spec())
      .set("options", Value::map())
      .set("history", example["history"]);
  return Value::map({{"view", view}, {"moves", example["moves"]}, {"seed", 1}}).to_json(2) + "\n";
}

/// A plugin, by its path from `home`. One in Python comes with the modules beside it that it
/// imports and the data that it names, but with no other file, which might be a solution.
void add_plugin_files(const fs::path& home, const fs::path& path, ProjectFiles& files) {
  std::error_code missing;
  if (path.is_absolute() || std::ranges::count(path, fs::path("..")) != 0 ||
      !fs::is_regular_file(home / path, missing) || files.contains(path.lexically_normal()))
    return;
  const std::string& source = files[path.lexically_normal()] =
      read_file(home / path, most_plugin_bytes);
  if (path.extension() != ".py") return;
  for (const std::string& line : split(replace_all(decode_text(source), "'", "\""), '\n')) {
    const std::string_view code = trimmed(std::string_view(line).substr(0, line.find('#')));
    for (const fs::path text : split(code, '"')) {
      if (text.extension() != ".py" && text.extension() != ".yaml")
        add_plugin_files(home, path.parent_path() / text, files);
    }
    if (!code.starts_with("import ") && !code.starts_with("from ")) continue;
    const std::string_view modules = code.substr(0, code.find(" import "));
    for (const std::string& word : split(replace_all(modules, ",", " "), ' ')) {
      const std::string module = word.substr(0, word.find('.'));
      if (module.empty() || module.find('/') != std::string::npos) continue;
      add_plugin_files(home, module + ".py", files);
      for (const auto& file : fs::recursive_directory_iterator(home / module, missing)) {
        if (file.path().extension() == ".py")
          add_plugin_files(home, file.path().lexically_relative(home), files);
      }
    }
  }
}

void refuse_to_hand_out_strategies(const registry::Catalogue& catalogue,
                                   const registry::Library& library) {
  std::vector<std::string> names;
  for (const registry::Listing* listing : catalogue.all()) {
    if (listing->library == &library && listing->kind() == registry::Kind::strategy)
      names.push_back(listing->name);
  }
  if (library.is_bundled() || names.empty()) return;
  throw Refusal(concat("students need ", library.path().filename().string(),
                       " for the game, and would get ", listed(names),
                       " with it; build the strategies into a second library, with another "
                       "agon_add_plugin in CMakeLists.txt, and give --plugins both"));
}

void list_plugin(const std::string& path, std::string& scenario) {
  const std::string list = "plugins: [" + Value(path).to_json();
  scenario =
      scenario.find("plugins: [") != std::string::npos
          ? replace_all(scenario, "plugins: [", list + ", ")
          : replace_all(scenario, "\n\ntournaments:", concat("\n", list, "]\n\ntournaments:"));
}

/// Where a game of the user's own is, as seen from a project's file. Students get a copy.
std::string plugin_path(const registry::Listing& game, const std::string& kind,
                        const std::string& file) {
  const fs::path& library = game.library->path();
  if (kind != "course") return fs::absolute(library).lexically_normal().string();
  return (file.starts_with("kit/") ? "./" : "kit/") + library.filename().string();
}

void name_plugin(const registry::Listing& game, const std::string& kind, ProjectFiles& files) {
  const bool is_own = !game.library->is_bundled();
  for (auto& [name, content] : files) {
    const std::string path = plugin_path(game, kind, name);
    content = replace_all(content, "@PLUGINS@", is_own ? " --plugins " + shell_word(path) : "");
    if (is_own && name.ends_with(".yaml")) list_plugin(path, content);
  }
  if (!is_own || kind != "course") return;
  const fs::path library = fs::absolute(game.library->path());
  ProjectFiles needed;
  add_plugin_files(library.parent_path(), library.filename(), needed);
  for (auto& [path, content] : needed) {
    if (!files.emplace("kit/" + path, std::move(content)).second)
      throw Refusal(concat("the game needs ", path, ", but the kit has its own; rename yours"));
  }
}

/// With these beside it, a bot can be imported and tried without agon.
void add_bot_tools(const Installation& installation, const std::string& folder,
                   ProjectFiles& files) {
  for (const auto& tool : fs::directory_iterator(installation.data() / "python")) {
    const std::string name = tool.path().filename();
    if (name.starts_with("agon_") && name.ends_with(".py"))
      files[folder + name] = read_file(tool.path(), most_template_bytes);
  }
}

config::Node game_of_course(const fs::path& folder) {
  const config::Node course =
      config::parse_yaml(read_file(folder / "course.yaml", most_template_bytes));
  return *course.find("tournaments")->items.front().find("game");
}

/// As they follow a game's name in a command.
std::string parameter_words(const config::Node& spec) {
  std::string words;
  for (std::size_t i = 0; i < spec.keys.size(); ++i) {
    if (spec.keys[i].text != "type")
      words += concat(" ", spec.keys[i].text, "=", spec.items[i].text);
  }
  return words;
}

ProjectFiles project_files(Components& components, const std::string& kind, const std::string& name,
                           const std::optional<std::string>& game, bool in_python) {
  const Installation& installation = components.environment.context.installation;
  const fs::path templates = installation.data() / "templates";
  Replacements replacements{{"my_project", name},
                            {"MyProject", camel_case(name)},
                            {"@AGON_PREFIX@", installation.prefix().string()}};
  ProjectFiles files;
  if (kind == "game" && game) throw Refusal("--game is for a strategy, analyzer, bot or course");
  if (in_python) {
    if (kind != "game") throw Refusal("--python is for a game; a bot is in Python without it");
    add_template(templates / "python_game", replacements, files);
    const std::string scenario = read_file(templates / "game/scenario.yaml", most_template_bytes);
    replacements.emplace_back("[build]", concat("[", name, ".py]"));
    files["scenario.yaml"] = filled_in(scenario, replacements);
    return files;
  }
  if (kind != "bot" && kind != "course") add_template(templates / "plugin", replacements, files);
  if (kind == "game") {
    add_template(templates / kind, replacements, files);
    return files;
  }
  const std::string example(
      trimmed(read_file(templates / "example_game.txt", most_template_bytes)));
  registry::MadeGame made = components.game(config::Node::scalar(game.value_or(example)));
  // A game may come with a course of its own, whose files replace the usual ones.
  const fs::path own_course = templates / "courses" / made.listing->name;
  const bool has_own_course = kind == "course" && fs::is_directory(own_course);
  const config::Node spec = has_own_course ? game_of_course(own_course) : config::Node::empty_map();
  if (has_own_course) made = components.game(spec);
  const Value description = description_of(*made.listing, spec, components.factory);
  const auto add = [&](const Replacements& more) {
    replacements.insert(replacements.end(), more.begin(), more.end());
  };
  add(view_replacements(installation, example, *made.listing));
  add({{example, made.listing->name}, {"@DESCRIPTION@\n", report::description_text(description)}});
  if (kind == "course") refuse_to_hand_out_strategies(components.catalogue, *made.listing->library);
  CourseScale scale;
  if (kind == "course" && !has_own_course) {
    scale = measure_scale(components, made);
    add({{"@DEALS@", concat(scale.deals)},
         {"@OPPONENTS@", scale.opponents},
         {"@OPEN_OPPONENTS@", scale.open_opponents},
         {"@RULES@\n", scale.rules},
         {"@TABLE@\n", scale.table}});
  }
  if (kind == "course") {
    add({{"@PARAMETERS@", parameter_words(spec)}});
    files["final.seed"] = course::fresh_seed();
    files["kit/bot.py"] =
        filled_in(read_file(templates / "bot/bot.py", most_template_bytes), replacements);
  }
  if (kind == "course" || kind == "bot") {
    const std::string folder = kind == "course" ? "kit/" : "";
    add_bot_tools(installation, folder, files);
    files[folder + "example.json"] = example_question(description, made.game);
  }
  add_template(templates / kind, replacements, files);
  if (has_own_course) add_template(own_course, replacements, files);
  if (const auto marks = files.extract("kit/marks.part")) {
    files["kit/README.md"] = replace_all(files["kit/README.md"], "@MARKS@\n", marks.mapped());
  }
  name_plugin(*made.listing, kind, files);
  for (const fs::path& plugin : scale.staff_plugins) {
    const std::string path = "staff/" + plugin.filename().string();
    files[path] = read_file(plugin, most_plugin_bytes);
    list_plugin(path, files["course.yaml"]);
  }
  return files;
}

}  // namespace

std::vector<std::string> Engine::make_project(const std::string& kind, const fs::path& folder,
                                              const std::optional<std::string>& game,
                                              bool in_python) {
  const std::vector<std::string> kinds{"game", "strategy", "analyzer", "bot", "course"};
  if (std::ranges::find(kinds, kind) == kinds.end()) {
    throw Refusal(concat("agon new makes no \"", kind, "\"", suggestion(kind, kinds)));
  }
  // Limit (Commands): bytes in a name for `new`
  if (constexpr std::size_t most_bytes = 200; folder.filename().string().size() > most_bytes) {
    throw Refusal(concat("the name is past the limit of ", most_bytes, " bytes"));
  }
  if (fs::exists(folder) && (!fs::is_directory(folder) || !fs::is_empty(folder))) {
    throw Refusal(concat(folder.string(), " exists already; choose another name"));
  }
  const bool is_plugin = kind != "bot" && kind != "course";
  const std::string name = is_plugin ? project_name(folder) : plain_words(folder);
  for (const char* taken :
       {"all", "test", "clean", "install", "help", "package", "state", "view", "entry", "human"}) {
    if (is_plugin && name == taken)
      throw Refusal(
          concat("agon or the build has its own use for \"", name, "\"; choose another name"));
  }
  std::vector<std::string> paths;
  for (const auto& [path, content] : project_files(components(), kind, name, game, in_python)) {
    write_file(folder / path, content);
    if (path.ends_with(".seed"))
      fs::permissions(folder / path, fs::perms::owner_read | fs::perms::owner_write);
    paths.push_back(path);
  }
  return paths;
}

}  // namespace agon::engine
