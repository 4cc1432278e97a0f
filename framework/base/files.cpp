#include "base/files.hpp"

#include <unistd.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <array>
#include <cstdio>
#include <memory>

#include "base/text.hpp"

namespace agon {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

std::string last_error() {
  if (errno == EFBIG) return "it is past the limit on file size (ulimit -f)";
  return std::generic_category().message(errno);
}

}  // namespace

std::string read_file(const fs::path& path, std::size_t most_bytes) {
  const OpenFile file(std::fopen(path.c_str(), "rbe"));
  std::string content;
  std::array<char, 1 << 16> block;
  while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
    content.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    if (content.size() > most_bytes) {
      throw Refusal(concat(path.string(), " is past the limit of ",
                           grouped(static_cast<std::int64_t>(most_bytes)), " bytes"));
    }
  }
  if (!file || std::ferror(file.get()) != 0) {
    throw Refusal(concat("cannot read ", path.string(), ": ", last_error()));
  }
  return content;
}

void write_file(const fs::path& path, std::string_view content) {
  std::error_code ignored;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), ignored);
  const fs::path partial = path.string() + ".partial";
  OpenFile file(std::fopen(partial.c_str(), "wbe"));
  const bool is_written =
      file && std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
      std::fclose(file.release()) == 0 && std::rename(partial.c_str(), path.c_str()) == 0;
  if (!is_written) {
    const std::string cause = last_error();
    fs::remove(partial, ignored);
    throw Error(concat("cannot write ", path.string(), ": ", cause));
  }
}

std::string safe_file_name(std::string_view name) {
  constexpr std::size_t most_bytes = 80;
  std::string safe = shortened(printable(trimmed(name)), most_bytes);
  for (char& letter : safe) {
    if (std::string_view("/\\:*?\"<>|\n\t").find(letter) != std::string_view::npos) letter = '_';
  }
  if (safe.empty()) return "_";
  if (safe.front() == '.' || safe.front() == '-') safe.front() = '_';
  return safe;
}

TemporaryFolder::TemporaryFolder() {
  std::string pattern = (fs::temp_directory_path() / "agon-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw Error(concat("cannot make a temporary folder like ", pattern, ": ", last_error()));
  }
  path_ = pattern;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace agon
