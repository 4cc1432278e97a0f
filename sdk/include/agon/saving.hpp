// Writing a file so that nothing else is lost.
#pragma once

#include <functional>
#include <iosfwd>
#include <string>

namespace agon {

struct FileKind {
  const char* type;  ///< It stands in quotes near the start of such a file.
  const char* noun;
};

/// Refuses a path at which writing would destroy something other than a file of this kind.
void require_place_for(const std::string& path, FileKind kind);
/// The file is replaced whole or not at all.
void replace_file(const std::string& path, FileKind kind,
                  const std::function<void(std::ostream&)>& write);

}  // namespace agon
