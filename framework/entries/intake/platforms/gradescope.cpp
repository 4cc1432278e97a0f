// `…/submission_123/bot.py`, beside `submission_metadata.yml`, which names the submitters.
#include <yaml-cpp/yaml.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "entries/intake/names.hpp"
#include "entries/intake/platforms/platform.hpp"

namespace agon::intake {
namespace {

bool is_submission(const std::string& folder) {
  constexpr std::string_view start = "submission_";
  return folder.starts_with(start) && is_id(folder.substr(start.size()));
}

std::optional<Claim> gradescope_claim(const Member& member, std::size_t /*outer*/) {
  const std::vector<std::string> parts = split(member.path, '/');
  const auto folder = std::ranges::find_if(parts, is_submission);
  if (folder == parts.end()) return std::nullopt;
  return Claim{*folder, {*folder, "", *folder + "/"}, joined({folder + 1, parts.end()}, "/")};
}

bool is_metadata(const Member& member) {
  return concat("/", member.path).ends_with("/submission_metadata.yml") &&
         !gradescope_claim(member, 0);
}

/// Ruby writes a colon before each key.
YAML::Node metadata_field(const YAML::Node& map, const std::string& key) {
  for (const std::string& spelt : {":" + key, key}) {
    if (map.IsMap() && map[spelt]) return map[spelt];
  }
  return {};
}

results::Student submitter_from(const YAML::Node& submitter) {
  const auto text = [&](const char* key) {
    return shown_name(composed(valid_utf8(metadata_field(submitter, key).Scalar())));
  };
  const std::string id = text("sid").empty() ? text("email") : text("sid");
  const std::string name = text("name").empty() ? id : text("name");
  return {name, id, concat(safe_file_name(name), "_", safe_file_name(id), "/")};
}

/// Nobody, if the submission was never given to a student.
std::optional<results::Student> submitters_of(const YAML::Node& submission) {
  std::vector<results::Student> people;
  for (const YAML::Node& one : metadata_field(submission, "submitters"))
    people.push_back(submitter_from(one));
  std::erase_if(people, [](const results::Student& one) { return one.name.empty(); });
  if (people.size() < 2) return people.empty() ? std::nullopt : std::optional(people.front());
  std::ranges::sort(people, {}, &results::Student::name);
  std::vector<std::string> names;
  for (const results::Student& one : people) names.push_back(one.name);
  return results::Student{listed(names), "", "", false, true, people};
}

void read_metadata(const Records& records, Claims& claims) {
  std::map<std::string, results::Student> students;
  for (const auto& [path, text] : records) {
    const auto refuse = [&file = path](int line, const std::string& cause) {
      throw Refusal(concat(shown_name(file), ":", line, ": ", on_one_line(cause),
                           "; export the submissions again"));
    };
    try {
      // Not by the scenarios' reader: an autograder's output brings tags, and texts of any length.
      const YAML::Node all = YAML::Load(text);
      for (auto item = all.begin(); all.IsMap() && item != all.end(); ++item) {
        const std::string folder = item->first.Scalar();
        const auto student = submitters_of(item->second);
        if (!student || !is_submission(folder)) continue;
        students[folder] = *student;
        claims[concat(path, "/", folder)] = {
            .owner = folder, .student = {}, .path = "", .is_mention = true};
      }
    } catch (const YAML::Exception& error) {
      refuse(error.mark.line + 1, error.msg);
    }
    if (students.empty()) refuse(1, "it names no submitter");
  }
  for (auto& [path, claim] : claims) {
    if (students.contains(claim.owner)) claim.student = students[claim.owner];
  }
}

}  // namespace

const Platform gradescope{.claim = gradescope_claim,
                          .is_record = is_metadata,
                          .read_records = read_metadata,
                          .needs_record = true};

}  // namespace agon::intake
