// Lends plugins the host's readers of CSV and of numbers.
#pragma once

#include <agon/boundary/reading.hpp>

namespace agon::registry {

Reading& host_reading();

}  // namespace agon::registry
