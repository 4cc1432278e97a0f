#include <agon/plugin.hpp>

#include "matrix.hpp"
#include "remembering.hpp"
#include "strategies.hpp"

using namespace agon::matrix;

AGON_PLUGIN(Matrix, PrisonersDilemma, Cooperator, Defector, Alternator, TitForTat,
            SuspiciousTitForTat, TitForTwoTats, GenerousTitForTat, Grudger, WinStayLoseShift, Joss,
            MemoryOne, Prober, Gradual, ContriteTitForTat)
