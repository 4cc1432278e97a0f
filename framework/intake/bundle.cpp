#include "intake/bundle.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <array>

#include "base/text.hpp"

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
  constexpr std::size_t most_part_bytes = 240;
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

/// The files that are most likely the bot; more than one only if nothing tells them apart.
std::vector<const EntryFile*> likely_mains(const std::vector<EntryFile>& files) {
  std::vector<const EntryFile*> best;
  std::array<std::int64_t, 4> best_score{};
  for (const EntryFile& file : files) {
    if (!is_code_name(file.path) || is_document(file.path)) continue;
    const std::string name = lower_case(base_name(file.path));
    const std::array<std::int64_t, 4> score{
        name.starts_with("bot.") ? 1 : 0, has_entry_point(file.path, file.content) ? 1 : 0,
        is_usual_main_name(name) ? 1 : 0, -std::ranges::count(file.path, '/')};
    if (best.empty() || score > best_score) {
      best = {&file};
      best_score = score;
    } else if (score == best_score) {
      best.push_back(&file);
    }
  }
  return best;
}

/// So that the bot finds its data beside it, however many folders it was wrapped in.
void unwrap(Entry& entry) {
  const std::string folder = entry.main_file.substr(0, entry.main_file.rfind('/') + 1);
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
    add_file(keeps_names_ ? path : with_usual_ending(path), member, depth);
  } catch (const Refusal& refusal) {
    if (problem_.empty()) problem_ = concat(printable(shortened(path, 200)), ": ", refusal.what());
    files_.clear();
  }
}

void Bundle::add_file(const std::string& path, const Member& member, int depth) {
  require_safe_path(path);
  if (member.kind == Member::Kind::link) throw Refusal("this is a link; hand in the file itself");
  if (++count_ > most_entry_files) {
    throw Refusal(concat("the entry is past the limit of ", grouped(most_entry_files), " files"));
  }
  if (is_document(path)) {
    documents_.push_back(base_name(path));
    return;
  }
  auto content = member.read(most_entry_bytes - bytes_);
  if (!content) {
    throw Refusal(
        concat("unpacked, the entry is past the limit of ", most_entry_bytes / 1'000'000, " MB"));
  }
  bytes_ += content->size();
  if (!keeps_names_ && is_archive_name(path)) {
    if (depth == most_nested_archives) {
      throw Refusal(concat("archives are nested past the limit of ", most_nested_archives));
    }
    const std::string folder = path.substr(0, path.rfind('.')) + "/";
    visit_archive_bytes(*content, allowance_, [&](const Member& inner) {
      add(folder + inner.path, inner, depth + 1);
      if (!problem_.empty()) throw Refusal(problem_);
    });
    return;
  }
  EntryFile file{path, plain_source(path, std::move(*content)),
                 member.is_executable && !is_code_name(path)};
  // Several members of a team may have uploaded the same file.
  if (files_.contains(path) && files_[path].content == file.content) return;
  if (clashes(path)) throw Refusal("two files have this name; hand in one");
  files_[path] = std::move(file);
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

Entry Bundle::as_program() && {
  constexpr std::size_t most_named = 5;
  std::vector<std::string> names = documents_;
  Entry entry = std::move(*this).as_files();
  if (!entry.problem.empty()) return entry;
  const std::vector<const EntryFile*> mains = likely_mains(entry.files);
  if (mains.size() != 1) {
    if (!mains.empty()) names.clear();
    for (const EntryFile& file : entry.files) {
      if (mains.empty() || std::ranges::find(mains, &file) != mains.end())
        names.push_back(file.path);
    }
    names.resize(std::min(names.size(), most_named));
    entry.problem =
        mains.empty()
            ? concat("there is no bot in it", names.empty() ? "" : ", only " + listed(names),
                     "; hand in a file such as bot.py")
            : concat("it is unclear which of ", listed(names), " is the bot; call that one bot",
                     fs::path(names.front()).extension().string());
    return entry;
  }
  entry.main_file = mains.front()->path;
  unwrap(entry);
  if (is_cpp(entry.main_file)) entry.language = Entry::Language::cpp;
  if (is_java(entry.main_file) || is_javascript(entry.main_file)) {
    entry.language = Entry::Language::command;
    entry.command = {is_java(entry.main_file) ? "java" : "node", "./" + entry.main_file};
  }
  return entry;
}

}  // namespace agon::intake
