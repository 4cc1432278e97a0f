#include "store/database.hpp"

#include <sqlite3.h>

#include <agon/error.hpp>
#include <agon/words.hpp>

namespace agon::store {
namespace {

struct Finalize {
  void operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }
};

struct Bind {
  sqlite3_stmt* statement;
  int index;

  // SQLite takes a null pointer for NULL, and an empty view may hold one.
  static const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

  int operator()(std::int64_t number) const { return sqlite3_bind_int64(statement, index, number); }
  int operator()(std::string_view text) const {
    return sqlite3_bind_text64(statement, index, start_of(text), text.size(), SQLITE_STATIC,
                               SQLITE_UTF8);
  }
  int operator()(Blob blob) const {
    return sqlite3_bind_blob64(statement, index, start_of(blob.bytes), blob.bytes.size(),
                               SQLITE_STATIC);
  }
};

}  // namespace

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }

Database::Database(fs::path file, std::string remedy)
    : file_(std::move(file)), remedy_(std::move(remedy)) {
  sqlite3* connection = nullptr;
  // An absolute path cannot be mistaken for a `file:` address.
  const int code = sqlite3_open_v2(fs::absolute(file_).c_str(), &connection,
                                   SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
  connection_.reset(connection);
  check(code);
}

void Database::script(const std::string& sql) {
  check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::attempt(const char* sql) noexcept {
  sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr);
}

std::vector<std::string> Database::run(const char* sql, std::initializer_list<Argument> arguments) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr));
  const std::unique_ptr<sqlite3_stmt, Finalize> owner(statement);
  int index = 0;
  for (const Argument& argument : arguments) check(std::visit(Bind{statement, ++index}, argument));
  std::vector<std::string> cells;
  int code = sqlite3_step(statement);
  for (; code == SQLITE_ROW; code = sqlite3_step(statement)) {
    for (int column = 0; column < sqlite3_column_count(statement); ++column) {
      const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement, column));
      // A null pointer is also how an empty cell reads.
      if (sqlite3_errcode(connection_.get()) == SQLITE_NOMEM) throw std::bad_alloc();
      cells.emplace_back(bytes, bytes + sqlite3_column_bytes(statement, column));
    }
  }
  check(code);
  return cells;
}

void Database::refuse_as_damaged() const {
  throw Refusal(concat(file_.string(), " is damaged; ", remedy_));
}

void Database::check(int code) const {
  const std::string_view resumes = " Nothing played so far is lost: the same command resumes.";
  switch (code) {
    case SQLITE_OK:
    case SQLITE_DONE: return;
    case SQLITE_FULL:
    case SQLITE_IOERR:
      throw Error(concat("cannot use ", file_.string(),
                         ": the disk is full or failing, or the file is past a quota or the limit "
                         "on file size (ulimit -f).",
                         resumes));
    case SQLITE_BUSY:
      throw Refusal(concat(file_.string(), " is open in another program; close it there first"));
    case SQLITE_CANTOPEN:
    case SQLITE_READONLY:
      throw Refusal(concat("cannot use ", file_.string(),
                           ": it or its folder may not be written, or its whole path is past the "
                           "limit of 500 bytes"));
    case SQLITE_TOOBIG:
      throw Refusal(
          concat("cannot write ", file_.string(), ": a record is past the limit of 1 GB"));
    case SQLITE_ERROR:  // Our statements are fixed, so a table or column is missing.
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB: refuse_as_damaged();
    default:
      throw Error(concat("cannot use ", file_.string(), ": ", sqlite3_errmsg(connection_.get())));
  }
}

}  // namespace agon::store
