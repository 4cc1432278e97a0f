// Files of source code: their names, and their text as editors really save it.
#pragma once

#include <string>
#include <string_view>

#include "model/entry.hpp"

namespace agon::intake {

/// In any letter case.
bool ends_in_any(std::string_view path, std::initializer_list<std::string_view> endings);
bool is_python(std::string_view path);
bool is_notebook(std::string_view path);
bool is_cpp(std::string_view path);
bool is_java(std::string_view path);
bool is_javascript(std::string_view path);
/// Of any language, headers included.
bool is_source(std::string_view path);
/// Whether a file's name says that it is, or was meant to be, a program.
bool is_code_name(std::string_view path);
/// Such as `bot.py` or `main.cpp`.
bool is_usual_main_name(std::string_view path);
/// `Bot.py` for `Bot.PY`, since compilers and imports know only the small letters.
std::string with_usual_ending(const std::string& path);

/// Source or a script as every compiler reads it: UTF-8 with \n and ordinary spaces. Any other
/// file comes back as it is.
std::string plain_source(std::string_view path, std::string bytes);

/// Whether it defines `choose`, `AGON_PLUGIN` or Java's `main`.
bool has_entry_point(std::string_view path, std::string_view source);
/// Python without its comments, docstrings and spacing.
std::string bare_python(std::string_view source);
/// Whether it is a bot that `agon new` writes, but for comments and spacing.
bool is_starter(std::string_view source);
bool keeps_a_starter(const entries::Entry& entry);
bool imports(std::string_view source, std::string_view module);

}  // namespace agon::intake
