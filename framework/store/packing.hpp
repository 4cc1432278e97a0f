#pragma once

#include "base/packing.hpp"

namespace agon::store {

using agon::Packer;
using agon::Unpacker;

}  // namespace agon::store
