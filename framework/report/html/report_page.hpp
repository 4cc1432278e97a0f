#pragma once

#include <string>

#include "report/addendum.hpp"
#include "report/attachments.hpp"

namespace agon::report {

/// The content of report.html. A large run's tables are cut until it is under 10 MB.
std::string report_page(const results::Run& run, const Attachments& attachments,
                        const Addenda& addenda = {});
/// The alerts and sections alone, for a frame in a notebook.
std::string inset_page(const results::Run& run);

}  // namespace agon::report
