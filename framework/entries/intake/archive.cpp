#include "entries/intake/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <array>
#include <clocale>
#include <cstring>
#include <memory>

#include "base/text.hpp"
#include "entries/intake/names.hpp"
#include "entries/intake/source.hpp"

namespace agon::intake {
namespace {

/// libarchive converts names to the thread's locale, and in the C locale drops those with umlauts.
class Utf8Locale {
 public:
  Utf8Locale() : utf8_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(utf8_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(before_);
    if (utf8_ != nullptr) freelocale(utf8_);
  }

 private:
  locale_t utf8_;
  locale_t before_;
};

std::string cause_of(archive* handle) {
  const char* words = archive_error_string(handle);
  return words != nullptr ? std::string(trimmed(words)) : "it is damaged";
}

std::optional<std::string> read_member(archive* handle, archive_entry* entry,
                                       std::size_t most_bytes) {
  if (archive_entry_is_encrypted(entry) != 0) throw Refusal("it is protected by a password");
  if (static_cast<std::uint64_t>(archive_entry_size(entry)) > most_bytes) return std::nullopt;
  std::string content;
  std::array<char, 1 << 16> block;
  // The size in the header may lie.
  while (content.size() <= most_bytes) {
    const auto size = archive_read_data(handle, block.data(), block.size());
    if (size < 0) throw Refusal(cause_of(handle));
    if (size == 0) return content;
    content.append(block.data(), static_cast<std::size_t>(size));
  }
  return std::nullopt;
}

Member::Kind kind_of(archive_entry* entry) {
  if (archive_entry_filetype(entry) == AE_IFDIR) return Member::Kind::folder;
  const bool is_file =
      archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
  return is_file ? Member::Kind::file : Member::Kind::link;
}

void visit_archive(const std::function<int(archive*)>& open, Allowance& allowance,
                   const Visit& visit) {
  // Limit (Hand-ins): a download: bytes in an archive's path
  constexpr std::size_t most_name_bytes = 4096;
  const Utf8Locale locale;
  const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
  archive* const handle = reader.get();
  // Only by its index: read as a stream, a download that was cut short would just lack students.
  archive_read_support_format_zip_seekable(handle);
  archive_read_support_format_tar(handle);
  archive_read_support_format_7zip(handle);
  archive_read_support_filter_gzip(handle);
  if (open(handle) != ARCHIVE_OK) {
    throw Refusal(concat("it is not a whole zip, 7z or tar archive (", cause_of(handle), ")"));
  }
  const auto is_of_kind = [&](int format) {
    return (archive_format(handle) & ARCHIVE_FORMAT_BASE_MASK) == format;
  };
  archive_entry* entry = nullptr;
  for (int status = 0; (status = archive_read_next_header(handle, &entry)) != ARCHIVE_EOF;) {
    // A warning is about a name's encoding. ARCHIVE_RETRY, though milder in rank, skips damage.
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) throw Refusal(cause_of(handle));
    allowance.spend_on_file(is_of_kind(ARCHIVE_FORMAT_ZIP) ? 0 : archive_entry_size(entry));
    const char* name = archive_entry_pathname(entry);
    if (name == nullptr) throw Refusal("the name of a file in it cannot be read");
    if (std::strlen(name) > most_name_bytes) {
      throw Refusal(
          concat("a path in it is past the limit of ", grouped(most_name_bytes), " bytes"));
    }
    std::string path = replace_all(decoded_file_name(name), "\\", "/");
    while (path.starts_with("./")) path.erase(0, 2);
    if (path.ends_with('/')) path.pop_back();
    if (path.empty() || path == ".") continue;
    visit({path, kind_of(entry), (archive_entry_perm(entry) & 0100) != 0,
           [&](std::size_t most_bytes) { return read_member(handle, entry, most_bytes); }});
  }
  // libarchive is content with a tar that stops between two files, without its closing block.
  if (is_of_kind(ARCHIVE_FORMAT_TAR) &&
      archive_filter_bytes(handle, 0) == archive_read_header_position(handle)) {
    throw Refusal("it was cut short");
  }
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
    const auto open = [&](archive* handle) {
      return archive_read_open_filename(handle, source.c_str(), 1 << 16);
    };
    visit_archive(open, allowance, visit);
  };
}

Walk walk_of_archive(std::string_view bytes) {
  return [bytes](Allowance& allowance, const Visit& visit, const Enters&) {
    const auto open = [&](archive* handle) {
      return archive_read_open_memory(handle, bytes.data(), bytes.size());
    };
    visit_archive(open, allowance, visit);
  };
}

std::string zip_of(const std::vector<std::pair<std::string, std::string>>& files) {
  constexpr time_t first_of_2000 = 946'728'000;
  const Utf8Locale locale;
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  archive* const handle = writer.get();
  const auto require = [&](bool holds) {
    if (!holds) throw Error("cannot make a zip: " + cause_of(handle));
  };
  const auto append = [](archive*, void* out, const void* data, std::size_t size) {
    static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_set_format_zip(handle);
  archive_write_set_bytes_in_last_block(handle, 1);
  require(archive_write_open(handle, &bytes, nullptr, append, nullptr) == ARCHIVE_OK);
  for (const auto& [path, content] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), path.c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (content.starts_with("#!") ? 0755 : 0644));
    archive_entry_set_mtime(entry.get(), first_of_2000, 0);
    archive_entry_set_size(entry.get(), std::ssize(content));
    require(archive_write_header(handle, entry.get()) >= ARCHIVE_WARN);
    require(archive_write_data(handle, content.data(), content.size()) == std::ssize(content));
  }
  require(archive_write_close(handle) == ARCHIVE_OK);
  return bytes;
}

}  // namespace agon::intake
