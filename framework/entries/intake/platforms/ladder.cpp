#include "entries/intake/platforms/ladder.hpp"

#include <agon/words.hpp>
#include <charconv>

#include "base/text.hpp"
#include "entries/intake/platforms/platform.hpp"

namespace agon::intake {
namespace {

constexpr std::string_view ladder_ending = ".ladder";

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  const std::string_view unsafe = "/\\:*?\"<>|%[]";
  std::string encoded;
  for (const char letter : text) {
    // A name that starts with a dot or the like would be taken for a hidden file's.
    const bool hides = encoded.empty() && std::string_view("._~").find(letter) != text.npos;
    encoded += hides || unsafe.find(letter) != text.npos
                   ? std::string{'%', digits[letter / 16], digits[letter % 16]}
                   : std::string{letter};
  }
  return encoded;
}

std::optional<Claim> ladder_claim(const Member& member, std::size_t /*outer*/) {
  const std::string path = member.path + (member.kind == Member::Kind::folder ? "/" : "");
  const auto end = path.find(concat(ladder_ending, "/"));
  if (end == path.npos) return std::nullopt;
  const auto start = path.rfind('/', end) + 1;
  const std::string owner = path.substr(start, end - start);
  const auto bracket = owner.ends_with(']') ? owner.rfind(" [") : owner.npos;
  const std::string id =
      bracket == owner.npos ? "" : owner.substr(bracket + 2, owner.size() - bracket - 3);
  return Claim{owner,
               {percent_decoded(owner.substr(0, bracket)), percent_decoded(id), owner + "/"},
               member.path.substr(std::min(end + ladder_ending.size() + 1, member.path.size()))};
}

}  // namespace

std::string ladder_folder(const results::Student& student) {
  return concat(percent_encoded(student.name),
                student.id.empty() ? "" : concat(" [", percent_encoded(student.id), "]"),
                ladder_ending, "/");
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const bool is_code =
        text[at] == '%' && at + 2 < text.size() &&
        std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1;
    decoded += is_code ? static_cast<char>(byte) : text[at];
    if (is_code) at += 2;
  }
  return decoded;
}

const Platform ladder{.claim = ladder_claim};

}  // namespace agon::intake
