// A game's tree, drawn from left to right.
#pragma once

#include <agon/figure.hpp>

#include "forms/extensive_form.hpp"

namespace agon::textbook {

/// A large tree is cut off at the depth that fits; nothing if even the first move does not.
/// `play` may be null.
std::optional<Figure> tree_picture(const ExtensiveForm& tree, const Behaviour* play, bool is_exact);

}  // namespace agon::textbook
