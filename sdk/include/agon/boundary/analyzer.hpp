// An analyzer as the host sees it. Authors see findings.hpp and lab.hpp instead.
#pragma once

#include <agon/boundary/data.hpp>

namespace agon {

/// One question with its parameters fixed.
class Analyzer {
 public:
  /// A `Document`: the list of paths that its findings can have, as `gives` states them.
  static constexpr auto paths_extension = "agon.paths/1";

  virtual ~Analyzer() = default;

  /// Writes the document of a `Findings`.
  virtual Status run(Writer& findings) const noexcept = 0;
  /// A further interface by its versioned name, or null. It lives as long as the analyzer.
  virtual const void* extension(Text name) const noexcept = 0;
};

}  // namespace agon
