// `Name.py`, `Name.zip` or `Name/…`
#include "base/text.hpp"
#include "entries/intake/clutter.hpp"
#include "entries/intake/platforms/platform.hpp"
#include "entries/intake/source.hpp"

namespace agon::intake {
namespace {

std::optional<Claim> plain_claim(const Member& member, std::size_t outer) {
  const std::vector<std::string> parts = split(member.path, '/');
  if (parts.size() <= outer) return std::nullopt;
  const std::string& first = parts[outer];
  if (first.empty() || first == ".." || is_hidden(first) || is_in_modules(first + "/"))
    return std::nullopt;
  if (parts.size() > outer + 1 || member.kind == Member::Kind::folder)
    return Claim{first, {first, "", first + "/"}, joined_from(parts, outer + 1, "/")};
  if (!is_code_name(first) && !is_archive_name(first)) return std::nullopt;
  std::string name = first.substr(0, first.rfind('.'));
  if (ends_in_any(name, {".tar", ".py"})) name.erase(name.rfind('.'));
  return Claim{first, {name, "", name + "/"}, first};
}

}  // namespace

const Platform plain_folders{.claim = plain_claim};

}  // namespace agon::intake
