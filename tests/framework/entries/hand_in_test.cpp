// What works on a student's machine plays.
#include "bots.hpp"

namespace agon::test {
namespace {

using Files = std::initializer_list<std::pair<const char*, std::string>>;

::testing::AssertionResult passes(Files files, const std::string& first = "true") {
  const Desk desk;
  for (const auto& [path, content] : files) desk.write(concat("mine/", path), content);
  const Finished check =
      desk.shell(concat("(cd mine && ", first, ") && agon check mine --game nim --matches 3"));
  if (check.status == 0 && !mentions(check.out, "repeat")) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << check.out << check.err;
}

const std::string uses_place = "\ndef choose(view, moves): return moves[PLACE]";

TEST(HandIn, MayBeAPackageOrImportRelatively) {
  EXPECT_TRUE(
      passes({{"bot.py", "from .helper import PLACE" + uses_place}, {"helper.py", "PLACE = 0"}}));
  EXPECT_TRUE(passes({{"v2/team/__init__.py", "from .helper import PLACE"},
                      {"v2/team/helper.py", "PLACE = 0"},
                      {"v2/team/data.txt", ""},
                      {"v2/team/bot.py",
                       "from . import PLACE, helper\nimport team.helper\n"
                       "assert team.helper is helper\nopen('data.txt'), open('team/data.txt')" +
                           uses_place}}));
  EXPECT_TRUE(passes(
      {{"src/bots/bot.py", "from ..tools.a import PLACE\nimport src.tools.a, tools.a" + uses_place},
       {"src/tools/a.py", "PLACE = 0"}}));
  EXPECT_TRUE(passes({{"team/__init__.py", "from .helper import PLACE" + uses_place},
                      {"team/helper.py", "PLACE = 0"}}));
}

TEST(HandIn, MayLoadAPickleThatItsOwnFileMade) {
  EXPECT_TRUE(passes({{"bot.py", R"(import pickle
class Model: place = 0
if __name__ == "__main__":
  with open("model.pkl", "wb") as file: pickle.dump(Model(), file)
PLACE = pickle.load(open("model.pkl", "rb")).place)" +
                                     uses_place}},
                     "python3 bot.py"));
}

TEST(HandIn, JavaMayHavePackagesHelpersFirstAndLeftovers) {
  if (!entries::find_program("javac")) GTEST_SKIP() << "no JDK is installed";
  std::string bot = example_in("protocol.md", "java");
  bot.insert(bot.find("public class"), "class First { int n = game.plans.Plan.PLACE; }\n");
  EXPECT_TRUE(passes({{"src/game/Bot-1.java", "package game;\n" + bot},
                      {"src/game/plans/Plan.java",
                       "package game.plans; public class Plan { public static int PLACE; }"},
                      {"test/PlanTest.java", "import org.junit.Test; class PlanTest {}"}}));
  EXPECT_TRUE(mentions(problem_of(command_of({"java", "Bot.java"}, "class Bot { int n = m; }")),
                       "does not compile:\nBot.java:1: error: cannot find symbol"));
}

TEST(HandIn, MayUseMultiprocessingAndStillRepeats) {
  EXPECT_TRUE(passes({{"bot.py", R"(import multiprocessing as mp, random
from concurrent.futures import ProcessPoolExecutor
mp.set_start_method("spawn")
def spoil(cards): return cards.pop() + random.random()
def tell(queue, lock, total, pipe, notes):
  with lock: total.value += 1
  notes["a"] = 1
  queue.put(7), pipe.send(8), pipe.close()
def choose(view, moves):
  cards = [1]
  with mp.Pool(4) as pool: luck = pool.map(spoil, [cards] * 8) + [pool.apply(spoil, (cards,))]
  with ProcessPoolExecutor(4) as pool: luck += pool.map(spoil, [cards] * 8)
  assert cards == [1]
  queue, total, (here, there), notes = mp.Queue(), mp.Value("i"), mp.Pipe(), mp.Manager().dict()
  process = mp.Process(target=tell, args=(queue, mp.Lock(), total, there, notes))
  process.start(), there.close(), process.join()
  assert (queue.get(), here.recv(), total.value, process.exitcode, notes["a"]) == (7, 8, 1, 0, 1)
  return moves[int(1000 * luck[3] + 1000 * luck[-1]) % len(moves)])"}}));
}

TEST(HandIn, APoolsTimeAndMemoryAreTheEntrys) {
  const auto in_pool = [](const char* task) {
    return python_doing(
        concat("import multiprocessing as mp\nmp.Pool().map(exec, ['", task, "'])"));
  };
  EXPECT_EQ(fault_of(in_pool("while True: pass"), {.limits = {.move_seconds = 0.3}}).kind,
            FaultKind::timeout);
  EXPECT_EQ(fault_of(in_pool("bytes(1 << 30)")).kind, FaultKind::memory);
}

TEST(HandIn, MayHaveAsManyThreadsAsTheLimitSays) {
  const Entry entry = python_doing(R"(import threading
gate = threading.Event()
try:
  for _ in range(600): threading.Thread(target=gate.wait).start()
except RuntimeError: print(threading.active_count())
gate.set())");
  EXPECT_EQ(trial(entry, {.limits = {.move_seconds = 5}}, 1, "{type: nim, rows: [1]}").log,
            "512\n");
}

}  // namespace
}  // namespace agon::test
