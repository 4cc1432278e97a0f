#include "store/store.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <array>
#include <mutex>
#include <tuple>
#include <utility>

#include "base/hash.hpp"
#include "base/installation.hpp"
#include "model/entry.hpp"
#include "store/database.hpp"
#include "store/folder.hpp"

namespace agon::store {
namespace {

constexpr std::array section_names{"blocks", "screenings", "tournaments", "sources"};

const char* name_of(Section section) { return section_names.at(static_cast<std::size_t>(section)); }

/// SQLite notices damage to its own structures, but not to what a row holds.
std::string checksum_of(std::string_view bytes) { return sha256(bytes).substr(0, 16); }

void write_empty_store(const fs::path& file) {
  std::string schema = concat(
      "PRAGMA application_id = ", application_id, "; PRAGMA user_version = ", format_version, ";",
      "CREATE TABLE entries (entrant TEXT, hash TEXT, PRIMARY KEY (entrant, hash));"
      "CREATE TABLE entry_files (hash TEXT, path TEXT, executable INTEGER, content BLOB,"
      " PRIMARY KEY (hash, path));");
  for (const char* section : section_names) {
    schema +=
        concat("CREATE TABLE ", section, " (key TEXT PRIMARY KEY, content BLOB, checksum TEXT);");
  }
  Database(file).script(concat("PRAGMA journal_mode = OFF; BEGIN;", schema, "COMMIT"));
}

/// A log that a killed run left behind belongs to the file that is replaced.
void move_store(const fs::path& from, const fs::path& to) {
  std::error_code failure;
  for (const char* suffix : {"-wal", "-shm", "-journal"}) fs::remove(to.string() + suffix, failure);
  fs::rename(from, to, failure);
  if (failure) throw Error(concat("cannot write ", to.string(), ": ", failure.message()));
}

void make_empty_store(const fs::path& file) {
  const fs::path draft = file.parent_path() / draft_name;
  std::error_code missing;
  fs::remove(draft, missing);
  write_empty_store(draft);
  move_store(draft, file);
}

void require_known_format(const fs::path& folder, std::uint32_t format) {
  if (format <= format_version) return;
  throw Refusal(concat((folder / store_name).string(), " has format ", format,
                       ", from a newer agon; agon ", version(), " reads format ", format_version,
                       ". Use that release, or another folder"));
}

fs::path made_folder(const fs::path& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure) {
    throw Refusal(concat("cannot make the folder ", folder.string(), ": ", failure.message()));
  }
  return folder;
}

}  // namespace

struct Store::Claimed {
  Claimed(const fs::path& folder, bool only_reading) : lock(folder, only_reading), folder(folder) {}

  /// Takes the file's lock at once, so that a run which could not write is refused before it plays.
  void open() {
    is_logging = false;
    database.emplace(folder / (is_fresh ? fresh_name : store_name))
        .script(
            "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE;"
            "COMMIT");
  }

  /// A write-ahead log makes each block's commit cheap, but costs a run that has none. Held
  /// exclusively, it needs no shared memory, and so works on a cluster's network file system too.
  void start_logging() {
    if (!std::exchange(is_logging, true)) database->script("PRAGMA journal_mode = WAL");
  }

  void write(Section section, std::string_view key, std::string_view bytes) {
    const std::string sql =
        concat("REPLACE INTO ", name_of(section), " (key, content, checksum) VALUES (?, ?, ?)");
    database->run(sql.c_str(), {key, Blob{bytes}, checksum_of(bytes)});
  }

  /// Without the log the file stands alone, and can be read from an archive that cannot be written.
  void close() {
    if (database) database->attempt("PRAGMA journal_mode = DELETE");
    database.reset();
  }

  FolderLock lock;
  fs::path folder;
  bool is_fresh = false;
  bool is_logging = false;
  bool is_unused = false;  ///< A fresh store in which nothing has been played yet.
  std::vector<std::tuple<Section, std::string, std::string>> waiting;
  std::mutex mutex;
  std::optional<Database> database;
};

