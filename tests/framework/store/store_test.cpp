#include "store/store.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <agon/words.hpp>
#include <csignal>
#include <limits>
#include <map>

#include "base/packing.hpp"
#include "model/entry.hpp"
#include "store/database.hpp"
#include "support/workbench.hpp"

namespace agon::store {
namespace {

using test::mentions;
using test::refusal_of;

class StoreTest : public ::testing::Test {
 protected:
  std::map<fs::path, std::string> contents() const {
    std::map<fs::path, std::string> files;
    for (const auto& item : fs::directory_iterator(out)) files[item] = read_file(item, 1 << 24);
    return files;
  }
  void expect_refused_untouched(std::string_view words) const {
    const auto before = contents();
    for (const bool fresh : {false, true}) {
      EXPECT_TRUE(mentions(refusal_of([&] { Store(out, fresh); }), words));
      EXPECT_EQ(contents(), before);
    }
  }
  /// Returns the wait status of a process that does `work`.
  static int in_another_process(const std::function<int()>& work) {
    const pid_t child = fork();
    if (child == 0) _exit(work());
    int status = 0;
    waitpid(child, &status, 0);
    return status;
  }

  TemporaryFolder temporary;
  fs::path out = temporary.path() / "new/out";
  fs::path file = out / "run.sqlite";
};

TEST_F(StoreTest, WhatIsKeptOutlivesTheRunUntilAFreshOne) {
  const std::string bytes("a\0b", 3);
  Store(out, false).keep(Section::blocks, "key'", bytes);
  Store(out, false).keep(Section::screenings, "fine", "");
  EXPECT_EQ(Store(out).find(Section::blocks, "key'"), bytes);
  EXPECT_EQ(Store(out).find(Section::screenings, "fine"), "");
  EXPECT_EQ(Store(out).find(Section::screenings, "key'"), std::nullopt);
  EXPECT_EQ(contents().size(), 1U);
  EXPECT_EQ(Store(out, true).find(Section::blocks, "key'"), std::nullopt);
  Store(out, true).finish();
  EXPECT_EQ(Store(out).find(Section::blocks, "key'"), std::nullopt);
}

TEST_F(StoreTest, AFreshRunThatIsCutShortLeavesTheLastOneWholeAndResumes) {
  Store(out, false).keep(Section::blocks, "key", "old");
  Store(out, true).keep(Section::blocks, "key", "new");
  EXPECT_EQ(Store(out).find(Section::blocks, "key"), "old");
  Store(out, false).finish();
  EXPECT_EQ(Store(out).find(Section::blocks, "key"), "new");
  EXPECT_EQ(contents().size(), 1U);
}

TEST_F(StoreTest, AFolderOfOtherThingsIsRefusedUntouched) {
  write_file(out / "thesis.tex", "mine");
  expect_refused_untouched("thesis.tex");
  EXPECT_TRUE(mentions(refusal_of([&] { Store{out}; }), "holds no run.sqlite"));
}

TEST_F(StoreTest, AnotherProgramsDatabaseIsRefusedUntouched) {
  fs::create_directories(out);
  Database(file).script("CREATE TABLE accounts (name TEXT)");
  expect_refused_untouched("not an earlier run's");
}

TEST_F(StoreTest, ANewerFormatIsRefusedByName) {
  Store(out, false).keep(Section::blocks, "key", "bytes");
  Database(file).script("PRAGMA user_version = 77");
  expect_refused_untouched("format 77, from a newer agon");
}

TEST_F(StoreTest, AFileInPlaceOfTheFolderIsRefused) {
  write_file(out, "text");
  EXPECT_TRUE(mentions(refusal_of([&] { Store(out, true); }), out.string()));
  EXPECT_EQ(read_file(out, 100), "text");
}

TEST_F(StoreTest, ASecondRunOnTheFolderIsRefusedAndHarmsNothing) {
  Store first(out, false);
  first.keep(Section::blocks, "key", "bytes");
  EXPECT_TRUE(mentions(refusal_of([&] { Store(out, true); }), "another run is using"));
  EXPECT_EQ(first.find(Section::blocks, "key"), "bytes");
}

TEST_F(StoreTest, AKilledRunKeepsAllItHadWritten) {
  const int status = in_another_process([&] {
    Store store(out, false);
    for (int i = 0; i < 50; ++i) store.keep(Section::blocks, concat(i), std::string(5000, 'x'));
    return raise(SIGKILL);
  });
  ASSERT_TRUE(WIFSIGNALED(status));
  EXPECT_EQ(Store(out).keys(Section::blocks).size(), 50U);
  EXPECT_EQ(Store(out, false).find(Section::blocks, "49"), std::string(5000, 'x'));
}

TEST_F(StoreTest, ARunKilledWhileMakingItsStoreLeavesAUsableFolder) {
  write_file(out / "run.sqlite.partial", "half");
  EXPECT_TRUE(Store(out, false).keys(Section::blocks).empty());
  EXPECT_EQ(contents().size(), 1U);
}

TEST_F(StoreTest, AFullDiskIsNamedAndLosesNothingWrittenBefore) {
  const int status = in_another_process([&] {
    signal(SIGXFSZ, SIG_IGN);
    const rlimit room{300'000, 300'000};
    setrlimit(RLIMIT_FSIZE, &room);
    int kept = 0;
    try {
      Store store(out, false);
      for (; kept < 200; ++kept) store.keep(Section::blocks, concat(kept), std::string(9000, 'x'));
    } catch (const Error& error) {
      return mentions(error.what(), "disk is full") ? kept : 0;
    }
    return 0;
  });
  ASSERT_GT(WEXITSTATUS(status), 0);
  EXPECT_EQ(std::ssize(Store(out, false).keys(Section::blocks)), WEXITSTATUS(status));
  EXPECT_EQ(Database(file).run("PRAGMA integrity_check").at(0), "ok");
}

TEST_F(StoreTest, ADamagedStoreAsksForAFreshRunWhichWorks) {
  Store(out, false).keep(Section::blocks, "key", "bytes");
  fs::resize_file(file, 200);
  EXPECT_TRUE(mentions(refusal_of([&] { Store(out, false).keys(Section::blocks); }), "--fresh"));
  EXPECT_TRUE(Store(out, true).keys(Section::blocks).empty());
}

TEST_F(StoreTest, AChangedByteOrALostTableIsNeverTakenForAResult) {
  for (const char* damage : {"UPDATE blocks SET content = 'bytez'", "DROP TABLE blocks"}) {
    fs::remove_all(out);
    Store(out, false).keep(Section::blocks, "key", "bytes");
    Database(file).script(damage);
    EXPECT_TRUE(mentions(refusal_of([&] { Store(out).find(Section::blocks, "key"); }),
                         file.string() + " is damaged"));
  }
}

TEST_F(StoreTest, AStoreWithoutItsHeaderIsCalledDamagedAndLeftAlone) {
  Store(out, false).keep(Section::blocks, "key", "bytes");
  fs::resize_file(file, 0);
  expect_refused_untouched("run.sqlite is damaged");
}

TEST_F(StoreTest, ALaterReleaseMayAddTablesColumnsAndFields) {
  Store(out, false).keep(Section::blocks, "later", Packer().number(7).text("a new field").bytes());
  Database(file).script("CREATE TABLE more (what TEXT); ALTER TABLE blocks ADD COLUMN more TEXT");
  Store store(out, false);
  store.keep(Section::blocks, "key", "bytes");
  EXPECT_EQ(store.find(Section::blocks, "key"), "bytes");
  EXPECT_EQ(Unpacker(store.find(Section::blocks, "later").value()).number(), 7);
}

TEST_F(StoreTest, AFoldersNameIsNeverReadAsAnAddress) {
  const fs::path folder = "file:out?mode=memory#%41";
  const int status = in_another_process([&] {
    fs::current_path(temporary.path());
    Store(folder, false).keep(Section::blocks, "key", "bytes");
    return 0;
  });
  EXPECT_EQ(status, 0);
  EXPECT_EQ(Store(temporary.path() / folder).find(Section::blocks, "key"), "bytes");
}

TEST_F(StoreTest, APathTooLongForSqliteIsNamedAsSuch) {
  const std::string part(200, 'a');
  EXPECT_TRUE(mentions(refusal_of([&] { Store(out / part / part / part, false); }), "500 bytes"));
}

TEST_F(StoreTest, EveryVersionOfAnEntryIsKept) {
  for (const char* version : {"1", "2", "2"}) {
    entries::Entry entry;
    entry.files = {{"bot.py", concat("print(", version, ")")}, {"empty.txt", ""}};
    Store(out, false).keep_entry("O'Neil", version, entry);
  }
  EXPECT_EQ(Database(file).run("SELECT content FROM entries JOIN entry_files USING (hash) "
                               "WHERE entrant = 'O''Neil' ORDER BY hash, path"),
            (std::vector<std::string>{"print(1)", "", "print(2)", ""}));
}

TEST(Packing, TheEncodingIsTheReleasedOne) {
  using namespace std::string_view_literals;
  const Value value = Value::list({{}, true, -65, 0.0, "ab", Value::map({{"k", 1}})});
  EXPECT_EQ(Packer().value(value).bytes(),
            "\x0c\x0c"
            "\0"
            "\x02\x02"
            "\x04\x81\x01"
            "\x06\0"
            "\x0a\x04"
            "ab"
            "\x0e\x02\x02k\x02\x04\x02"sv);
}

TEST(Packing, EveryKindOfValueComesBackAndNoPrefixOfItDoes) {
  using Limits = std::numeric_limits<std::int64_t>;
  const Value value =
      Value::map({{"numbers", Value::list({0, -1, 64, Limits::min(), Limits::max()})},
                  {"rest", Value::list({{}, true, 0.1, Ratio(-7, 258), "Jörg"})},
                  {"empty", Value::map()}});
  const std::string bytes = Packer().value(value).bytes();
  EXPECT_EQ(Unpacker(bytes).value(), value);
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THROW(Unpacker(std::string_view(bytes).substr(0, size)).value(), Refusal);
  }
}

}  // namespace
}  // namespace agon::store
