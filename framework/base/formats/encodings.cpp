#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

#include <span>

#include "base/formats/parts.hpp"

namespace agon::formats_module {

/// ICU tells the forms of Unicode apart for sure. Between code pages it only guesses, and reads
/// Søren as another name, so of those we take just the one that the manual promises.
const char* encoding_of(std::string_view bytes) {
  constexpr int mere_guess = 25;
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<std::int32_t>(bytes.size()),
                 &status);
  std::int32_t count = 0;
  const UCharsetMatch** matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, count)) {
    const std::string_view name = ucsdet_getName(match, &status);
    if (name.starts_with("UTF") && ucsdet_getConfidence(match, &status) > mere_guess)
      return name.data();
  }
  return "windows-1252";
}

std::string convert(std::string_view bytes, const char* from, const char* to) {
  const icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()), from);
  std::string converted(text.extract(0, text.length(), nullptr, 0, to), '\0');
  text.extract(0, text.length(), converted.data(), converted.size(), to);
  return converted;
}

}  // namespace agon::formats_module
