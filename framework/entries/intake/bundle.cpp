#include "entries/intake/bundle.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "entries/intake/clutter.hpp"

namespace agon::intake {
namespace {

using entries::Entry;
using entries::EntryFile;

/// No bot reads these, so a long report does not count against an entry's size.
bool is_document(std::string_view path) {
  return ends_in_any(
      path, {".pdf", ".doc", ".docx", ".odt", ".ppt", ".pptx", ".mp4", ".mov", ".ipynb", ".rar"});
}

void require_safe_path(const std::string& path) {
  // Limit (Hand-ins): one hand-in: bytes in each name of a path
  constexpr std::size_t most_part_bytes = 240;
  // Limit (Hand-ins): one hand-in: bytes in a path
  constexpr std::size_t most_path_bytes = 1000;
  const std::vector<std::string> parts = split(path, '/');
  const auto leaves = [](const std::string& part) {
    return part.empty() || part == "." || part == ".." || part.ends_with(':');
  };
  if (printable(path) != path || std::ranges::any_of(parts, leaves)) {
    throw Refusal("this path is unsafe; keep all files inside the entry's folder");
  }
  const auto is_long = [](const std::string& part) { return part.size() > most_part_bytes; };
  if (path.size() > most_path_bytes || std::ranges::any_of(parts, is_long)) {
    throw Refusal(concat("this path is past the limit of ", grouped(most_path_bytes), " bytes, or ",
                         most_part_bytes, " in one name"));
  }
}

std::string base_name(const std::string& path) { return path.substr(path.rfind('/') + 1); }

/// What an editor or a tool keeps beside a student's files.
bool is_hidden_or_backup(const std::string& path) {
  return std::ranges::any_of(split(path, '/'), [](const std::string& part) {
    return part.starts_with('.') || part.ends_with('~');
  });
}

bool is_kit_tool(std::string_view name) {
  return std::ranges::any_of(
      std::array{"bot", "notebook", "reading", "search", "snapshot", "threads"},
      [&](const char* tool) { return name == concat("agon_", tool, ".py"); });
}

/// Neither a library's code nor the kit's own tool.
bool may_be_bot(const std::string& path) {
  return is_code_name(path) && !is_in_modules(path) && !is_kit_tool(base_name(path));
}

/// The files that are most likely the bot; more than one only if nothing tells them apart.
std::vector<const EntryFile*> likely_mains(const std::vector<EntryFile>& files) {
  std::vector<const EntryFile*> best;
  std::array<std::int64_t, 5> best_score{};
  for (const EntryFile& file : files) {
    if (!may_be_bot(file.path)) continue;
    const std::string name = lower_case(base_name(file.path));
    const std::array<std::int64_t, 5> score{
        is_starter(file.content) ? 0 : 1, name.starts_with("bot.") ? 1 : 0,
        has_entry_point(file.path, file.content) ? 1 : 0, is_usual_main_name(name) ? 1 : 0,
        -std::ranges::count(file.path, '/')};
    if (best.empty() || score > best_score) {
      best = {&file};
      best_score = score;
    } else if (score == best_score) {
      best.push_back(&file);
    }
  }
  return best;
}

/// The folders around the main file, outside the first that is a package or is imported by name.
std::string wrapping_of(const Entry& entry) {
  fs::path folder;
  for (const fs::path& part : fs::path(entry.main_file).parent_path()) {
    const auto needs_it = [&](const EntryFile& file) {
      return is_python(file.path) &&
             (file.path == folder / part / "__init__.py" || imports(file.content, part.native()));
    };
    if (std::ranges::any_of(entry.files, needs_it)) break;
    folder /= part / "";
  }
  return folder;
}

/// So that the bot finds its data beside it, however many folders it was wrapped in.
void unwrap(Entry& entry, const std::string& folder) {
  const auto is_outside = [&](const EntryFile& file) { return !file.path.starts_with(folder); };
  if (std::ranges::any_of(entry.files, [&](const EntryFile& file) {
        return is_outside(file) && !ends_in_any(file.path, {".md", ".html"});
      })) {
    return;
  }
  std::erase_if(entry.files, is_outside);
  for (EntryFile& file : entry.files) file.path.erase(0, folder.size());
  entry.main_file.erase(0, folder.size());
}

}  // namespace

void Bundle::add(const std::string& path, const Member& member, int depth) {
  if (!problem_.empty() || member.kind == Member::Kind::folder) return;
  try {
    add_file(keeps_names_ || is_in_modules(path) ? path : with_usual_ending(path), member, depth);
  } catch (const Refusal& refusal) {
    if (problem_.empty()) problem_ = concat(printable(shortened(path, 200)), ": ", refusal.what());
    files_.clear();
  }
}

void Bundle::note_former_path(const std::string& path, const std::string& former) {
  former_paths_[with_usual_ending(path)] = with_usual_ending(former);
}

void Bundle::add_file(const std::string& path, const Member& member, int depth) {
  require_safe_path(path);
  const bool is_hidden = is_hidden_or_backup(path);
  const bool is_module = is_in_modules(path);
  if (is_hidden && (is_module || !is_code_name(path))) return;
  if (!is_module && ++count_ > most_entry_files) {
    throw Refusal(concat("the entry is past the limit of ", grouped(most_entry_files), " files"));
  }
  if (member.kind == Member::Kind::link && !is_hidden)
    throw Refusal("this is a link; hand in the file itself");
  if (is_hidden || is_document(path)) {
    if (!is_hidden && !is_module && !keeps_names_ && is_notebook(path)) keep_notebook(path, member);
    documents_.push_back(is_hidden ? "the hidden " + path : base_name(path));
    return;
  }
  if (!keeps_names_ && !is_module && is_archive_name(path)) return add_archive(path, member, depth);
  auto content = member.read(most_entry_bytes - bytes_);
  if (!content) {
    throw Refusal(
        concat("unpacked, the entry is past the limit of ", most_entry_bytes / 1'000'000, " MB"));
  }
  bytes_ += content->size();
  EntryFile file{path, is_module ? std::move(*content) : plain_source(path, std::move(*content)),
                 member.is_executable && !is_code_name(path)};
  // Several members of a team may have uploaded the same file, or one of them the starter.
  if (const auto earlier = files_.find(path); earlier != files_.end()) {
    if (is_module || earlier->second.content == file.content || is_starter(file.content)) return;
    if (is_starter(earlier->second.content)) files_.erase(earlier);
  }
  if (clashes(path)) throw Refusal("two files have this name; hand in one");
  files_[path] = std::move(file);
}

void Bundle::add_archive(const std::string& path, const Member& member, int depth) {
  if (depth == most_nested_archives) {
    throw Refusal(concat("archives are nested past the limit of ", most_nested_archives));
  }
  const auto packed = member.read(most_archive_bytes - archive_bytes_);
  if (!packed) {
    throw Refusal(
        concat("its archives are past the limit of ", most_archive_bytes / 1'000'000, " MB"));
  }
  archive_bytes_ += packed->size();
  const std::string folder = path.substr(0, path.rfind('.')) + "/";
  if (depth == 0) archive_folder_ = folder;
  Contents(walk_of_archive(*packed), allowance_).visit(allowance_, [&](const Member& inner) {
    add(folder + inner.path, inner, depth + 1);
    if (!problem_.empty()) throw Refusal(problem_);
  });
}

void Bundle::keep_notebook(const std::string& path, const Member& member) {
  const auto content = member.read(most_entry_bytes - notebook_bytes_);
  if (!content) return documents_.push_back("a notebook too large to read (clear its outputs)");
  notebook_bytes_ += content->size();
  std::string text = decode_text(*content);
  if (has_entry_point(path, text)) notebooks_.push_back({path, std::move(text)});
}

void Bundle::admit_notebooks() {
  for (const auto& [path, file] : files_) {
    if (!may_be_bot(path) || is_starter(file.content)) continue;
    if (has_entry_point(path, file.content) || is_usual_main_name(base_name(path))) return;
  }
  for (EntryFile& notebook : notebooks_) {
    if (!clashes(notebook.path)) files_[notebook.path] = notebook;
  }
}

/// Data is there under both names. Code goes back to its former one, unless other code uses this.
void Bundle::restore_former_paths() {
  for (const auto& [path, former] : former_paths_) {
    if (!files_.contains(path) || clashes(former)) continue;
    const auto uses_it = [&name = path](const auto& other) {
      return other.first != name && is_code_name(other.first) &&
             other.second.content.find(name.substr(0, name.rfind('.'))) != std::string::npos;
    };
    if (is_javascript(path) && std::ranges::any_of(files_, uses_it)) continue;
    (files_[former] = files_[path]).path = former;
    if (is_code_name(path)) files_.erase(path);
  }
}

bool Bundle::clashes(const std::string& path) const {
  for (auto slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1)) {
    if (files_.contains(path.substr(0, slash))) return true;
  }
  const auto below = files_.lower_bound(path + "/");
  return files_.contains(path) || (below != files_.end() && below->first.starts_with(path + "/"));
}

