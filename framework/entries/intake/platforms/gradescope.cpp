// `…/submission_123/bot.py`, beside `submission_metadata.yml`, which names the submitters.
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <sstream>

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

using Submitter = std::map<std::string, std::string>;

/// Keeps only the submitters. The autograder's results of every attempt are there too, and as a
/// tree would take a hundred times the file's size.
class SubmitterFinder final : public YAML::EventHandler {
 public:
  std::map<std::string, std::vector<Submitter>> by_folder;

 private:
  using Mark = const YAML::Mark&;
  using Text = const std::string&;
  using Style = YAML::EmitterStyle::value;
  struct Level {
    bool is_map = false;
    std::optional<std::string> key{};  ///< While its value is read.
  };

  void OnDocumentStart(Mark) override {}
  void OnDocumentEnd() override {}
  void OnNull(Mark, YAML::anchor_t) override { take(""); }
  void OnAlias(Mark, YAML::anchor_t anchor) override { take(anchored_[anchor]); }
  void OnScalar(Mark, Text, YAML::anchor_t anchor, Text text) override {
    if (anchor != YAML::NullAnchor) anchored_[anchor] = text;
    take(text);
  }
  void OnSequenceStart(Mark, Text, YAML::anchor_t, Style) override { levels_.push_back({false}); }
  void OnMapStart(Mark, Text, YAML::anchor_t, Style) override {
    levels_.push_back({true});
    if (is_in_submitter()) by_folder[levels_[0].key.value_or("")].emplace_back();
  }
  void OnSequenceEnd() override { OnMapEnd(); }
  void OnMapEnd() override {
    levels_.pop_back();
    take("");
  }

  bool is_in_submitter() const { return levels_.size() == 4 && levels_[1].key == "submitters"; }

  void take(Text text) {
    if (levels_.empty() || !levels_.back().is_map) return;
    std::optional<std::string>& key = levels_.back().key;
    if (!key) {
      key = text.substr(text.starts_with(':') ? 1 : 0);  // Ruby writes a colon before each.
      return;
    }
    if (is_in_submitter()) by_folder[levels_[0].key.value_or("")].back()[*key] = text;
    key.reset();
  }

  std::vector<Level> levels_;
  std::map<YAML::anchor_t, std::string> anchored_;
};

results::Student submitter_from(Submitter submitter) {
  const auto text = [&](const char* key) {
    return shown_name(composed(valid_utf8(submitter[key])));
  };
  const std::string id = text("sid").empty() ? text("email") : text("sid");
  const std::string name = text("name").empty() ? id : text("name");
  return {name, id, concat(safe_file_name(name), "_", safe_file_name(id), "/")};
}

/// Nobody, if the submission was never given to a student.
std::optional<results::Student> submitters_of(const std::vector<Submitter>& submitters) {
  std::vector<results::Student> people;
  for (const Submitter& one : submitters) people.push_back(submitter_from(one));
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
      std::istringstream stream(text);
      SubmitterFinder finder;
      YAML::Parser(stream).HandleNextDocument(finder);
      for (const auto& [folder, submitters] : finder.by_folder) {
        const auto student = submitters_of(submitters);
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
