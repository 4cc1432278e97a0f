// What a graded run leaves for the lecturer and the students.
#pragma once

#include <set>

#include "course/aliases.hpp"
#include "course/grading.hpp"

namespace agon::course {

void add_grades(const Grading& grading, results::Run& run, std::vector<std::string>& warnings);

/// ", which lacks 2 grades", or nothing if the filled worksheet has them all.
std::string worksheet_shortfall(const Grading& grading, const results::Run& run);

/// `before` + `name` + `after`, numbered if that is taken in any letter case.
std::string unused_path(const std::string& before, const std::string& name,
                        const std::string& after, std::set<std::string>& taken);

/// Paths and contents.
using Files = std::vector<std::pair<std::string, std::string>>;
/// grades.csv, grades/WORKSHEET, feedback/*.html and feedback.zip.
Files course_files(const Grading& grading, const results::Run& run, const Aliases& aliases);

}  // namespace agon::course
