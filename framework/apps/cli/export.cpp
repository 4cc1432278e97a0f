#include <agon/words.hpp>

#include "apps/cli/commands.hpp"
#include "apps/cli/common.hpp"
#include "base/text.hpp"

namespace agon::cli {
namespace {

Exit export_scenario(const Invocation& invocation) {
  const std::string platform = *invocation.value("platform");
  if (!same_name(platform, "gradescope")) {
    throw Refusal(
        concat("there is no export for \"", platform, "\"", suggestion(platform, {"gradescope"})));
  }
  const fs::path out = invocation.value("--out").value_or("autograder.zip");
  if (lower_case(out.extension().string()) != ".zip") {
    throw Refusal(concat("--out must name a .zip file, not ", out.string()));
  }
  const std::string zip =
      Program(invocation).engine.gradescope_zip({*invocation.value("scenario")});
  if (fs::exists(out) &&
      read_file(out, 4'000'000'000).find("run_autograder") == std::string::npos) {
    throw Refusal(concat(out.string(), " exists and is no autograder; choose another --out"));
  }
  write_file(out, zip);
  print(concat("Autograder to upload: ", out.string(),
               "\nIt holds the seed and the staff's bots, so keep it from the students.\n"));
  return Exit::done;
}

}  // namespace

Command export_command() {
  return {"export",
          "Make an autograder that marks one hand-in by a scenario's gauntlets",
          {{"platform", "gradescope"}, {"scenario", "A YAML file with grading"}},
          {{"--out", "FILE", "The zip to write [autograder.zip]"}, plugins_option()},
          {"agon export gradescope course.yaml --out autograder.zip"},
          export_scenario};
}

}  // namespace agon::cli
