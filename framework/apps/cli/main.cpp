#include <agon/error.hpp>
#include <csignal>
#include <cstdio>

#include "apps/cli/commands.hpp"
#include "apps/cli/terminal.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"

namespace agon::cli {
namespace {

Exit run_program(int argc, const char* const* argv) {
  try {
    // A write past `ulimit -f` then fails, and is reported like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    return dispatch(
        {
            run_command(),
            analyze_command(),
            list_command(),
            describe_command(),
            play_command(),
            serve_command(),
            new_command(),
            schema_command(),
            replay_command(),
            check_command(),
            export_command(),
        },
        argc, argv);
  } catch (const Interrupted&) {
    say_error("interrupted");
    return Exit::interrupted;
  } catch (const config::BadInput& bad_input) {
    std::fputs((printable(bad_input.what()) + "\n").c_str(), stderr);
    return Exit::bad_input;
  } catch (const Refusal& refusal) {
    say_error(refusal.what());
    return Exit::bad_input;
  } catch (const Error& error) {
    say_error(engine::explained(error));
  } catch (const std::bad_alloc&) {
    say_error("out of memory");
  } catch (const std::exception& error) {
    say_error(error.what());
  }
  return Exit::failure;
}

}  // namespace
}  // namespace agon::cli

int main(int argc, char** argv) { return static_cast<int>(agon::cli::run_program(argc, argv)); }
