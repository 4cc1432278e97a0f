#include <agon/plugin.hpp>

#include "coalition/coalition.hpp"
#include "coalition/measured.hpp"
#include "correlated/correlated.hpp"
#include "dominance/dominance.hpp"
#include "drawing/tree.hpp"
#include "dynamics/dynamics.hpp"
#include "grundy/grundy.hpp"
#include "nash/nash.hpp"
#include "qre/qre.hpp"

using namespace agon::textbook;

AGON_PLUGIN(Nash, Dominance, Correlated, Qre, Coalition, MeasuredCoalition, TreeDrawing, Dynamics,
            Grundy)
