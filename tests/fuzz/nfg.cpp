#include <agon/gambit.hpp>
#include <agon/words.hpp>

#include "targets.hpp"

namespace agon::fuzz {
namespace {

gambit::PayoffTable table_in(std::string_view text) {
  const InputFile file{"a.nfg", std::string(text)};
  return gambit::read_nfg(file);
}

}  // namespace

void nfg(std::string_view bytes) {
  const gambit::PayoffTable table = table_in(bytes);
  std::string players;
  std::string counts;
  std::string payoffs;
  for (const std::vector<std::string>& moves : table.moves) {
    players += "\"\"";
    counts += concat(moves.size(), " ");
  }
  for (const Ratio payoff : table.payoffs) payoffs += concat(payoff, " ");
  const std::string written = concat("NFG 1 R \"\" {", players, "} {", counts, "} ", payoffs);
  require(read_again([&] { return table_in(written); }).payoffs == table.payoffs,
          "a table reads as it prints");
}

}  // namespace agon::fuzz
