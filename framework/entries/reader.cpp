#include "entries/reader.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/hash.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"
#include "config/overrides.hpp"
#include "config/shapes.hpp"
#include "entries/intake/platforms/github_classroom.hpp"
#include "entries/prepare.hpp"

namespace agon::entries {
namespace {

const char* language_name(Entry::Language language) {
  if (language == Entry::Language::python) return "python";
  return language == Entry::Language::cpp ? "c++" : "command";
}

std::vector<std::string> command_words(const Value& list) {
  std::vector<std::string> words;
  for (const Value& word : list.items()) words.push_back(word.as_text());
  if (words.size() == 1 && words.front().find(' ') != std::string::npos) {
    throw Refusal(concat("write the command as a list: [", joined(split(words.front(), ' ')), "]"));
  }
  return words;
}

std::string hash_of_files(const std::vector<EntryFile>& files) {
  Entry entry;
  entry.files = files;
  return hash_of(entry);
}

/// A refusal becomes a problem at the node, unless it has a place of its own.
template <class Work>
void blaming(const config::Node& node, config::Problems& problems, const Work& work) {
  try {
    work();
  } catch (const config::BadInput&) {
    throw;
  } catch (const Refusal& refusal) {
    problems.malformed(node, refusal.what());
  }
}

/// A scenario in the entry's folder writes there, which would make it another entry at every run.
void drop_results(Entry& entry) {
  std::vector<std::string> folders;
  for (const EntryFile& file : entry.files) {
    if (!file.path.ends_with("/run.sqlite")) continue;
    std::string folder = file.path.substr(0, file.path.rfind('/') + 1);
    if (!entry.main_file.starts_with(folder)) folders.push_back(std::move(folder));
  }
  std::erase_if(entry.files, [&](const EntryFile& file) {
    return std::ranges::any_of(folders, [&](auto& one) { return file.path.starts_with(one); });
  });
}

}  // namespace

std::string hash_of(const Entry& entry) {
  std::vector<std::string> files;
  for (const EntryFile& file : entry.files) {
    files.push_back(concat(sha256(file.content), file.is_executable ? "x" : "-", file.path));
  }
  std::ranges::sort(files);
  Packer all;
  all.number(static_cast<int>(entry.language))
      .text(entry.main_file)
      .texts(entry.command)
      .texts(files);
  return sha256(all.value(entry.options).text(entry.problem).bytes());
}

void Reader::keep_secret(const fs::path& path) { secrets_.push_back(fs::absolute(path)); }

void Reader::keep_seed_secret(const fs::path& path, std::string content) {
  keep_secret(path);
  seed_ = {path.filename().string(), std::move(content)};
}

Reader::Entries Reader::all() const {
  const std::lock_guard lock(mutex_);
  Entries all;
  for (const auto& [spec, entries] : by_spec_)
    all.insert(all.end(), entries.begin(), entries.end());
  return all;
}

Reader::Entries Reader::read(const config::Node& node, config::Problems& problems) {
  // A `command` needs no folder, and is shown the files that it names.
  if (!environment_.context.takes_paths)
    throw Refusal("no entry can be named here; use the command line");
  const std::size_t earlier_problems = problems.size();
  config::Settings keys(node, "an entry", problems);
  const bool is_class = node.find("submissions") != nullptr;
  const bool is_command = !is_class && node.find("command") != nullptr;
  const char* path_key = !is_command && node.find("file") != nullptr ? "file" : "folder";
  const std::string path = keys.text(is_class ? "submissions" : path_key);
  const Value command =
      is_command ? keys.get("command", Shape::list(Shape::text(), {1, 100})) : Value();
  const config::Node* options = keys.take("options");
  const config::Node* provide = keys.take("provide");
  const config::Node* roster = is_class ? keys.take("roster") : nullptr;
  const config::Node* replacements = is_class ? keys.take("replace") : nullptr;
  if (!is_class) keys.take("name");
  keys.refuse_others();
  if (problems.size() != earlier_problems) return {};

  require_room();
  const fs::path source = path.empty() ? fs::path() : environment_.locate(path);
  if (!path.empty()) keep_secret(source);
  const Stop& stop = environment_.context.stop;
  std::vector<Entry> found;
  Replaced replaced;
  if (is_class) {
    found = read_class(source, roster, replacements, replaced, problems);
  } else {
    Entry& entry = found.emplace_back(
        is_command ? intake::read_command_entry(command_words(command), source, stop)
                   : intake::read_entry(source, stop));
    drop_results(entry);
    entry.name = config::entrant_name(node);
    if (entry.name.empty() && is_command)
      entry.name = fs::path(entry.command.back()).stem().string();
    entry.student.name = entry.name;
  }
  const std::vector<EntryFile> provided = read_provided(provide, is_class ? source : "", problems);
  const std::string provided_hash = hash_of_files(provided);
  Entries read;
  for (Entry& entry : found) {
    std::erase_if(entry.files, [&](const EntryFile& file) {
      return seed_ && file.content == seed_->content &&
             fs::path(file.path).filename() == seed_->path;
    });
    Amendments amendments{
        hash_of(entry), replaced[{entry.student.name, entry.student.id}], provided_hash, {}};
    std::vector<std::string> passed_over;
    amendments.provided = intake::lay_over(entry, provided, passed_over);
    for (const std::string& line : passed_over)
      remarks_.push_back({"ignored", concat(entry.name, ": ", line)});
    if (options != nullptr) entry.options = config::guessed_value(*options);
    for (const EntryFile& file : entry.files) bytes_ += file.content.size();
    read.push_back(std::make_shared<const Entry>(std::move(entry)));
    amendments_[read.back().get()] = std::move(amendments);
    require_room();
  }
  return read;
}

std::vector<Entry> Reader::read_class(const fs::path& source, const config::Node* roster,
                                      const config::Node* replacements, Replaced& replaced,
                                      config::Problems& problems) {
  const Stop& stop = environment_.context.stop;
  intake::Submissions submissions = intake::read_submissions(source, stop);
  if (roster != nullptr) {
    blaming(*roster, problems, [&] {
      const fs::path path = locate_beside("", *roster);
      keep_secret(path);
      intake::apply_roster(path, submissions);
    });
  }
  if (replacements != nullptr && !replacements->is_map()) {
    problems.malformed(*replacements,
                       "replace must map students to paths, as in {Ada Okafor: fixed.py}");
  }
  for (std::size_t i = 0; replacements != nullptr && i < replacements->keys.size(); ++i) {
    const config::Node& typed = replacements->items[i];
    blaming(replacements->keys[i], problems, [&] {
      const fs::path path = locate_beside(source, typed);
      keep_secret(path);
      replace(submissions, replacements->keys[i], typed, intake::read_entry(path, stop), replaced);
    });
  }
  intake::give_names(submissions.entries);
  remarks_.insert(remarks_.end(), submissions.remarks.begin(), submissions.remarks.end());
  for (const std::string& line : submissions.ignored) remarks_.push_back({"ignored", line});
  for (const results::Student& student : submissions.empty_handed) {
    remarks_.push_back({"missing", student.name,
                        student.folder.empty() ? "there is no repository with a file in it"
                                               : "the folder is empty"});
  }
  return std::move(submissions.entries);
}

void Reader::replace(intake::Submissions& submissions, const config::Node& who,
                     const config::Node& path, Entry entry, Replaced& replaced) {
  Entry* former = intake::hand_in_of(who.text, submissions);
  if (former == nullptr) {
    newcomers_.push_back({who, intake::likely_meant(who.text, submissions)});
    former = &submissions.entries.emplace_back();
    former->student = intake::student_called(who.text);
  }
  entry.name = former->name;
  entry.student = former->student;
  if (!replaced.emplace(std::pair(entry.student.name, entry.student.id), path.text).second) {
    throw Refusal(concat("the hand-in of ", entry.student.name, " is replaced twice; keep one"));
  }
  remarks_.push_back({"replaced", entry.student.name,
                      concat(path.text, former->files.empty() && former->problem.empty()
                                            ? " plays, as nothing was handed in"
                                            : " plays in place of the hand-in")});
  *former = std::move(entry);
}

std::vector<EntryFile> Reader::read_provided(const config::Node* paths, const fs::path& source,
                                             config::Problems& problems) const {
  std::vector<EntryFile> provided;
  if (paths == nullptr) return provided;
  for (const config::Node* path : paths->as_items()) {
    blaming(*path, problems, [&] {
      for (EntryFile& file :
           intake::read_provided(locate_beside(source, *path), environment_.context.stop)) {
        if (std::ranges::count(provided, file.path, &EntryFile::path) != 0) {
          throw Refusal(concat("two provided files are called ", file.path, "; keep one"));
        }
        if (seed_ && !seed_->content.empty() && file.content == seed_->content) {
          throw Refusal(concat(file.path, " is the secret seed, which no entry may read"));
        }
        provided.push_back(std::move(file));
      }
    });
  }
  return provided;
}

/// Among the hand-ins, the lecturer's own file would be taken for a student's as well.
fs::path Reader::locate_beside(const fs::path& source, const config::Node& path) const {
  if (!path.is_scalar() || path.text.empty())
    throw Refusal("a path belongs here, not " + path.described());
  fs::path found = environment_.locate(path.text);
  if (!source.empty() &&
      *fs::proximate(fs::absolute(found), fs::absolute(source)).begin() != "..") {
    throw Refusal(concat(path.text, " lies among the hand-ins; move it out of ", source.string()));
  }
  return found;
}

tournament::Entrant Reader::starter(const AnyGame& game, const Limits& limits) const {
  const fs::path path = environment_.context.installation.data() / "templates/bot/bot.py";
  return entrant_for(std::make_shared<const Entry>(intake::read_entry(path)), game, {limits});
}

void Reader::require_room() const {
  if (bytes_ <= intake::most_total_bytes) return;
  throw Refusal(concat("the scenario's entries are past the limit of ",
                       intake::most_total_bytes / 1'000'000, " MB in all; split it"));
}

tournament::Entrant Reader::entrant_for(const std::shared_ptr<const Entry>& entry,
                                        const AnyGame& game, const Terms& terms) const {
  Setup setup{environment_.context, terms, sandbox_};
  if (terms.python.find('/') != std::string::npos) {
    setup.terms.python = fs::absolute(environment_.locate(terms.python));
  }
  const std::string hash = hash_of(*entry);
  std::string build;
  for (const auto& [file, of_file] : setup.context.installation.file_hashes()) build += of_file;
  tournament::Entrant entrant;
  entrant.name = entry->name;
  entrant.spec =
      Value::map({{"type", "entry"}, {"language", language_name(entry->language)}, {"hash", hash}});
  if (!entry->options.is_null()) entrant.spec.set("options", entry->options);
  entrant.identity =
      sha256(Packer().text(build).text(hash).text(runtimes_.hash_for(*entry, setup)).bytes());
  entrant.entry = entry;

  struct Prepared {
    std::mutex mutex;
    std::shared_ptr<const ReadyEntry> entry;
  };
  // The secrets are read when it is called, by which time the whole scenario has added its own.
  entrant.prepare_entry = [this, entry, setup, game, prepared = std::make_shared<Prepared>()] {
    const std::lock_guard lock(prepared->mutex);
    if (prepared->entry) return prepared->entry;
    Setup hiding = setup;
    hiding.secrets = secrets_;
    for (const registry::Library& library : environment_.catalogue.libraries()) {
      if (!library.path().empty()) hiding.secrets.push_back(fs::absolute(library.path()));
    }
    prepared->entry = prepare(*entry, game, hiding);
    return prepared->entry;
  };
  return entrant;
}

std::vector<tournament::Entrant> Reader::entrants(const config::Node& node, const AnyGame& game,
                                                  const Terms& terms, config::Problems& problems) {
  const std::lock_guard lock(mutex_);
  Entries& known = by_spec_[node.to_text_value().to_json()];
  if (known.empty()) blaming(node, problems, [&] { known = read(node, problems); });
  std::vector<tournament::Entrant> made;
  for (const auto& entry : known) made.push_back(entrant_for(entry, game, terms));
  return made;
}

}  // namespace agon::entries
