#include "advice.hpp"

namespace agon::textbook {

std::string other_ways(const AnyGame& game) {
  const GameInfo& info = game.info();
  const Value& rounds = game.spec()["rounds"];
  std::string by_playing = "use simulate to measure strategies by playing them";
  if (info.has_joint_turns && rounds.is_number() && rounds.as_double() > 1) {
    return "ask for one round with `rounds: 1`, or " + by_playing;
  }
  if (!info.hidden_information && !info.has_joint_turns) {
    return "use solve, which takes far larger games with nothing hidden, or " + by_playing;
  }
  if (info.perfect_recall) return "use cfr to come near an equilibrium, or " + by_playing;
  return by_playing;
}

}  // namespace agon::textbook
