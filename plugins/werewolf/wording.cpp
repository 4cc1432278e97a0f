// Moves, views and events in words and fields.
#include "werewolf.hpp"

namespace agon::werewolf {
namespace {

/// By `Act::Kind`.
constexpr std::array verbs{"pass",   "bind",   "attack",          "inspect", "shield",
                           "cure",   "poison", "cure and poison", "shoot",   "claim",
                           "accuse", "clear",  "accuse",          "clear",   "vote"};

const char* phase_name(Phase phase) {
  constexpr std::array names{"deal", "binding", "hunt", "lot", "potions",
                             "shot", "talk",    "vote", "lot", "over"};
  return names[static_cast<int>(phase)];
}

Value list_of(Seats seats) {
  Value list = Value::list();
  for (const Seat seat : EachSeat(seats)) list.push(seat);
  return list;
}

Value seat_or_null(Seat seat) { return seat == no_seat ? Value() : Value(seat); }

std::string heading(const View& view) {
  if (view.phase == Phase::deal || view.phase == Phase::binding) return "Before play";
  if (view.phase == Phase::over) return "The end";
  return concat(view.night ? "The night before day " : "Day ", view.day + (view.night ? 1 : 0),
                ", ", phase_name(view.phase));
}

}  // namespace

std::string Werewolf::move_name(Move move) const {
  const Act act = Act::of(move);
  const std::string deed = concat(verbs[act.kind], act.has_target() ? concat(" ", act.target) : "");
  if (const std::optional<Role> role = act.claimed_role()) {
    return concat("claim ", name_of(*role), act.has_target() ? " and " + deed : "");
  }
  return act.kind == Act::bind ? concat(deed, " and ", act.second) : deed;
}

void Werewolf::describe_move(Move move, Fields& fields) const {
  const Act act = Act::of(move);
  const std::optional<Role> role = act.claimed_role();
  fields.add("verb", verbs[act.kind],
             "The move's verb; for `claim seer and accuse 3` it is accuse, and likewise clear");
  fields.add("target", act.has_target() ? Value(act.target) : Value(), "The seat named, or null");
  fields.add("claim", role ? Value(name_of(*role)) : Value(), "The role claimed, or null");
}

void Werewolf::describe(const View& view, Fields& fields) const {
  Value roles = Value::list();
  for (Seat seat = 0; seat < setup.players; ++seat) {
    roles.push(contains(view.cast.known, seat) ? name_of(view.cast.role_of(seat)) : Value());
  }
  fields.add("role", name_of(view.role), "Your role");
  fields.add("phase", phase_name(view.phase), "binding, hunt, potions, shot, talk or vote");
  fields.add("day", view.day, "The days begun so far");
  fields.add("alive", list_of(view.alive), "The living seats");
  fields.add("roles", roles, "Each seat's role if you know it, else null");
  fields.add("wolves", list_of(view.cast.wolves), "The seats you know to be wolves, dead or alive");
  fields.add("harmless", list_of(view.harmless), "The seats you know to be no wolves");
  fields.add("lovers", list_of(view.lovers), "The lovers if you know them, else empty");
  fields.add("victim", seat_or_null(view.victim), "Tonight's victim, for wolves and the witch");
  fields.add("shielded", seat_or_null(view.shielded), "Whom you, the healer, shielded last");
  fields.add("has_cure", view.has_cure, "Whether you are the witch and still have the cure");
  fields.add("has_poison", view.has_poison, "Whether you are the witch and still have the poison");
}

void Werewolf::describe(const Met& met, Fields& fields) const {
  fields.add("wolves", list_of(met.wolves), "All the wolves' seats");
}

void Werewolf::describe(const Bound& bound, Fields& fields) const {
  fields.add("lovers", list_of(bound.lovers), "The two lovers' seats");
}

void Werewolf::describe(const Dawn& dawn, Fields& fields) const {
  fields.add("dead", list_of(dawn.dead), "Those killed by the wolves or the poison");
}

void Werewolf::describe(const Tied& tied, Fields& fields) const {
  fields.add("seats", list_of(tied.seats), "Those with the most votes");
}

std::string Werewolf::narrate(const Dawn& dawn) const {
  return dawn.dead == nobody ? "Dawn comes, and nobody has died" : "Dawn comes";
}

std::string Werewolf::narrate(const Died& died) const {
  constexpr std::array ends{"died in the night", "is voted out", "is shot", "dies of grief"};
  return concat(ends[died.cause], ", and was ", index_of(died.role) < special_roles ? "the " : "a ",
                name_of(died.role), died.lover && died.cause != Died::grief ? " and a lover" : "");
}

std::string Werewolf::draw(const View& view) const {
  std::string picture =
      concat(heading(view), ". Your role: ", name_of(view.role),
             view.has_cure ? ", with the cure" : "", view.has_poison ? ", with the poison" : "",
             ". Wolves left: ", setup.wolves - count(view.cast.wolves & ~view.alive), ".\n");
  for (Seat seat = 0; seat < setup.players; ++seat) {
    const char* guess = contains(view.harmless, seat) ? "no wolf" : "?";
    picture += concat(seat < 10 ? "   " : "  ", seat,
                      contains(view.alive, seat) ? "  alive  " : "  dead   ",
                      contains(view.cast.known, seat) ? name_of(view.cast.role_of(seat)) : guess,
                      contains(view.lovers, seat) ? ", lover" : "",
                      seat == view.victim ? ", tonight's victim" : "",
                      seat == view.shielded ? ", shielded last" : "", "\n");
  }
  return picture;
}

}  // namespace agon::werewolf
