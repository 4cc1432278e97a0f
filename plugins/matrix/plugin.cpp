#include <agon/plugin.hpp>

#include "formula/formula.hpp"
#include "formula/strategies.hpp"
#include "matrix.hpp"
#include "remembering.hpp"
#include "strategies.hpp"

using namespace agon::matrix;

AGON_PLUGIN(Matrix, PrisonersDilemma, Cooperator, Defector, Alternator, TitForTat,
            SuspiciousTitForTat, TitForTwoTats, GenerousTitForTat, Grudger, WinStayLoseShift, Joss,
            MemoryOne, Prober, Gradual, ContriteTitForTat, agon::formula::Formula,
            agon::formula::ByFormula, agon::formula::BestResponse)
