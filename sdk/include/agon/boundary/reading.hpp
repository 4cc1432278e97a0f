// The host's extension "agon.reading/1". Authors use it through params.hpp.
#pragma once

#include <agon/boundary/data.hpp>

namespace agon {

/// Reads what people type, by the rules that hold for all of the host's own input.
class Reading {
 public:
  static constexpr auto name = "agon.reading/1";

  /// Writes a list of maps, each of a `line` and its `cells`. `file` is for messages.
  virtual Status csv_rows(Text file, Text content, char separator, Writer& rows) const noexcept = 0;
  /// Writes the number, or null if the text is none.
  virtual Status number(Text typed, Writer& number) const noexcept = 0;

 protected:
  ~Reading() = default;
};

}  // namespace agon
