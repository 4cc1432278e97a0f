// A tree as a file for Gambit.
#pragma once

#include "forms/extensive_form.hpp"

namespace agon::textbook {

/// Refuses a path at which there is anything but a tree that agon saved.
void require_room_for_tree(const std::string& path);

void save_tree(const ExtensiveForm& tree, std::string_view title, const std::string& path);

}  // namespace agon::textbook
