#include <atomic>

#include "base/files.hpp"
#include "base/hash.hpp"
#include "base/pool.hpp"
#include "base/text.hpp"
#include "support/workbench.hpp"

namespace agon::test {
namespace {

TEST(Pool, RunsEachIndexOnceEvenWhenNested) {
  const Stop stop;
  Pool pool(4, stop);
  std::vector<std::atomic<int>> runs(2000);
  pool.for_each(20, [&](std::int64_t outer) {
    pool.for_each(
        100, [&](std::int64_t inner) { ++runs[static_cast<std::size_t>(outer * 100 + inner)]; });
  });
  EXPECT_EQ(std::count(runs.begin(), runs.end(), 1), 2000);
}

TEST(Pool, PassesOnAFailure) {
  const Stop stop;
  Pool pool(3, stop);
  const auto fail_once = [](std::int64_t index) {
    if (index == 7) throw Refusal("seven");
  };
  EXPECT_EQ(refusal_of([&] { pool.for_each(1000, fail_once); }), "seven");
}

TEST(Hash, MatchesThePublishedVector) {
  EXPECT_EQ(sha256("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

TEST(Text, CannotSteerATerminalOrLeaveAFolder) {
  EXPECT_EQ(printable("a\x1b[2J\xc2\x9bö\n"), "a\ufffd[2J\ufffdö\n");
  EXPECT_EQ(printable("a\xe2\x80\xae"
                      "b\xff"),
            "a\ufffdb\ufffd");
  EXPECT_EQ(safe_file_name("../../up"), "_._.._up");
}

TEST(Text, ANameIsTheSameInAnyLetterCaseAndWithAccentsApart) {
  EXPECT_TRUE(same_name("JÖRG Ä", "jo\u0308rg_ä"));
  EXPECT_FALSE(same_name("Jörg", "Jorg"));
  EXPECT_EQ(name_meant("ab", {"AB", "ab"}), "ab");
  EXPECT_EQ(name_meant("Ab", {"AB", "c"}), "AB");
  EXPECT_FALSE(name_meant("Ab", {"AB", "ab"}));
}

TEST(Text, WideLettersTakeTwoColumnsAndAccentsNone) { EXPECT_EQ(display_width("李o\u0308"), 3U); }

}  // namespace
}  // namespace agon::test
