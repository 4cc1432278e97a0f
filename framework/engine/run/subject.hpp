// What a batch of tasks is about, in a form that a rank with the same scenario understands.
#pragma once

#include "base/packing.hpp"

namespace agon::run {

struct Subject {
  enum class Kind : std::uint8_t {
    units,             ///< Of a tournament, or of one cell of its sweep.
    tournament_cells,  ///< Each task is a cell's number.
    analysis_cells,
    record,  ///< The task is a tournament's record for analyses to read, or null if it has none.
  };

  Kind kind = Kind::units;
  std::string name;       ///< Of the tournament or analysis.
  std::int64_t cell = 0;  ///< Only for units of a sweep.

  std::string pack() const {
    return Packer().number(static_cast<int>(kind)).text(name).number(cell).bytes();
  }
  static Subject unpack(std::string_view bytes) {
    Unpacker in(bytes);
    return {static_cast<Kind>(in.number()), in.text(), in.number()};
  }
};

}  // namespace agon::run
