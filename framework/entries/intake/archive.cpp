#include "entries/intake/archive.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "entries/intake/names.hpp"
#include "entries/intake/source.hpp"

namespace agon::intake {
namespace {

Formats::Visit with_plain_paths(Allowance& allowance, const Visit& visit) {
  return [&](Member member, std::int64_t cost) {
    // Limit (Hand-ins): a download: bytes in an archive's path
    constexpr std::size_t most_name_bytes = 4096;
    allowance.spend_on_file(cost);
    std::string& path = member.path;
    if (path.size() > most_name_bytes) {
      throw Refusal(
          concat("a path in it is past the limit of ", grouped(most_name_bytes), " bytes"));
    }
    path = replace_all(decoded_file_name(path), "\\", "/");
    while (path.starts_with("./")) path.erase(0, 2);
    if (path.ends_with('/')) path.pop_back();
    if (!path.empty() && path != ".") visit(member);
  };
}

void visit_folder(const fs::path& folder, const std::string& prefix, Allowance& allowance,
                  const Visit& visit, const Enters& enters) {
  constexpr std::size_t most_path_bytes = 1000;
  std::error_code error;
  std::vector<fs::path> children;
  for (const auto& child : fs::directory_iterator(folder, error)) children.push_back(child.path());
  if (error) throw Refusal(concat(prefix, prefix.empty() ? "" : ": ", error.message()));
  // Files come first, since one of them may tell that the folders beside it are clutter.
  std::ranges::sort(children);
  std::ranges::stable_partition(
      children, [&](const fs::path& child) { return fs::is_regular_file(child, error); });
  for (const fs::path& child : children) {
    const std::string path = prefix + decoded_file_name(child.filename().string());
    allowance.spend_on_file();
    const fs::file_status status = fs::symlink_status(child, error);
    if (fs::is_directory(status) && path.size() < most_path_bytes) {
      visit({path, Member::Kind::folder});
      if (enters(path)) visit_folder(child, path + "/", allowance, visit, enters);
      continue;
    }
    visit({path, fs::is_regular_file(status) ? Member::Kind::file : Member::Kind::link,
           (status.permissions() & fs::perms::owner_exec) != fs::perms::none,
           [&](std::size_t most_bytes) -> std::optional<std::string> {
             if (fs::file_size(child, error) > most_bytes && !error) return std::nullopt;
             return read_file(child, most_bytes);
           }});
  }
}

}  // namespace

void Allowance::spend_on_file(std::int64_t bytes) {
  if (++files_ > most_files_) {
    throw Refusal(concat("it is past the limit of ", grouped(most_files_), " files"));
  }
  if (bytes < 0 || bytes > most_bytes_ - bytes_) {
    throw Refusal(
        concat("unpacked, it is past the limit of ", grouped(most_bytes_ / 1'000'000), " MB"));
  }
  bytes_ += bytes;
}

bool is_archive_name(std::string_view name) {
  return ends_in_any(name, {".zip", ".7z", ".tar", ".tar.gz", ".tgz"});
}

Walk walk_of_path(const fs::path& source) {
  return [source](Allowance& allowance, const Visit& visit, const Enters& enters) {
    std::error_code error;
    const fs::file_status status = fs::status(source, error);
    if (error) throw Refusal(error.message());
    if (fs::is_directory(status)) return visit_folder(source, "", allowance, visit, enters);
    formats().visit_archive_file(source, with_plain_paths(allowance, visit));
  };
}

Walk walk_of_archive(std::string_view bytes) {
  return [bytes](Allowance& allowance, const Visit& visit, const Enters&) {
    formats().visit_archive(bytes, with_plain_paths(allowance, visit));
  };
}

}  // namespace agon::intake