Store::Store(const fs::path& folder, bool fresh)
    : claimed_(std::make_unique<Claimed>(made_folder(folder), false)) {
  const std::optional<std::uint32_t> format = stored_format(folder);
  if (!format) require_empty(folder);
  if (format) require_known_format(folder, *format);
  // A fresh run that was cut short is resumed like any other.
  claimed_->is_fresh = format && (fresh || fs::exists(folder / fresh_name));
  claimed_->is_unused = format && fresh;
  if (!format || fresh) make_empty_store(folder / (format ? fresh_name : store_name));
  claimed_->open();
}

Store::Store(const fs::path& folder) : claimed_(std::make_unique<Claimed>(folder, true)) {
  const std::optional<std::uint32_t> format = stored_format(folder);
  if (!format) {
    throw Refusal(concat(folder.string(), " holds no ", store_name,
                         "; name the folder into which `agon run` wrote its results"));
  }
  require_known_format(folder, *format);
  claimed_->database.emplace(folder / store_name).script("PRAGMA query_only = ON");
}

Store::~Store() {
  claimed_->close();
  std::error_code ignored;
  if (claimed_->is_unused) fs::remove(claimed_->folder / fresh_name, ignored);
}

void Store::copy_to(const fs::path& folder) {
  if (!claimed_->is_fresh) {
    claimed_->database->run("VACUUM INTO ?", {fs::absolute(folder / store_name).native()});
    return;
  }
  for (const std::string& name : {std::string(store_name), concat(store_name, "-wal")}) {
    if (fs::exists(claimed_->folder / name)) fs::copy_file(claimed_->folder / name, folder / name);
  }
}

void Store::finish() {
  Database& database = *claimed_->database;
  database.transaction([&] {
    // With a condition, an empty table is not written to.
    database.script("DELETE FROM tournaments WHERE 1; DELETE FROM sources WHERE 1");
    for (const auto& [section, key, bytes] : claimed_->waiting)
      claimed_->write(section, key, bytes);
  });
  claimed_->waiting.clear();
  if (!claimed_->is_fresh) return;
  database.script("PRAGMA wal_checkpoint(TRUNCATE)");
  claimed_->close();
  move_store(claimed_->folder / fresh_name, claimed_->folder / store_name);
  claimed_->is_fresh = false;
  claimed_->open();
}

std::optional<std::string> Store::find(Section section, std::string_view key) const {
  const std::string sql =
      concat("SELECT content, checksum FROM ", name_of(section), " WHERE key = ?");
  const std::lock_guard lock(claimed_->mutex);
  std::vector<std::string> found = claimed_->database->run(sql.c_str(), {key});
  if (found.empty()) return std::nullopt;
  if (checksum_of(found.front()) != found.back()) claimed_->database->refuse_as_damaged();
  return std::move(found.front());
}

std::vector<std::string> Store::keys(Section section) const {
  const std::string sql = concat("SELECT key FROM ", name_of(section), " ORDER BY key");
  const std::lock_guard lock(claimed_->mutex);
  return claimed_->database->run(sql.c_str());
}

void Store::keep(Section section, std::string_view key, std::string_view bytes) {
  const std::lock_guard lock(claimed_->mutex);
  if (section == Section::tournaments || section == Section::sources) {
    claimed_->waiting.emplace_back(section, key, bytes);
  } else {
    claimed_->start_logging();
    claimed_->write(section, key, bytes);
  }
  if (section == Section::blocks) claimed_->is_unused = false;
}

void Store::keep_entry(std::string_view entrant, std::string_view hash,
                       const entries::Entry& entry) {
  const std::lock_guard lock(claimed_->mutex);
  claimed_->start_logging();
  Database& database = *claimed_->database;
  database.transaction([&] {
    database.run("INSERT OR IGNORE INTO entries (entrant, hash) VALUES (?, ?)", {entrant, hash});
    for (const entries::EntryFile& file : entry.files) {
      database.run(
          "INSERT OR IGNORE INTO entry_files (hash, path, executable, content) "
          "VALUES (?, ?, ?, ?)",
          {hash, file.path, std::int64_t{file.is_executable}, Blob{file.content}});
    }
  });
}

}  // namespace agon::store
