#include "base/formats/parts.hpp"

namespace agon::formats_module {

extern "C" [[gnu::visibility("default")]] const Formats agon_formats{
    encoding_of, convert, visit_archive_file, visit_archive, zip_of};

}  // namespace agon::formats_module
