#include "entries/reader.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/hash.hpp"
#include "base/packing.hpp"
#include "base/text.hpp"
#include "config/overrides.hpp"
#include "config/shapes.hpp"
#include "entries/intake/intake.hpp"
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
  const std::size_t earlier_problems = problems.size();
  config::Settings keys(node, "an entry", problems);
  const bool is_class = node.find("submissions") != nullptr;
  const bool is_command = !is_class && node.find("command") != nullptr;
  const char* path_key = !is_command && node.find("file") != nullptr ? "file" : "folder";
  const std::string path = keys.text(is_class ? "submissions" : path_key);
  const Value command =
      is_command ? keys.get("command", Shape::list(Shape::text(), {1, 100})) : Value();
  const config::Node* options = keys.take("options");
  if (!is_class) keys.take("name");
  keys.refuse_others();
  if (problems.size() != earlier_problems) return {};

  require_room();
  const fs::path source = path.empty() ? fs::path() : environment_.locate(path);
  if (!path.empty()) keep_secret(source);
  const Stop& stop = environment_.context.stop;
  std::vector<Entry> found;
  if (is_class) {
    intake::Submissions submissions = intake::read_submissions(source, stop);
    found = std::move(submissions.entries);
    empty_handed_.insert(empty_handed_.end(), submissions.empty_handed.begin(),
                         submissions.empty_handed.end());
    ignored_.insert(ignored_.end(), submissions.ignored.begin(), submissions.ignored.end());
  } else {
    Entry& entry = found.emplace_back(
        is_command ? intake::read_command_entry(command_words(command), source, stop)
                   : intake::read_entry(source, stop));
    entry.name = config::entrant_name(node);
    if (entry.name.empty() && is_command)
      entry.name = fs::path(entry.command.back()).stem().string();
    entry.student.name = entry.name;
  }
  Entries read;
  for (Entry& entry : found) {
    std::erase_if(entry.files, [&](const EntryFile& file) {
      return seed_ && file.content == seed_->content &&
             fs::path(file.path).filename() == seed_->path;
    });
    if (options != nullptr) entry.options = config::guessed_value(*options);
    for (const EntryFile& file : entry.files) bytes_ += file.content.size();
    read.push_back(std::make_shared<const Entry>(std::move(entry)));
  }
  require_room();
  return read;
}

void Reader::require_room() const {
  if (bytes_ <= intake::most_total_bytes) return;
  throw Refusal(concat("the scenario's entries are past the limit of ",
                       intake::most_total_bytes / 1'000'000, " MB in all; split it"));
}

tournament::Entrant Reader::entrant_for(const std::shared_ptr<const Entry>& entry,
                                        const AnyGame& game, const Terms& terms) {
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
  try {
    if (known.empty()) known = read(node, problems);
  } catch (const Refusal& refusal) {
    problems.malformed(node, refusal.what());
  }
  std::vector<tournament::Entrant> made;
  for (const auto& entry : known) made.push_back(entrant_for(entry, game, terms));
  return made;
}

}  // namespace agon::entries
