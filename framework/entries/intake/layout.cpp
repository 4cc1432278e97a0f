#include "entries/intake/layout.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "entries/intake/clutter.hpp"
#include "entries/intake/names.hpp"
#include "entries/intake/source.hpp"

namespace agon::intake {
namespace {

std::size_t depth_of(const std::string& folder) { return std::ranges::count(folder, '/'); }

std::optional<Claim> claim_in(const Layout& layout, const Member& member) {
  const std::string path = member.path + (member.kind == Member::Kind::folder ? "/" : "");
  const std::string shared(path.begin(), std::ranges::mismatch(path, layout.outer).in1);
  if (layout.platform == &plain_folders && shared != layout.outer) return std::nullopt;
  return layout.platform->claim(member, depth_of(shared));
}

/// The deepest folder that holds them all, with its slash.
std::string common_folder(const std::vector<Member>& members) {
  std::string common = members.empty() ? "" : members.front().path;
  for (const Member& member : members)
    common.erase(std::ranges::mismatch(common, member.path).in1, common.end());
  return common.substr(0, common.rfind('/') + 1);
}

/// A platform's pattern must fit most of the hand-ins, not one that happens to be called so.
bool fits_most(const Layout& layout, const std::vector<Member>& files) {
  std::set<std::string> fitting;
  std::set<std::string> others;
  for (const Member& file : files) {
    if (const auto claim = claim_in(layout, file)) {
      fitting.insert(claim->owner);
    } else if (is_program(file)) {
      others.insert(file.path.substr(0, file.path.find('/', layout.outer.size())));
    }
  }
  return fitting.size() > others.size();
}

bool has_several_owners(const Layout& layout, const std::vector<Member>& members) {
  std::set<std::string> owners;
  for (const Member& member : members) {
    if (const auto claim = claim_in(layout, member)) owners.insert(claim->owner);
  }
  return owners.size() > 1;
}

bool has_bot(const entries::Entry& entry) {
  return is_usual_main_name(entry.main_file) ||
         std::ranges::any_of(entry.files, [](const auto& file) {
           return has_entry_point(file.path, file.content);
         });
}

bool uses_as_module(const entries::Entry& user, const entries::Entry& used) {
  return &user != &used && std::ranges::any_of(user.files, [&](const auto& file) {
    return imports(file.content, used.student.name);
  });
}

}  // namespace

Claims Layout::claims(const std::vector<Member>& members, const Records& records) const {
  Claims claims;
  std::map<std::string, std::vector<Claim*>> files_by_owner;
  for (const Member& member : members) {
    const auto claim = claim_in(*this, member);
    if (!claim) continue;
    const auto [kept, is_new] = claims.emplace(member.path, *claim);
    if (is_new && member.kind != Member::Kind::folder)
      files_by_owner[claim->owner].push_back(&kept->second);
  }
  for (const auto& [owner, files] : files_by_owner) {
    if (platform->restore_names != nullptr) platform->restore_names(files);
  }
  if (platform->read_records != nullptr) platform->read_records(records, claims);
  return claims;
}

bool Layout::holds_a_class(const std::vector<entries::Entry>& entries) const {
  if (platform != &plain_folders) return true;
  // No student is called as the files and folders of a program are.
  const auto is_part = [](const entries::Entry& entry) {
    const std::string name = lower_case(entry.student.name);
    return name == "bot" || name == "main" || name == "index" || name == "__init__" ||
           name == "src";
  };
  if (std::ranges::any_of(entries, is_part)) {
    return std::ranges::count_if(entries, [&](const entries::Entry& entry) {
             return !is_part(entry) && has_bot(entry);
           }) > 2;
  }
  if (entries.size() < 2) return false;
  if (std::ranges::count_if(entries, has_bot) != 1) return true;
  const entries::Entry& bot = *std::ranges::find_if(entries, has_bot);
  return depth_of(outer) == 1 && !is_archive_name(outer.substr(0, outer.size() - 1)) &&
         std::ranges::none_of(entries, [&](const entries::Entry& other) {
           return uses_as_module(bot, other) || uses_as_module(other, bot);
         });
}

std::vector<Layout> likely_layouts(const std::vector<Member>& members) {
  std::vector<Member> telling;
  std::ranges::copy_if(members, std::back_inserter(telling), is_program);
  if (telling.empty()) {
    std::ranges::copy_if(members, std::back_inserter(telling),
                         [](const Member& member) { return member.kind != Member::Kind::folder; });
  }
  std::vector<Layout> layouts;
  for (std::string outer = common_folder(telling);;) {
    for (const Platform* platform : platforms) {
      if (platform->needs_record && std::ranges::none_of(members, platform->is_record)) continue;
      if (!fits_most({platform, outer}, telling)) continue;
      layouts.push_back({platform, outer});
      return layouts;
    }
    if (outer.empty()) return layouts;
    if (has_several_owners({&plain_folders, outer}, members))
      layouts.push_back({&plain_folders, outer});
    outer.pop_back();
    outer.erase(outer.rfind('/') + 1);
  }
}

bool is_program(const Member& member) {
  return member.kind != Member::Kind::folder && !is_in_modules(member.path) &&
         (is_code_name(member.path) || is_archive_name(member.path)) &&
         std::ranges::none_of(split(member.path, '/'), is_hidden);
}

std::vector<std::string> strays_among(const std::vector<Member>& members, const Claims& claims,
                                      const Records& records) {
  std::set<std::string> paths;
  for (const Member& member : members) paths.insert(member.path);
  std::set<std::string> strays;
  for (const Member& member : members) {
    if (claims.contains(member.path) || records.contains(member.path)) continue;
    const auto inside = paths.lower_bound(member.path + "/");
    if (inside != paths.end() && inside->starts_with(member.path + "/")) continue;
    std::vector<std::string> parts = split(member.path, '/');
    const auto hidden = std::ranges::find_if(parts, is_hidden);
    const char* why = hidden != parts.end()               ? "it is hidden"
                      : member.kind == Member::Kind::link ? "it is a link"
                                                          : "it is nobody's entry";
    if (hidden != parts.end()) parts.erase(hidden + 1, parts.end());
    strays.insert(concat(shown_name(joined(parts, "/")), ": ", why));
  }
  return {strays.begin(), strays.end()};
}

}  // namespace agon::intake
