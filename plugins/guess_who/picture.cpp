// What people are shown of Guess Who: its picture, and its rules in words.
#include <agon/picture.hpp>

#include "guess_who.hpp"

namespace agon::guess_who {
namespace {

/// A question names the last of a seat's candidates, so those that stand are always a run.
struct Standing {
  int first = 0;
  int count = 0;
  std::string news{};

  Standing(Log log, Seat seat, int pool) : count(pool) {
    Move asked = 0;
    for (const Event& event : log) {
      if (event.seat != seat) continue;
      if (const auto moved = event.as<Moved>()) asked = moved->move;
      if (const auto answer = event.as<Answered>()) {
        if (answer->yes != 0) first += count - answer->left;
        count = answer->left;
        news = concat(" · asked about ", asked, answer->yes != 0 ? ": yes" : ": no");
      }
      if (const auto guessed = event.as<Guessed>()) {
        news = guessed->right ? " · guessed right" : " · guessed wrong";
      }
    }
  }
};

}  // namespace

void GuessWho::picture(const Decision<View>& seen, Picture& table) const {
  constexpr int most_faces = 48;
  const View& view = seen.view();
  Picture boards = Picture::row();
  for (const Seat seat : {0, 1}) {
    const Standing standing(seen.log(), seat, pool[seat]);
    const int end = standing.first + standing.count;
    const bool shows_all = pool[seat] <= most_faces;
    Picture faces = Picture::heap();
    for (int person = shows_all ? 0 : standing.first;
         standing.count <= most_faces && person < (shows_all ? pool[seat] : end); ++person) {
      const bool stands = person >= standing.first && person < end;
      Picture face = Picture::face(person + 24 * seat).hidden(!stands).faded(!stands);
      faces.add(stands && seat == seen.seat() ? face.plays(ask(end - person)) : face);
    }
    boards.add(Picture::player(seat, {standing.count <= most_faces
                                          ? faces
                                          : Picture::meter(standing.count, pool[seat])})
                   .noted(concat(standing.count, " left", standing.news))
                   .marked(seat == view.mover)
                   .small(seat != seen.seat()));
  }
  table.add(boards);
  if (view.stage == Stage::over) {
    table.add(Picture::heading(Picture::name(view.mover)).with(Picture::Icon::crown));
  }
  if (seen.moves().empty()) return;
  if (view.mine() > most_faces) {
    Picture questions = Picture::row();
    for (const int parts : {16, 8, 4, 3, 2}) {
      const int named = view.mine() / parts;
      questions.add(Picture::button(concat(named)).noted(concat("1 in ", parts)).plays(ask(named)));
    }
    table.add(Picture::label("Ask about")).add(questions);
  } else if (view.mine() > 1) {
    table.add(Picture::label("Touch a face to ask about it and all after it"));
  }
  table.add(Picture::button("Guess").noted(concat("1 chance in ", view.mine())).plays(guess));
}

std::string GuessWho::rules_in_words() const {
  return concat(
      "Two players each look for a secret person among ",
      pool[0] == pool[1] ? counted(pool[0], "candidate")
                         : concat("their candidates: ", pool[0], " for the opener and ", pool[1],
                                  " for the other"),
      ". In turn, you name some of your candidates, but not all, and hear whether the person is "
      "among them. Those who are ruled out go down.\n\n",
      final_guess ? "In place of a question you may guess one candidate. A right guess wins, and a "
                    "wrong one loses. Nothing else ends the match."
                  : "Whoever is first down to one candidate wins.");
}

}  // namespace agon::guess_who
