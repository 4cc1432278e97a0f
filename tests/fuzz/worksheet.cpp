#include "course/worksheet.hpp"

#include <algorithm>

#include "targets.hpp"

namespace agon::fuzz {

void worksheet(std::string_view bytes) {
  using course::Participant;
  course::Worksheet sheet(bytes, "w.csv", {});
  for (const Participant& student : sheet.participants()) sheet.fill(student, 7, "Fine, \"ä\"; ");
  const course::Worksheet filled =
      read_again([&] { return course::Worksheet(sheet.bytes(), "w.csv", {}); });
  const auto is_marked = [&](const Participant& before, const Participant& after) {
    return after.id == before.id &&
           after.grade == (sheet.obstacle_to(before, 7).empty() ? "7" : before.grade);
  };
  require(std::ranges::equal(sheet.participants(), filled.participants(), is_marked),
          "a filled worksheet has the same students, each with their grade");
}

}  // namespace agon::fuzz
