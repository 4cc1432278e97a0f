#include <archive.h>
#include <archive_entry.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <array>
#include <clocale>
#include <memory>

#include "base/formats/parts.hpp"

namespace agon::formats_module {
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
  const char* said = archive_error_string(handle);
  const std::string words = said != nullptr ? said : "it is damaged";
  return words.substr(0, words.find_last_not_of(" \n") + 1);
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

ArchiveMember::Kind kind_of(archive_entry* entry) {
  if (archive_entry_filetype(entry) == AE_IFDIR) return ArchiveMember::Kind::folder;
  const bool is_file =
      archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr;
  return is_file ? ArchiveMember::Kind::file : ArchiveMember::Kind::link;
}

void visit_opened(const std::function<int(archive*)>& open, const Formats::Visit& visit) {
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
    const char* name = archive_entry_pathname(entry);
    if (name == nullptr) throw Refusal("the name of a file in it cannot be read");
    visit({name, kind_of(entry), (archive_entry_perm(entry) & 0100) != 0,
           [&](std::size_t most_bytes) { return read_member(handle, entry, most_bytes); }},
          is_of_kind(ARCHIVE_FORMAT_ZIP) ? 0 : archive_entry_size(entry));
  }
  // libarchive is content with a tar that stops between two files, without its closing block.
  if (is_of_kind(ARCHIVE_FORMAT_TAR) &&
      archive_filter_bytes(handle, 0) == archive_read_header_position(handle)) {
    throw Refusal("it was cut short");
  }
}

}  // namespace

void visit_archive_file(const std::filesystem::path& path, const Formats::Visit& visit) {
  visit_opened(
      [&](archive* handle) { return archive_read_open_filename(handle, path.c_str(), 1 << 16); },
      visit);
}

void visit_archive(std::string_view bytes, const Formats::Visit& visit) {
  visit_opened(
      [&](archive* handle) { return archive_read_open_memory(handle, bytes.data(), bytes.size()); },
      visit);
}

std::string zip_of(const Formats::Files& files) {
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

}  // namespace agon::formats_module
