// The little of SQLite that the store and the server need. For one thread at a time.
#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "base/files.hpp"

struct sqlite3;

namespace agon::store {

struct Blob {
  std::string_view bytes;
};

/// Every failure throws an Error that names the file and says what to do.
class Database {
 public:
  using Argument = std::variant<std::int64_t, std::string_view, Blob>;

  /// `remedy` is what to do about a damaged file.
  explicit Database(fs::path file, std::string remedy = "run with --fresh to play all anew");

  /// Runs statements that take no arguments.
  void script(const std::string& sql);
  /// Runs one statement, and returns its cells, row by row.
  std::vector<std::string> run(const char* sql, std::initializer_list<Argument> arguments = {});

  /// All that `work` writes is kept, or none of it.
  template <class Work>
  void transaction(const Work& work) {
    script("BEGIN");
    try {
      work();
      script("COMMIT");
    } catch (...) {
      attempt("ROLLBACK");
      throw;
    }
  }
  /// Runs statements whose failure does no harm.
  void attempt(const char* sql) noexcept;
  [[noreturn]] void refuse_as_damaged() const;

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
  };
  void check(int code) const;

  fs::path file_;
  std::string remedy_;
  std::unique_ptr<sqlite3, Close> connection_;
};

}  // namespace agon::store
