// What people are shown of Werewolf: its picture, and its rules in words.
#include <agon/picture.hpp>

#include "werewolf.hpp"

namespace agon::werewolf {
namespace {

using Colour = Picture::Colour;
using Icon = Picture::Icon;

struct Costume {
  Icon icon;
  Colour colour;
  const char* power;
};
constexpr std::array<Costume, role_names.size()> costumes{
    {{Icon::eye, Colour::purple, "The seer learns one player's role each night."},
     {Icon::plus, Colour::green,
      "The healer shields one player from the wolves each night, never the same twice running."},
     {Icon::potion, Colour::teal,
      "The witch is told the night's victim, and has one cure and one poison in the match."},
     {Icon::target, Colour::orange, "The hunter shoots a player on dying."},
     {Icon::heart, Colour::red,
      "Cupid binds two lovers at the start, who die together and may not harm each other. A wolf "
      "and a villager in love win only as the last two."},
     {Icon::house, Colour::blue, ""},
     {Icon::wolf, Colour::plain, ""}}};

Picture in_costume(Picture item, Role role) {
  return item.with(costumes[index_of(role)].icon).in(costumes[index_of(role)].colour);
}

std::string statement(Act act) {
  const std::string target = Picture::name(act.target);
  switch (act.kind) {
    case Act::claim: return concat("claimed ", name_of(*act.claimed_role()));
    case Act::accuse: return "accused " + target;
    case Act::clear: return "cleared " + target;
    case Act::accuse_as_seer: return "as seer, accused " + target;
    case Act::clear_as_seer: return "as seer, cleared " + target;
    case Act::vote: return "voted " + target;
    case Act::shoot: return "shot " + target;
    default: return {};
  }
}

/// What the log tells everyone.
struct Gossip {
  std::array<std::string, max_seats> said;  ///< Each seat's latest word or vote, or its end.
  Seats spoken = nobody;                    ///< Today.
  std::string news;

