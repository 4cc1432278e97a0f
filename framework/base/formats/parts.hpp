// The members of `Formats`, which says what they do.
#pragma once

#include "base/formats.hpp"

namespace agon::formats_module {

const char* encoding_of(std::string_view bytes);
std::string convert(std::string_view bytes, const char* from, const char* to);

void visit_archive_file(const std::filesystem::path& path, const Formats::Visit& visit);
void visit_archive(std::string_view bytes, const Formats::Visit& visit);
std::string zip_of(const Formats::Files& files);

}  // namespace agon::formats_module
