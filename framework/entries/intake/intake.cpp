#include "entries/intake/intake.hpp"

#include <agon/error.hpp>
#include <agon/words.hpp>
#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "entries/intake/bundle.hpp"
#include "entries/intake/clutter.hpp"
#include "entries/intake/layout.hpp"
#include "entries/intake/names.hpp"

namespace agon::intake {
namespace {

using entries::Entry;

// Limit (Hand-ins): a download: hand-ins
constexpr std::size_t most_hand_ins = 20'000;
// Limit (Hand-ins): a download: files, without environments and caches
constexpr std::size_t most_members = 200'000;
// Limit (Hand-ins): bytes of a student's name that name the entrant
constexpr std::size_t most_name_bytes = 150;

/// Visits the same members each time that it is called.
using Download = std::function<void(const Visit&)>;

Download download_of(const Walk& whole, const Stop& stop) {
  const Walk walk = [whole, &stop](Allowance& left, const Visit& visit, const Enters& enters) {
    const Visit unless_stopped = [&](const Member& member) {
      stop.check();
      visit(member);
    };
    whole(left, unless_stopped, enters);
  };
  const Allowance allowance(2'000'000, 10'000'000'000);
  return [contents = Contents(walk, allowance), allowance](const Visit& visit) {
    Allowance left = allowance;
    contents.visit(left, visit);
  };
}

template <class Read>
auto naming_the_source(const fs::path& source, const Read& read) {
  try {
    return read();
  } catch (const Refusal& refusal) {
    throw Refusal(concat("cannot read ", source.string(), ": ", refusal.what()));
  }
}

void add_all(const fs::path& source, Bundle& bundle, const Stop& stop) {
  naming_the_source(source, [&] {
    download_of(walk_of_path(source),
                stop)([&](const Member& member) { bundle.add(member.path, member); });
  });
}

std::vector<Member> members_of(const Download& download) {
  std::vector<Member> members;
  download([&](const Member& member) {
    if (members.size() == most_members)
      throw Refusal(concat("it is past the limit of ", grouped(most_members), " files"));
    members.push_back({member.path, member.kind});
  });
  return members;
}

Records records_in(const Download& download, const Platform& platform) {
  // Limit (Hand-ins): a download: bytes in Blackboard's receipts or Gradescope's metadata
  constexpr std::size_t most_record_bytes = 64'000'000;
  Records records;
  if (platform.is_record == nullptr) return records;
  std::size_t bytes = 0;
  download([&](const Member& member) {
    if (member.kind != Member::Kind::file || !platform.is_record(member)) return;
    const auto content = member.read(most_record_bytes - bytes);
    if (!content) {
      throw Refusal(concat("with ", shown_name(member.path),
                           ", the platform's records are past the limit of ",
                           most_record_bytes / 1'000'000, " MB"));
    }
    bytes += content->size();
    records[member.path] = decode_text(*content);
  });
  return records;
}

struct HandIn {
  results::Student student;
  Bundle bundle;
  std::vector<std::string> passed_over;

  void add(Claim claim, const Member& member) {
    const bool is_late = student.is_late || claim.student.is_late;
    claim.student.name = shown_name(claim.student.name);
    if (!claim.team.name.empty()) {
      student.name = claim.team.name;
      student.folder = claim.team.folder;
      student.is_team = true;
      if (std::ranges::count(student.teammates, claim.student.id, &results::Student::id) == 0) {
        student.teammates.push_back(claim.student);
      }
    } else if (student.folder.empty() || is_code_name(claim.path)) {
      // Feedback goes back beside the files, not beside a text typed into the platform.
      student = claim.student;
    }
    student.is_late = is_late;
    if (claim.is_mention) return;
    if (!claim.left_out.empty()) return passed_over.push_back(claim.path + ": " + claim.left_out);
    if (!claim.former_path.empty()) bundle.note_former_path(claim.path, claim.former_path);
    bundle.add(claim.path, member);
  }
};

Submissions read_laid_out(const Download& download, const std::vector<Member>& members,
                          const Layout& layout) {
  const Records records = records_in(download, *layout.platform);
  const Claims claims = layout.claims(members, records);
  std::map<std::string, HandIn> hand_ins;
  for (const auto& [path, claim] : claims) {
    if (claim.is_mention) hand_ins[claim.owner].add(claim, {});
  }
  Submissions submissions;
  submissions.ignored = strays_among(members, claims, records);
  std::size_t total_bytes = 0;
  download([&](const Member& member) {
    const auto claim = claims.find(member.path);
    if (claim == claims.end()) return;
    HandIn& hand_in = hand_ins[claim->second.owner];
    if (hand_ins.size() > most_hand_ins) {
      throw Refusal(concat("it is past the limit of ", grouped(most_hand_ins), " entries"));
    }
    total_bytes -= hand_in.bundle.bytes();
    hand_in.add(claim->second, member);
    total_bytes += hand_in.bundle.bytes();
    if (total_bytes > most_total_bytes) {
      throw Refusal(concat("unpacked, its entries are past the limit of ",
                           grouped(most_total_bytes / 1'000'000), " MB"));
    }
  });
  for (auto& [owner, hand_in] : hand_ins) {
    if (hand_in.bundle.is_empty()) {
      submissions.empty_handed.push_back(hand_in.student);
      continue;
    }
    submissions.entries.push_back(std::move(hand_in.bundle).as_program(hand_in.passed_over));
    submissions.entries.back().student = hand_in.student;
    for (const std::string& file : hand_in.passed_over)
      submissions.ignored.push_back(shown_name(concat(hand_in.student.name, ": ", file)));
  }
  if (layout.platform->merge_copies != nullptr) layout.platform->merge_copies(submissions.entries);
  return submissions;
}

std::optional<Submissions> read_class(const Download& download,
                                      const std::vector<Member>& members) {
  for (const Layout& layout : likely_layouts(members)) {
    Submissions submissions = read_laid_out(download, members, layout);
    if (layout.holds_a_class(submissions.entries)) return submissions;
  }
  return std::nullopt;
}

/// An archive with no other program beside it may be the whole download, put into a folder.
std::optional<Submissions> read_packed_class(const Download& download,
                                             const std::vector<Member>& members, const Stop& stop) {
  if (std::ranges::count_if(members, is_program) != 1) return std::nullopt;
  const std::string name = std::ranges::find_if(members, is_program)->path;
  if (!is_archive_name(name)) return std::nullopt;
  try {
    std::string bytes;
    download([&](const Member& member) {
      if (member.path == name && member.kind == Member::Kind::file)
        bytes = member.read(most_archive_bytes).value_or("");
    });
    const Download inner = download_of(walk_of_archive(bytes), stop);
    const Download opened = [&](const Visit& visit) {
      download([&](const Member& member) {
        if (member.path != name) visit(member);
      });
      inner([&](Member member) {
        member.path.insert(0, name + "/");
        visit(member);
      });
    };
    return read_class(opened, members_of(opened));
  } catch (const Refusal&) {
    // Read as one hand-in, it gets the cause as its problem.
    return std::nullopt;
  }
}

}  // namespace

/// Namesakes are told apart by their ids, which do not change when somebody else hands in.
void give_names(std::vector<Entry>& entries) {
  std::map<std::string, int> bearers;
  for (const Entry& entry : entries) ++bearers[entry.student.name];
  std::map<std::string, int> given;
  for (Entry& entry : entries) {
    const results::Student& student = entry.student;
    std::string name = shortened(student.name, most_name_bytes);
    if (name.empty()) name = "nameless";
    if (bearers[student.name] > 1 && !student.id.empty())
      name += concat(" (", shortened(student.id, 20), ")");
    const int number = ++given[name];
    entry.name = number == 1 ? name : concat(name, " (", number, ")");
  }
  std::ranges::sort(entries, {}, &Entry::name);
}

Entry read_entry(const fs::path& path, const Stop& stop) {
  Bundle bundle;
  std::error_code error;
  const bool is_folder = fs::is_directory(path, error);
  const fs::path whole =
      (fs::absolute(path) / (is_folder ? "x" : "")).lexically_normal().parent_path();
  const std::string file_name = decoded_file_name(whole.filename().string());
  if (is_folder) {
    add_all(path, bundle, stop);
  } else {
    std::string content =
        read_file(path, is_archive_name(file_name) ? most_archive_bytes : most_entry_bytes);
    bundle.add(file_name, {file_name, Member::Kind::file, false,
                           [&](std::size_t) { return std::move(content); }});
  }
  std::vector<std::string> passed_over;
  Entry entry = std::move(bundle).as_program(passed_over);
  entry.name = entry.student.name =
      shown_name(is_folder ? file_name : fs::path(file_name).stem().string());
  return entry;
}

Entry read_command_entry(std::vector<std::string> command, const fs::path& folder,
                         const Stop& stop) {
  Bundle bundle(true);
  if (!folder.empty()) add_all(folder, bundle, stop);
  Entry entry = std::move(bundle).as_files();
  entry.language = Entry::Language::command;
  entry.command = std::move(command);
  return entry;
}

Submissions read_submissions(const fs::path& source, const Stop& stop) {
  Submissions submissions = naming_the_source(source, [&] {
    const Download download = download_of(walk_of_path(source), stop);
    const std::vector<Member> members = members_of(download);
    std::optional<Submissions> found = read_class(download, members);
    if (!found) found = read_packed_class(download, members, stop);
    return found ? std::move(*found) : read_laid_out(download, members, {&plain_folders, ""});
  });
  if (submissions.entries.empty()) {
    throw Refusal(
        concat(source.string(), " holds no entry: it needs a file or folder for each student"));
  }
  give_names(submissions.entries);
  std::ranges::sort(submissions.ignored);
  return submissions;
}

}  // namespace agon::intake
