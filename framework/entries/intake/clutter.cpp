#include "entries/intake/clutter.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <cctype>
#include <map>

#include "base/text.hpp"
#include "entries/intake/source.hpp"

namespace agon::intake {
namespace {

constexpr std::string_view modules_folder = "node_modules/";

bool is_among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

bool is_litter(const std::string& name, bool is_folder) {
  return is_among(name, {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "venv",
                         "cmakefiles", ".ds_store", ".git", ".hg", ".svn", ".idea", ".vscode",
                         ".venv", ".ipynb_checkpoints"}) ||
         (name.starts_with('.') && name.ends_with("cache")) ||
         (name.starts_with("._") && !is_folder);
}

/// An environment may have been made in the bot's own folder, so not all in it goes.
bool is_environments_own(const std::string& name) {
  return is_among(name, {"pyvenv.cfg",  "conda-meta", "bin",      "sbin",    "scripts",
                         "lib",         "lib64",      "libs",     "libexec", "library",
                         "dlls",        "include",    "share",    "etc",     "man",
                         "ssl",         "tools",      "condabin", "pkgs",    "compiler_compat",
                         "cachedir.tag"}) ||
         name.find("-linux-gnu") != name.npos || name.find("-apple-darwin") != name.npos ||
         ends_in_any(name, {".dll", ".exe", ".pdb"});
}

/// Where the first folder of this name, given with its slash, starts.
std::size_t find_folder(std::string_view path, std::string_view folder) {
  return concat("/", path).find(concat("/", folder));
}

/// `lodash` of `lodash/fp`, and `@scope/name` of `@scope/name/x.js`.
std::string package_of(std::string_view inside) {
  const auto scope_end = inside.starts_with('@') ? inside.find('/') + 1 : 0;
  return std::string(inside.substr(0, inside.find('/', scope_end)));
}

/// pnpm keeps a package in `.pnpm/NAME@1/node_modules/NAME`, and only a link where Node looks.
std::string where_node_looks(std::string path) {
  const auto store = find_folder(path, "node_modules/.pnpm/");
  const auto inner = store == path.npos ? store : path.find("/node_modules/", store);
  return inner == path.npos ? path : path.erase(store, inner + 1 - store);
}

/// Every text in quotes is taken for the name of a package, however the script goes on to load it.
void add_quoted_names(std::string_view text, std::set<std::string>& names) {
  constexpr std::size_t most_name_bytes = 214;
  constexpr std::size_t most_names = 10'000;
  for (std::size_t open = text.find_first_of("\"'`"); open != text.npos;) {
    const std::size_t close = text.find_first_of("\"'`", open + 1);
    const std::string_view name = text.substr(open + 1, close - open - 1);
    if (name.size() <= most_name_bytes && name.find_first_of(" \n") == name.npos &&
        names.size() < most_names) {
      names.insert(package_of(name));
    }
    open = close;
  }
}

void add_dependencies(std::string_view manifest, std::set<std::string>& names) {
  for (const char* key : {"\"dependencies\"", "\"peerDependencies\"", "\"optionalDependencies\""}) {
    const auto start = manifest.find(key);
    if (start != manifest.npos)
      add_quoted_names(manifest.substr(start, manifest.find('}', start) - start), names);
  }
}

}  // namespace

bool is_hidden(const std::string& name) {
  return name.starts_with('.') && std::isalnum(static_cast<unsigned char>(name[1])) != 0;
}

bool is_in_modules(std::string_view path) { return find_folder(path, modules_folder) != path.npos; }

Contents::Contents(Walk walk, const Allowance& allowance) : walk_(std::move(walk)) {
  bool has_modules = false;
  const auto note = [&](const Member& member) {
    has_modules = has_modules || is_in_modules(member.path + "/");
    for (const char* mark : {"pyvenv.cfg/", "conda-meta/", "bin/activate_this.py/"}) {
      const auto start = find_folder(member.path + "/", mark);
      if (start != std::string::npos) environments_.insert(member.path.substr(0, start));
    }
  };
  Allowance left = allowance;
  walk_(left, note, [&](const std::string& folder) {
    return clutter_in(folder, Member::Kind::folder) == folder.npos && !is_in_modules(folder + "/");
  });
  if (has_modules) find_used_packages(allowance);
}

void Contents::find_used_packages(Allowance allowance) {
  constexpr std::size_t most_script_bytes = 4'000'000;
  constexpr std::size_t most_names = 5'000'000;
  std::size_t name_count = 0;
  // By the folder of a script, or of a package.
  std::map<std::string, std::set<std::string>> names;
  std::set<std::string> packages;
  std::set<std::string> script_folders;
  const auto note = [&](const Member& member) {
    const std::string path = where_node_looks(member.path);
    if (member.kind != Member::Kind::file || clutter_in(path, member.kind) != path.npos) return;
    const auto modules = find_folder(path, modules_folder);
    const bool is_script = modules == path.npos;
    const auto start = is_script ? path.rfind('/') + 1 : modules + modules_folder.size();
    const std::string folder =
        path.substr(0, start) + (is_script ? "" : package_of(path.substr(start)) + "/");
    if (!is_script) packages.insert(folder);
    if (is_script ? !ends_in_any(path, {".js", ".mjs", ".cjs", ".ts"})
                  : !path.ends_with("/package.json"))
      return;
    if (is_script) script_folders.insert(folder);
    const auto text = member.read(most_script_bytes);
    allowance.spend_on_file(static_cast<std::int64_t>(text ? text->size() : most_script_bytes));
    name_count -= names[folder].size();
    (is_script ? add_quoted_names : add_dependencies)(text.value_or(""), names[folder]);
    name_count += names[folder].size();
    if (name_count > most_names) {
      throw Refusal(concat("its scripts are past the limit of ", grouped(most_names), " names"));
    }
  };
  walk_(allowance, note, [&](const std::string& folder) {
    return clutter_in(folder, Member::Kind::folder) == folder.npos;
  });
  // As Node does, look in the node_modules of each folder above.
  for (std::vector<std::string> open(script_folders.begin(), script_folders.end());
       !open.empty();) {
    const std::string user = std::move(open.back());
    open.pop_back();
    for (std::size_t end = 0; end <= user.size(); ++end) {
      if (end > 0 && user[end - 1] != '/') continue;
      for (const std::string& name : names[user]) {
        const std::string package = concat(user.substr(0, end), modules_folder, name, "/");
        if (packages.contains(package) && used_packages_.insert(package).second)
          open.push_back(package);
      }
    }
  }
}

std::size_t Contents::clutter_in(const std::string& path, Member::Kind kind) const {
  const std::vector<std::string> names = split(lower_case(path), '/');
  // A path that climbs must be refused, not overlooked.
  if (std::ranges::find(names, "..") != names.end()) return path.npos;
  std::size_t start = 0;
  for (const std::string& name : names) {
    if (is_litter(name, &name != &names.back() || kind == Member::Kind::folder)) return start;
    if (environments_.contains(path.substr(0, start)) && is_environments_own(name)) return start;
    start += name.size() + 1;
  }
  return path.npos;
}

void Contents::visit(Allowance& allowance, const Visit& visit) const {
  std::string last_holder;
  const auto filter = [&](Member member) {
    member.path = where_node_looks(member.path);
    const std::string& path = member.path;
    std::size_t start = clutter_in(path, member.kind);
    if (const auto modules = find_folder(path + "/", modules_folder); modules < start) {
      const auto inside = std::min(modules + modules_folder.size(), path.size());
      const bool is_needed =
          member.kind == Member::Kind::file && !ends_in_any(path, {".map", ".d.ts", ".md"}) &&
          used_packages_.contains(path.substr(0, inside) + package_of(path.substr(inside)) + "/");
      if (!is_needed || start != path.npos) start = modules;
    }
    if (start == path.npos) return visit(member);
    if (start == 0 || path.compare(0, start - 1, last_holder) == 0) return;
    last_holder = path.substr(0, start - 1);
    visit({last_holder, Member::Kind::folder});
  };
  walk_(allowance, filter, [&](const std::string& folder) {
    return clutter_in(folder, Member::Kind::folder) == folder.npos &&
           !(used_packages_.empty() && is_in_modules(folder + "/"));
  });
}

}  // namespace agon::intake
