#include <agon/learning.hpp>

#include "targets.hpp"

namespace agon::fuzz {

void network(std::string_view bytes) {
  const Senses senses{"toy/1", [](const Situation&, Features& out) {
                        out.note(1);
                        for (const Move move : {0, 1}) {
                          out.offer(move);
                          out.note(move);
                        }
                      }};
  WeightBuffer weights(2);
  Network(senses, bytes).policy({}, weights);
  require(weights.total() > 0, "some move has weight");
}

}  // namespace agon::fuzz
