#include "support/program.hpp"

#include <sys/wait.h>

#include <agon/words.hpp>
#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>

#include "base/installation.hpp"

namespace agon::test {
namespace {

constexpr std::size_t most_bytes_read = 1'000'000'000;

Value converted(const nlohmann::ordered_json& json) {
  if (json.is_null()) return {};
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<std::int64_t>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<std::string>();
  Value value = json.is_array() ? Value::list() : Value::map();
  for (auto item = json.begin(); item != json.end(); ++item) {
    if (json.is_array()) {
      value.push(converted(*item));
    } else {
      value.append(item.key(), converted(*item));
    }
  }
  return value;
}

}  // namespace

fs::path build_folder() { return Installation::of_program().prefix(); }

fs::path source_folder() {
  return read_file(build_folder() / "tests/source_folder.txt", most_bytes_read);
}

Value parse_json(const std::string& text) { return converted(nlohmann::ordered_json::parse(text)); }

void Desk::write(const std::string& name, std::string_view content) const {
  write_file(path(name), content);
}

std::string Desk::read(const std::string& name) const {
  return read_file(path(name), most_bytes_read);
}

Value Desk::json(const std::string& name) const { return parse_json(read(name)); }

Finished Desk::shell(const std::string& script) const {
  const TemporaryFolder streams;
  write_file(streams.path() / "script", script);
  const int status =
      std::system(concat("S='", streams.path().string(), "'; cd '", path().string(), "' && PATH='",
                         (build_folder() / "bin").string(),
                         R"(':"$PATH" bash "$S/script" </dev/null >"$S/out" 2>"$S/err")")
                      .c_str());
  Finished finished{WEXITSTATUS(status), read_file(streams.path() / "out", most_bytes_read),
                    read_file(streams.path() / "err", most_bytes_read)};
  if ((finished.out + finished.err).find("built without the sandbox") != std::string::npos) {
    // CTest runs each test in a process of its own, and takes these words for a skip.
    std::cout << "[  SKIPPED ] it runs an entry\n" << std::flush;
    std::_Exit(0);
  }
  return finished;
}

Finished Desk::run(std::string_view scenario, const std::string& flags) const {
  write("s.yaml", scenario);
  return shell("agon run s.yaml --out out --quiet " + flags);
}

}  // namespace agon::test