  explicit Gossip(Log log) {
    constexpr std::array ends{"died at night", "voted out", "shot", "died of grief"};
    constexpr std::array winners{"The village wins", "The wolves win", "The lovers win"};
    bool is_day = false;
    Seats dead = nobody;
    for (const Event& event : log) {
      if (event.is<Day>() || event.is<Dusk>()) is_day = event.is<Day>();
      if (event.is<Day>()) spoken = nobody;
      if (event.is<Dawn>()) news = event.as<Dawn>()->dead == nobody ? "Nobody died at night" : "";
      if (const auto moved = event.as<Moved>(); moved && is_day && !contains(dead, event.seat)) {
        const Act act = Act::of(moved->move);
        said[event.seat] = statement(act);
        spoken |= only(event.seat);
        if (act.kind == Act::vote) news.clear();
      }
      if (const auto died = event.as<Died>()) {
        dead |= only(event.seat);
        said[event.seat] = ends[died->cause];
        news += concat(news.empty() ? "" : " · ", Picture::name(event.seat), ", ",
                       name_of(died->role), ": ", ends[died->cause]);
      }
      if (const auto won = event.as<Won>()) news = winners[static_cast<int>(won->side)];
    }
  }
};

Picture villager(const View& view, Seat seat, const Gossip& gossip) {
  const bool is_known = contains(view.cast.known, seat);
  const Role role = view.cast.role_of(seat);
  const Picture card =
      is_known ? in_costume(Picture::card(name_of(role)), role) : Picture::card().hidden();
  Picture place =
      Picture::player(seat, {Picture::row({Picture::face(seat), Picture(card).small()})});
  place.noted(is_known ? name_of(role) : (contains(view.harmless, seat) ? "no wolf" : "?"));
  const auto tag = [&](bool holds, const char* words, Icon icon, Colour colour) {
    if (holds) place.add(Picture::label(words).with(icon).in(colour).small());
  };
  tag(contains(view.lovers, seat), "lover", Icon::heart, Colour::red);
  tag(seat == view.victim, "victim", Icon::skull, Colour::red);
  tag(seat == view.shielded, "shielded", Icon::shield, Colour::green);
  if (!gossip.said[seat].empty()) place.add(Picture::label(gossip.said[seat]).small());
  return place.faded(!contains(view.alive, seat));
}

Picture time_of_day(const View& view, const Gossip& gossip) {
  if (view.phase == Phase::over) return Picture::heading(gossip.news).with(Icon::crown);
  if (view.night || view.day == 0) {
    return Picture::heading("Night").with(Icon::moon).in(Colour::purple).noted(gossip.news);
  }
  return Picture::heading(concat("Day ", view.day, view.phase == Phase::vote ? " · the vote" : ""))
      .with(Icon::sun)
      .in(Colour::orange)
      .noted(gossip.news);
}

/// The words for a kind of move that one touch on a villager makes.
const char* request_for(Act::Kind kind) {
  switch (kind) {
    case Act::attack: return "Touch tonight's victim";
    case Act::inspect: return "Touch the one whose role you want to see";
    case Act::shield: return "Touch the one you shield";
    case Act::shoot: return "Touch the one you shoot";
    case Act::vote: return "Touch the one you vote against";
    default: return nullptr;
  }
}

Picture naming(Seat seat, Act act) {
  return Picture::button(Picture::name(seat)).in(Picture::colour_of(seat)).plays(act.move());
}

void add_choices(const View& view, int players, Picture& table) {
  Picture menu = Picture::menu(view.phase == Phase::binding ? "Choose one lover, then the other"
                               : view.phase == Phase::talk  ? "Or choose what to say"
                                                            : "Or use a potion");
  const auto aimed = [&](Act::Kind kind, const Picture& head) {
    Picture targets = Picture::row();
    for (const Seat seat : EachSeat(view.alive)) targets.add(naming(seat, {kind, seat}));
    menu.add(Picture::option(head, targets));
  };
  aimed(Act::accuse, Picture::button("Accuse"));
  aimed(Act::clear, Picture::button("Clear"));
  Picture roles = Picture::row();
  for (int role = 0; role < std::ssize(role_names); ++role) {
    roles.add(in_costume(Picture::button(role_names[role]), static_cast<Role>(role))
                  .plays(Act{Act::claim, role}.move()));
  }
  menu.add(Picture::option(Picture::button("Claim").noted("a role"), roles));
  aimed(Act::accuse_as_seer, Picture::button("Accuse").noted("as seer"));
  aimed(Act::clear_as_seer, Picture::button("Clear").noted("as seer"));
  aimed(Act::poison, Picture::button("Poison"));
  aimed(Act::cure_and_poison, Picture::button("Cure and poison"));
  for (Seat one = 0; view.phase == Phase::binding && one < players; ++one) {
    Picture others = Picture::row();
    for (const Seat other : EachSeat(without(view.alive, one))) {
      others.add(naming(other, {Act::bind, std::min(one, other), std::max(one, other)}));
    }
    menu.add(Picture::option(Picture::button(Picture::name(one)), others));
  }
  table
      .add(Picture::row({Picture::button(view.phase == Phase::talk ? "Say nothing" : "Sleep on")
                             .in(Colour::grey)
                             .plays(Act{}.move()),
                         in_costume(Picture::button("Cure the victim"), Role::witch)
                             .plays(Act{Act::cure}.move())}))
      .add(menu);
}

}  // namespace

void Werewolf::picture(const Decision<View>& seen, Picture& table) const {
  const View& view = seen.view();
  const Gossip gossip(seen.log());
  const Act::Kind kind = seen.moves().empty() ? Act::pass : Act::of(seen.moves().front()).kind;
  Picture village = Picture::row();
  for (Seat seat = 0; seat < setup.players; ++seat) {
    village.add(villager(view, seat, gossip));
    if (request_for(kind) != nullptr) village.items.back().plays(Act{kind, seat}.move());
  }
  for (int step = 0; view.phase == Phase::talk && step < setup.players; ++step) {
    const Seat seat = (view.day - 1 + step) % setup.players;
    if (!contains(view.alive & ~gossip.spoken, seat)) continue;
    village.items[seat].marked();
    break;
  }
  table.add(time_of_day(view, gossip));
  if (request_for(kind) != nullptr) table.add(Picture::label(request_for(kind)));
  table.add(village);
  if (!seen.moves().empty()) add_choices(view, setup.players, table);
}

std::string Werewolf::rules_in_words() const {
  constexpr std::array goals{"they are as many as the rest", "they outnumber the rest",
                             "nobody else is left"};
  std::vector<std::string> powers;
  for (int role = 0; role < special_roles; ++role) {
    if (cards[role] > 0) powers.emplace_back(costumes[role].power);
  }
  return concat(
      "Among ", setup.players, " players ", setup.wolves == 1 ? "is " : "are ",
      counted(setup.wolves, "wolf", "wolves"), ". Roles are dealt in secret",
      setup.wolves > 1 ? ", and the wolves know each other" : "", ". The match begins by ",
      setup.first == Setup::First::night ? "night" : "day",
      ".\n\nBy night the wolves kill a villager. By day each living player may speak once, truly "
      "or not: accuse someone, clear someone, or claim a role. Then all vote at once, and whoever "
      "has the most votes dies. Ties are drawn by lot, and the dead show their role.",
      powers.empty() ? "" : "\n\n" + joined(powers, " "),
      "\n\nThe village wins when no wolf is left, and the wolves when ",
      goals[static_cast<int>(setup.win)], ". The whole side wins, dead or alive.");
}

}  // namespace agon::werewolf
