#include <map>

#include "support/program.hpp"
#include "support/workbench.hpp"
#include "targets.hpp"

namespace agon::fuzz {
namespace {

TEST(Seeds, AreAcceptedUnlessTheirNameSaysOtherwise) {
  const std::map<std::string, void (*)(std::string_view)> targets{{"yaml", yaml},
                                                                  {"number", number},
                                                                  {"expression", expression},
                                                                  {"efg", efg},
                                                                  {"nfg", nfg},
                                                                  {"reply", reply},
                                                                  {"worksheet", worksheet},
                                                                  {"policy", policy},
                                                                  {"network", network},
                                                                  {"pasted_table", pasted_table},
                                                                  {"class_list", class_list},
                                                                  {"message", message},
                                                                  {"form", form}};
  for (const auto& [name, target] : targets) {
    for (const auto& found :
         fs::directory_iterator(test::source_folder() / "tests/fuzz/seeds" / name)) {
      const fs::path& seed = found.path();
      SCOPED_TRACE(seed.string());
      const std::string bytes = read_file(seed, 100'000);
      const std::string said = test::refusal_of([&] { target(bytes); });
      EXPECT_EQ(said != "(not refused)", seed.filename().string().starts_with("refused")) << said;
    }
  }
}

}  // namespace
}  // namespace agon::fuzz
