// The download of agon's own practice ladder.
#pragma once

#include "model/entry_record.hpp"

namespace agon::intake {

/// `Ada Okafor [107].ladder/`, from which the very name and id are read back.
std::string ladder_folder(const results::Student& student);
/// `a/b` for `a%2Fb`.
std::string percent_decoded(std::string_view text);

}  // namespace agon::intake
