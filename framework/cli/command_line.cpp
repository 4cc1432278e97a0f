#include <CLI/CLI.hpp>
#include <agon/error.hpp>
#include <agon/words.hpp>
#include <iostream>

#include "base/installation.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"

namespace agon::cli {
namespace {

void declare(const Command& command, CLI::App& parser) {
  for (const Operand& operand : command.operands) {
    CLI::Option* declared = parser.add_option(operand.name)->description(operand.help);
    if (operand.count == Operand::Count::one) declared->required();
    if (operand.count == Operand::Count::any) {
      declared->expected(1, CLI::detail::expected_max_vector_size)->allow_extra_args();
    }
  }
  for (const Option& option : command.options) {
    if (option.value.empty()) {
      parser.add_flag(option.flag)->description(option.help);
      continue;
    }
    CLI::Option* declared = parser.add_option(option.flag)->description(option.help);
    declared->type_name(option.value)->option_text(option.value)->take_all();
    if (option.value.ends_with("...")) declared->allow_extra_args();
  }
  parser.footer("Examples:\n  " + joined(command.examples, "\n  "));
}

Invocation invocation_of(const CLI::App& parser) {
  Invocation invocation;
  for (const CLI::Option* option : parser.get_options()) {
    if (option->count() != 0) invocation.given[option->get_name()] = option->results();
  }
  return invocation;
}

/// CLI11 names no alternative, and takes an unknown flag's value for an operand.
void refuse_unknown_words(const std::vector<Command>& commands, int argc, const char* const* argv) {
  if (argc < 2 || argv[1][0] == '-') return;
  std::vector<std::string> names;
  for (const Command& command : commands) names.push_back(command.name);
  const auto command = std::ranges::find(commands, std::string(argv[1]), &Command::name);
  if (command == commands.end()) {
    const bool is_scenario = lower_case(argv[1]).ends_with(".yaml");
    throw Refusal(
        concat("there is no command \"", argv[1], "\"",
               is_scenario ? concat("; try: agon run ", argv[1]) : suggestion(argv[1], names)));
  }
  std::vector<std::string> flags{"--help"};
  for (const Option& option : command->options) flags.push_back(option.flag);
  for (int i = 2; i < argc && std::string_view(argv[i]) != "--"; ++i) {
    const std::string flag = split(argv[i], '=').front();
    if (!flag.starts_with("--") || std::ranges::find(flags, flag) != flags.end()) continue;
    throw Refusal(concat("agon ", command->name, " has no option ", flag, suggestion(flag, flags)));
  }
}

}  // namespace

Exit dispatch(const std::vector<Command>& commands, int argc, const char* const* argv) {
  refuse_unknown_words(commands, argc, argv);
  CLI::App program("Tournaments, solvers and reports for games that are plugins.", "agon");
  program.set_version_flag("--version", concat("agon ", installation::version()));
  program.require_subcommand(0, 1);
  std::vector<std::string> examples;
  for (const Command& command : commands) {
    declare(command, *program.add_subcommand(command.name, command.summary));
    examples.push_back(command.examples.front());
  }
  program.footer(concat("Examples:\n  ", joined(examples, "\n  "),
                        "\n\nagon COMMAND --help tells more about each."));
  try {
    program.parse(argc, argv);
  } catch (const CLI::Success& answer) {
    program.exit(answer);
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    throw Refusal(concat(error.what(), "; see agon ", argv[1][0] == '-' ? "" : concat(argv[1], " "),
                         "--help"));
  }
  for (const Command& command : commands) {
    const CLI::App& parser = *program.get_subcommand(command.name);
    if (parser.parsed()) return command.run(invocation_of(parser));
  }
  std::cout << program.help();
  return Exit::bad_input;
}

}  // namespace agon::cli
