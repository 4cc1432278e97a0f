#include <agon/error.hpp>
#include <agon/words.hpp>
#include <csignal>
#include <cstdio>

#include "base/log.hpp"
#include "base/stop.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "input/problems.hpp"
#include "plugins/library.hpp"

namespace agon::cli {
namespace {

Exit run_program(int argc, const char* const* argv) {
  try {
    catch_stop_signals();
    // A write past `ulimit -f` then fails, and is reported like any other.
    std::signal(SIGXFSZ, SIG_IGN);
    return dispatch(
        {
            run_command(),
            analyze_command(),
            list_command(),
            describe_command(),
            play_command(),
            new_command(),
            schema_command(),
            replay_command(),
            check_command(),
        },
        argc, argv);
  } catch (const Interrupted&) {
    log::error("interrupted");
    return Exit::interrupted;
  } catch (const input::BadInput& bad_input) {
    std::fputs((printable(bad_input.what()) + "\n").c_str(), stderr);
    return Exit::bad_input;
  } catch (const Refusal& refusal) {
    log::error(refusal.what());
    return Exit::bad_input;
  } catch (const Error& error) {
    const auto library = plugins::library_at(error.origin());
    log::error(
        concat(library ? concat("the plugin ", library->string(), " failed: ") : "", error.what()));
  } catch (const std::bad_alloc&) {
    log::error("out of memory");
  } catch (const std::exception& error) {
    log::error(error.what());
  }
  return Exit::failure;
}

}  // namespace
}  // namespace agon::cli

int main(int argc, char** argv) { return static_cast<int>(agon::cli::run_program(argc, argv)); }
