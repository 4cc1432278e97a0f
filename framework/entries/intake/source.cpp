#include "entries/intake/source.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace agon::intake {
namespace {

constexpr std::string_view no_break_space = "\u00a0";

bool starts_a_line(std::string_view source, std::string_view start) {
  return source.starts_with(start) || source.find(concat("\n", start)) != source.npos;
}

/// A launcher may have an archive behind its first line.
bool is_script(std::string_view bytes) {
  return decode_text(bytes.substr(0, 16)).starts_with("#!") &&
         decode_text(bytes).find('\0') == std::string::npos;
}

/// Python honours a first comment such as `coding: cp1251`. One that says UTF-8 is an editor's
/// habit, and stays when another editor saves the file otherwise.
bool names_a_code_page(std::string_view bytes) {
  const std::string start = lower_case(bytes.substr(0, 160));
  const auto mark = std::min(start.find("coding:"), start.find("coding="));
  return mark != start.npos && start.substr(mark, 12).find("utf") == start.npos && !is_utf8(bytes);
}

/// Code that was copied from a page has them between its words. Within quotes alone, they are
/// meant.
bool has_stray_no_break_space(std::string_view source) {
  char quote = 0;
  for (std::size_t at = 0; at < source.size(); ++at) {
    const char letter = source[at];
    if (letter == quote || letter == '\n') {
      quote = 0;
    } else if (quote == 0 && (letter == '"' || letter == '\'')) {
      quote = letter;
    } else if (quote == 0 && source.substr(at).starts_with(no_break_space)) {
      return true;
    }
  }
  return false;
}

}  // namespace

bool ends_in_any(std::string_view path, std::initializer_list<std::string_view> endings) {
  const std::string lower = lower_case(path);
  return std::ranges::any_of(endings,
                             [&](std::string_view ending) { return lower.ends_with(ending); });
}

bool is_python(std::string_view path) { return ends_in_any(path, {".py", ".py.txt"}); }
bool is_notebook(std::string_view path) { return ends_in_any(path, {".ipynb"}); }
bool is_cpp(std::string_view path) { return ends_in_any(path, {".cpp", ".cc", ".cxx"}); }
bool is_java(std::string_view path) { return ends_in_any(path, {".java"}); }
bool is_javascript(std::string_view path) { return ends_in_any(path, {".js", ".mjs"}); }

bool is_source(std::string_view path) {
  return is_python(path) || is_cpp(path) || is_java(path) || is_javascript(path) ||
         ends_in_any(path, {".h", ".hh", ".hpp", ".hxx", ".cjs", ".sh", ".rb", ".pl", ".php",
                            ".lua", ".r", ".jl", ".tcl"});
}

bool is_code_name(std::string_view path) {
  return is_python(path) || is_cpp(path) || is_javascript(path) || is_java(path) ||
         is_notebook(path);
}

bool is_usual_main_name(std::string_view path) {
  const std::string name = lower_case(path);
  return is_code_name(name) && (name.starts_with("bot.") || name.starts_with("main."));
}

std::string with_usual_ending(const std::string& path) {
  const auto dot = path.rfind('.');
  return is_code_name(path) ? path.substr(0, dot) + lower_case(path.substr(dot)) : path;
}

std::string plain_source(std::string_view path, std::string bytes) {
  if (!is_source(path) && !is_script(bytes)) return bytes;
  if (is_python(path) && names_a_code_page(bytes)) return bytes;
  std::string source = decode_text(bytes);
  if (has_stray_no_break_space(source)) source = replace_all(source, no_break_space, " ");
  return source;
}

bool has_entry_point(std::string_view path, std::string_view source) {
  if (is_python(path)) {
    return starts_a_line(source, "def choose(") || starts_a_line(source, "def choose (") ||
           starts_a_line(source, "choose =");
  }
  if (is_notebook(path)) {
    // In JSON, a line of a cell follows a quote or an escaped line break.
    return std::ranges::any_of(std::array{"def choose(", "def choose (", "choose ="},
                               [&](auto start) {
                                 return source.find(concat("\"", start)) != source.npos ||
                                        source.find(concat("\\n", start)) != source.npos;
                               });
  }
  if (is_cpp(path)) return source.find("AGON_PLUGIN") != source.npos;
  return is_java(path) && source.find("static void main") != source.npos;
}

std::string bare_python(std::string_view source) {
  constexpr std::string_view quotes = R"(""")";
  std::string code;
  for (std::size_t at = 0; at < source.size(); ++at) {
    if (source[at] == '#') {
      at = std::min(source.find('\n', at), source.size());
    } else if (source.substr(at).starts_with(quotes)) {
      at = std::min(source.find(quotes, at + quotes.size()), source.size()) + quotes.size() - 1;
    } else if (static_cast<unsigned char>(source[at]) > ' ') {
      code += source[at];
    }
  }
  return code;
}

bool is_starter(std::string_view source) {
  static const std::array starters{bare_python(
#include "starter.inc"
                                       ),
                                   bare_python(
#include "searcher.inc"
                                       )};
  return std::ranges::count(starters, bare_python(source)) != 0;
}

bool keeps_a_starter(const entries::Entry& entry) {
  const auto main = std::ranges::find(entry.files, entry.main_file, &entries::EntryFile::path);
  return main != entry.files.end() && is_starter(main->content);
}

bool imports(std::string_view source, std::string_view module) {
  for (const auto& [before, after] : {std::pair{"import ", "\n"},
                                      {"import ", " "},
                                      {"import ", "."},
                                      {"from ", " "},
                                      {"from ", "."},
                                      {"#include \"", "."},
                                      {"#include \"", "/"}}) {
    if (starts_a_line(source, concat(before, module, after))) return true;
  }
  return false;
}

}  // namespace agon::intake
