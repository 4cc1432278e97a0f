// `Title_user_attempt_2026-12-01-10-15-30_bot.py`, beside the receipt `…-30.txt`. A group's name
// may stand for the user's.
#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "entries/intake/platforms/platform.hpp"
#include "entries/intake/source.hpp"

namespace agon::intake {
namespace {

constexpr std::string_view stamp_pattern = "_dddd-dd-dd-dd-dd-dd";

struct AttemptPath {
  std::string owner;  ///< `Title_user`
  std::string stamp;
  std::string rest;  ///< `_bot.py` or `.txt`
};

std::optional<AttemptPath> attempt_path(const std::string& path) {
  const auto fits = [](char letter, char wanted) {
    return wanted == 'd' ? letter >= '0' && letter <= '9' : letter == wanted;
  };
  for (auto at = path.find('_'); at != path.npos; at = path.find('_', at + 1)) {
    const std::string stamp = path.substr(at, stamp_pattern.size());
    if (!std::ranges::equal(stamp, stamp_pattern, fits)) continue;
    const std::string rest = path.substr(at + stamp.size());
    const auto start = path.rfind('/', at) + 1;
    // The word `attempt` may be in another language.
    const std::string owner = path.substr(start, path.rfind('_', at - 1) - start);
    const bool has_title = std::count(&path[start], &path[at], '_') >= 2;
    if (has_title && (rest == ".txt" || rest.starts_with('_')))
      return {{owner, stamp.substr(1), rest}};
  }
  return std::nullopt;
}

bool is_receipt(const Member& member) {
  const auto attempt = attempt_path(member.path);
  return attempt && attempt->rest == ".txt";
}

std::optional<Claim> blackboard_claim(const Member& member, std::size_t /*outer*/) {
  const auto attempt = attempt_path(member.path);
  if (!attempt || member.kind == Member::Kind::folder) return std::nullopt;
  const std::string user = attempt->owner.substr(attempt->owner.rfind('_') + 1);
  return Claim{.owner = attempt->owner,
               .student = {user, user, user + "/"},
               .path = attempt->rest.substr(1),
               .is_mention = attempt->rest == ".txt"};
}

/// What follows each line's label, which is in the lecturer's language.
std::vector<std::string> receipt_values(const std::string& receipt) {
  std::vector<std::string> values;
  for (const std::string& line : split(composed(replace_all(receipt, "：", ":")), '\n')) {
    const auto colon = line.find(':');
    if (colon != line.npos) values.emplace_back(trimmed(std::string_view(line).substr(colon + 1)));
  }
  return values;
}

/// `Wei Lin (wlin)`, or a group's name.
results::Student receipt_student(const std::string& named) {
  const auto open = named.rfind('(');
  if (open == named.npos || open == 0 || !named.ends_with(')'))
    return {named, "", safe_file_name(named) + "/"};
  const std::string user = named.substr(open + 1, named.size() - open - 2);
  return {std::string(trimmed(named.substr(0, open))), user, safe_file_name(user) + "/"};
}

/// The last attempt with a program in it plays, so a report sent afterwards does not displace it.
void keep_last_attempts(Claims& claims) {
  std::map<std::string, std::pair<bool, std::string>> last;
  for (const auto& [path, claim] : claims) {
    if (claim.is_mention) continue;
    const bool is_program = is_code_name(claim.path) || is_archive_name(claim.path);
    last[claim.owner] = std::max(last[claim.owner], {is_program, attempt_path(path)->stamp});
  }
  for (auto& [path, claim] : claims) {
    const std::string stamp = attempt_path(path)->stamp;
    if (stamp == last[claim.owner].second) continue;
    claim.left_out =
        concat("it is of the attempt ", stamp, ", and ", last[claim.owner].second, " plays");
  }
}

void read_receipts(const Records& receipts, Claims& claims) {
  std::map<std::string, results::Student> students;
  for (const auto& [path, receipt] : receipts) {
    const std::vector<std::string> values = receipt_values(receipt);
    const std::string& owner = claims.at(path).owner;
    if (!values.empty() && !values.front().empty())
      students[owner] = receipt_student(values.front());
    // Each file is listed by the name that it was uploaded under, and then by that in the download.
    const std::string folder = path.substr(0, path.rfind('/') + 1);
    for (std::size_t i = 2; i < values.size(); ++i) {
      const auto file = claims.find(folder + values[i]);
      const bool is_alike = fs::path(values[i - 1]).extension() == fs::path(values[i]).extension();
      if (file != claims.end() && file->second.owner == owner && is_alike)
        file->second.path = values[i - 1].substr(values[i - 1].find_last_of("/\\") + 1);
    }
  }
  for (auto& [path, claim] : claims) {
    if (students.contains(claim.owner)) claim.student = students[claim.owner];
  }
  keep_last_attempts(claims);
}

}  // namespace

const Platform blackboard{
    .claim = blackboard_claim, .is_record = is_receipt, .read_records = read_receipts};

}  // namespace agon::intake