Entry Bundle::as_files() && {
  Entry entry;
  entry.problem = problem_;
  for (auto& [path, file] : files_) entry.files.push_back(std::move(file));
  return entry;
}

Entry Bundle::as_program(std::vector<std::string>& passed_over) && {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> names = documents_;
  const std::string archive_folder = archive_folder_;
  restore_former_paths();
  admit_notebooks();
  Entry entry = std::move(*this).as_files();
  if (!entry.problem.empty()) return entry;
  std::vector<const EntryFile*> mains = likely_mains(entry.files);
  if (!mains.empty() && is_starter(mains.front()->content)) {
    mains.resize(std::ranges::any_of(names, is_notebook) ? 0 : 1);
  }
  if (mains.size() != 1) {
    if (!mains.empty()) names.clear();
    for (const EntryFile& file : entry.files) {
      if (mains.empty() || std::ranges::find(mains, &file) != mains.end())
        names.push_back((is_starter(file.content) ? "the untouched starter " : "") + file.path);
    }
    names.resize(std::min(names.size(), most_named));
    entry.problem =
        mains.empty()
            ? concat("there is no bot in it", names.empty() ? "" : ", only " + listed(names),
                     "; hand in a file such as bot.py",
                     std::ranges::any_of(names, is_notebook) ? ", or define choose in the notebook"
                                                             : "")
            : concat("it is unclear which of ", listed(names), " is the bot; call that one bot",
                     fs::path(names.front()).extension().string());
    return entry;
  }
  entry.main_file = mains.front()->path;
  for (const EntryFile& file : entry.files) {
    if (&file == mains.front() || !may_be_bot(file.path)) continue;
    if (!has_entry_point(file.path, file.content)) continue;
    passed_over.push_back(concat(file.path, ": ",
                                 is_starter(file.content) ? "it is the untouched starter, so " : "",
                                 entry.main_file, " is taken for the bot"));
  }
  if (entry.main_file.starts_with(archive_folder)) unwrap(entry, archive_folder);
  unwrap(entry, wrapping_of(entry));
  if (is_cpp(entry.main_file)) entry.language = Entry::Language::cpp;
  if (is_java(entry.main_file) || is_javascript(entry.main_file)) {
    entry.language = Entry::Language::command;
    entry.command = {is_java(entry.main_file) ? "java" : "node", "./" + entry.main_file};
  }
  return entry;
}

}  // namespace agon::intake
