// All that a plugin's author needs, short of AGON_PLUGIN, which is in plugin.hpp.
#pragma once

#include <agon/decision.hpp>
#include <agon/findings.hpp>
#include <agon/lab.hpp>
#include <agon/params.hpp>
#include <agon/rules.hpp>
#include <agon/words.hpp>
