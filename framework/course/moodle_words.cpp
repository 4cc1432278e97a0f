#include "course/moodle_words.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace agon::course {

std::optional<bool> yes_or_no(std::string_view cell) {
  constexpr std::string_view yes =
      "|yes|ja|oui|sí|si|sì|sim|tak|ano|áno|da|да|так|kyllä|evet|ya|có|igen|ναι|是|はい|예|نعم|כן|";
  constexpr std::string_view no =
      "|no|nein|non|não|nee|nej|nei|nie|ne|nu|нет|ні|не|ei|hayır|tidak|không|nem|όχι|否|いいえ|"
      "아니요|아니오|لا|לא|";
  const std::string word = concat("|", case_folded(cell), "|");
  if (no.find(word) != no.npos) return false;
  return yes.find(word) != yes.npos ? std::optional(true) : std::nullopt;
}

bool says_late(std::string_view status) {
  const std::string text = lower_case(status);
  return std::ranges::any_of(
      std::array{" late", "spät", "en retard", " laat", "atrasad", "retraso"},
      [&](const char* word) { return text.find(word) != text.npos; });
}

}  // namespace agon::course
