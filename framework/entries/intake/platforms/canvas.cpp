// `lastfirst[_LATE]_userid_attachmentid_bot.py`, or `[LATE_]anon_xY3z9_attachmentid_bot.py`
#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "entries/intake/platforms/platform.hpp"
#include "entries/intake/source.hpp"

namespace agon::intake {
namespace {

std::optional<Claim> canvas_claim(const Member& member, std::size_t /*outer*/) {
  if (member.kind == Member::Kind::folder) return std::nullopt;
  const std::vector<std::string> parts = split(member.path.substr(member.path.rfind('/') + 1), '_');
  for (std::size_t i = 1; i + 2 < parts.size(); ++i) {
    const bool is_anonymous = parts[i - 1] == "anon" && i == (parts[0] == "LATE" ? 2 : 1);
    if ((!is_id(parts[i]) && !is_anonymous) || !is_id(parts[i + 1])) continue;
    const bool is_late = i > 1 && (is_anonymous || lower_case(parts[i - 1]) == "late");
    const auto first = [&](std::size_t count) {
      return joined({parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(count)}, "_");
    };
    const std::string name = is_anonymous ? "anon_" + parts[i] : first(is_late ? i - 1 : i);
    return Claim{parts[i],
                 {name, is_id(parts[i]) ? parts[i] : "", first(i + 2) + "_", is_late},
                 joined_from(parts, i + 2, "_")};
  }
  return std::nullopt;
}

/// Canvas ends a name that it has seen before in -1 to -7, and from then on in a UUID.
std::string without_canvas_suffix(const std::string& name) {
  constexpr std::string_view uuid = "-xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";
  const auto fits = [](char letter, char pattern) {
    const std::string_view allowed = pattern == 'x'   ? "0123456789abcdef"
                                     : pattern == 'n' ? "1234567"
                                                      : "-";
    return allowed.find(letter) != allowed.npos;
  };
  for (auto dash = name.find('-', 1); dash != name.npos; dash = name.find('-', dash + 1)) {
    const auto end = std::min(name.find('.', dash), name.size());
    const std::string suffix = name.substr(dash, end - dash);
    for (const std::string_view pattern : {uuid, std::string_view("-n")}) {
      if (std::ranges::equal(suffix, pattern, fits)) return name.substr(0, dash) + name.substr(end);
    }
  }
  return name;
}

void find_former_names(const std::vector<Claim*>& files) {
  std::map<std::string, std::vector<Claim*>> namesakes;
  for (Claim* file : files) namesakes[without_canvas_suffix(file->path)].push_back(file);
  for (const auto& [name, bearers] : namesakes) {
    // Of `part-1.txt` and `part-2.txt`, the numbers are the student's own.
    if (bearers.size() > 1 || bearers.front()->path == name) continue;
    (is_archive_name(name) ? bearers.front()->path : bearers.front()->former_path) = name;
  }
}

}  // namespace

const Platform canvas{.claim = canvas_claim, .restore_names = find_former_names};

}  // namespace agon::intake
