#include <agon/plugin.hpp>

#include "matrix.hpp"
#include "strategies.hpp"

using namespace agon::matrix;

AGON_PLUGIN(Matrix, PrisonersDilemma, Cooperator, Defector, Alternator, TitForTat,
            SuspiciousTitForTat, TitForTwoTats, GenerousTitForTat, Grudger, WinStayLoseShift)
