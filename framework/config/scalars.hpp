// Numbers and flags as people type them. The locale plays no part.
#pragma once

#include <agon/ratio.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace agon::config {

struct TypedNumber {
  std::optional<Ratio> value;
  /// Why there is none, if the text looks like a number at all.
  std::string complaint{};
  bool is_ambiguous = false;
  bool is_rounded = false;
};

/// Reads 0.125, 0,125, 1/8, 12.5%, 1e6, 1_000_000, 1 000 and 1,000,000 exactly. 010 is ten.
/// 1,000 is ambiguous, and so is 1.000 where a whole number is wanted. A decimal is rounded past
/// 18 digits or places.
TypedNumber parse_number(std::string_view text, bool wants_whole = false);

/// true, yes, on, false, no or off, in any letter case.
std::optional<bool> parse_flag(std::string_view text);

}  // namespace agon::config
