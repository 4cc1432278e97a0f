#include <CLI/CLI.hpp>
#include <agon/error.hpp>
#include <agon/words.hpp>
#include <iostream>

#include "apps/cli/command.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"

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
      // Or else --fresh=false would count as --fresh.
      parser.add_flag(option.flag)->description(option.help)->disable_flag_override();
      continue;
    }
    CLI::Option* declared = parser.add_option(option.flag)->description(option.help);
    declared->type_name(option.value)->option_text(option.value)->take_all();
    if (option.value.ends_with("...")) declared->allow_extra_args();
  }
  parser.footer("Examples:\n  " + joined(command.examples, "\n  "));
}

/// CLI11 takes a word in [ ] for a list, and splits it. This, which no word can hold, prevents
/// that.
constexpr char shield = '\0';

/// Last first, as CLI11 wants them.
std::vector<std::string> words_to_parse(const std::vector<std::string>& words) {
  std::vector<std::string> reversed(words.rbegin(), words.rend());
  for (std::string& word : reversed) {
    if (word.starts_with('[') && word.ends_with(']')) word += shield;
  }
  return reversed;
}

Invocation invocation_of(const CLI::App& parser) {
  Invocation invocation;
  for (const CLI::Option* option : parser.get_options()) {
    for (std::string word : option->results()) {
      std::erase(word, shield);
      // CLI11 takes whatever follows an option for its value.
      if (option->nonpositional() && (word.empty() || word.starts_with("--"))) {
        throw Refusal(concat(option->get_name(), " needs a value"));
      }
      invocation.given[option->get_name()].push_back(std::move(word));
    }
  }
  return invocation;
}

/// CLI11 names no alternative, and takes an unknown flag's value for an operand.
void refuse_unknown_words(const std::vector<Command>& commands,
                          const std::vector<std::string>& words) {
  if (words.empty() || words.front().starts_with('-')) return;
  const std::string& first = words.front();
  std::vector<std::string> names;
  for (const Command& command : commands) names.push_back(command.name);
  const auto command = std::ranges::find(commands, first, &Command::name);
  if (command == commands.end()) {
    const bool is_scenario =
        lower_case(first).ends_with(".yaml") || lower_case(first).ends_with(".yml");
    throw Refusal(
        concat("there is no command \"", first, "\"",
               is_scenario ? concat("; try: agon run ", first) : suggestion(first, names)));
  }
  std::vector<std::string> flags{"--help"};
  for (const Option& option : command->options) flags.push_back(option.flag);
  for (std::size_t i = 1; i < words.size() && words[i] != "--"; ++i) {
    const std::string flag = split(words[i], '=').front();
    if (flag.starts_with("–") || flag.starts_with("—")) {
      throw Refusal(concat(flag, " starts with a dash; an option starts with two hyphens (--)"));
    }
    if (!flag.starts_with("--") || std::ranges::find(flags, flag) != flags.end()) continue;
    throw Refusal(concat("agon ", command->name, " has no option ", flag, suggestion(flag, flags)));
  }
}

}  // namespace

Exit dispatch(const std::vector<Command>& commands, int argc, const char* const* argv) {
  std::vector<std::string> words(argv + 1, argv + argc);
  // As a script with Windows's line ends leaves it.
  if (!words.empty() && words.back().ends_with('\r')) words.back().pop_back();
  refuse_unknown_words(commands, words);
  CLI::App program("Tournaments, solvers and reports for games that are plugins.", "agon");
  program.set_version_flag("--version", concat("agon ", version()));
  program.require_subcommand(0, 1);
  std::vector<std::string> examples;
  const auto named = std::ranges::find(commands, words.empty() ? "" : words[0], &Command::name);
  for (const Command& command : commands) {
    // To declare them all would take a twentieth of a short run.
    if (named != commands.end() && &command != &*named) continue;
    declare(command, *program.add_subcommand(command.name, command.summary));
    examples.push_back(command.examples.front());
  }
  program.footer(concat("Examples:\n  ", joined(examples, "\n  "),
                        "\n\nagon COMMAND --help tells more about each."));
  try {
    program.parse(words_to_parse(words));
  } catch (const CLI::Success& answer) {
    program.exit(answer);
    return Exit::done;
  } catch (const CLI::ParseError& error) {
    throw Refusal(concat(error.what(), "; see agon ",
                         words[0].starts_with('-') ? "" : words[0] + " ", "--help"));
  }
  for (const CLI::App* parser : program.get_subcommands({})) {
    const auto command = std::ranges::find(commands, parser->get_name(), &Command::name);
    if (parser->parsed()) return command->run(invocation_of(*parser));
  }
  std::cout << program.help();
  return Exit::bad_input;
}

}  // namespace agon::cli
