// A film as SVG, with each piece and panel written once.
#pragma once

#include "model/film.hpp"
#include "report/markup.hpp"

namespace agon::report::pictures {

struct Reel {
  std::vector<Markup> frames;  ///< An SVG each, all of one size.
  Markup parts;                ///< An unseen SVG with all that those refer to.
};

/// `id` is unique on the page.
Reel reel_of(const results::Film& film, const std::vector<std::string>& names,
             const std::string& id);

}  // namespace agon::report::pictures
