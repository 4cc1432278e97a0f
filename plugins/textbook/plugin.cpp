#include <agon/plugin.hpp>

#include "nash/nash.hpp"

using namespace agon::textbook;

AGON_PLUGIN(Nash)
