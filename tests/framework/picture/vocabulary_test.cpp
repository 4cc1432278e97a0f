#include <agon/picture.hpp>
#include <agon/plugin.hpp>

#include "base/text.hpp"
#include "engine/picture.hpp"
#include "support/workbench.hpp"

namespace agon {
namespace {

using test::mentions;

/// Each seat is dealt a secret number, and then they take 1 or 2 of 9 coins in turn.
struct Undrawn {
  static constexpr auto name = "undrawn", about = "A toy.";
  struct State {
    std::array<int, 2> secrets{};
    int coins = 9;
    int mover = 0;
  };
  struct View {
    int secret = 0;
    int coins = 0;
    void describe(Fields& fields) const {
      fields.add("your_secret", secret, "");
      fields.add("coins", coins, "");
    }
  };
  Facts facts() const { return {.hidden_information = true}; }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    if (state.secrets[1] == 0) return Turn::chance().seen_by(only(state.secrets[0] == 0 ? 0 : 1));
    return state.coins == 0 ? Turn::over() : Turn::of(state.mover);
  }
  void chance(const State& state, Weights& out) const {
    out.add(state.secrets[0] == 0 ? 701 : 802);
  }
  void moves(const State& state, Seat, Moves& out) const {
    out.add_range(1, std::min(state.coins, 2));
  }
  void apply(State& state, Move move) const {
    if (state.secrets[1] == 0) {
      state.secrets[state.secrets[0] == 0 ? 0 : 1] = move;
    } else {
      state.coins -= move;
      state.mover = 1 - state.mover;
    }
  }
  void payoffs(const State& state, std::span<Ratio> out) const { out[state.mover] = 1; }
  View view(const State& state, Seat seat) const { return {state.secrets[seat], state.coins}; }
  std::string move_name(Move move) const {
    if (move > 100) throw Error("no such move");
    return concat("<take \"", move, "\">");
  }
};

using Painter = std::function<void(const Decision<Undrawn::View>&, Picture&)>;
Painter painter;

struct Painted : Undrawn {
  static constexpr auto name = "painted";
  void picture(const Decision<View>& seen, Picture& table) const { painter(seen, table); }
};

Session toy(const char* name, Painter paint = {}) {
  [[maybe_unused]] static const bool added =
      (test::add_plugin(detail::plugin_of<Undrawn, Painted>()), true);
  painter = std::move(paint);
  return {test::game(name), 1};
}

void paint_all(const Decision<Undrawn::View>& seen, Picture& table) {
  for (Seat seat = 0; seat < 2; ++seat) {
    table.add(Picture::player(
        seat, {Picture::card(concat(seen.view().secret)).hidden(seat != seen.seat())}));
  }
  Picture heap = Picture::heap();
  for (int left = seen.view().coins; left > 0; --left) heap.add(Picture::coin().plays(left));
  table.add(heap).add(Picture::button("Take five").plays(5));
}

std::size_t times_in(const std::string& text, std::string_view part) {
  return (text.size() - replace_all(text, part, "").size()) / part.size();
}

TEST(Picture, CarriesOnlyTheMovesThatAreLegalNow) {
  Session session = toy("painted", paint_all);
  const auto drawn = engine::draw(session, 0, {.with_style = false});
  EXPECT_EQ(drawn.moves, (std::vector<std::string>{"<take \"1\">", "<take \"2\">"}));
  EXPECT_EQ(times_in(drawn.svg.source(), "data-move="), 2U);
  EXPECT_TRUE(mentions(drawn.svg.source(),
                       R"(data-move="&lt;take &quot;2&quot;&gt;" role="button" tabindex="0" )"
                       R"(aria-label="&lt;take &quot;2&quot;&gt;")"));
  EXPECT_FALSE(mentions(drawn.svg.source(), "Take five"));
  EXPECT_TRUE(engine::draw(session, 1).moves.empty());
  EXPECT_TRUE(engine::draw_open(session).moves.empty());
}

TEST(Picture, ShowsASeatItsOwnSecretAndTheOpenOneShowsAll) {
  Session session = toy("painted", paint_all);
  EXPECT_EQ(engine::draw(session, 1, {.names = {"Ada"}}).text,
            "Ada: hidden card; Seat 1: card 802; coin ×9");
  EXPECT_EQ(engine::draw_open(session).text, "Seat 0: card 701; Seat 1: card 802; coin ×9");
}

TEST(Picture, SeatsThatDrawThemselvesLastOrNothingStillMergeIntoOne) {
  Session session = toy("painted", [](const auto& seen, Picture& table) {
    table.add(Picture::player(1 - seen.seat(), {Picture::card().hidden()}));
    table.add(Picture::player(seen.seat(), {Picture::card(concat(seen.view().secret))}));
  });
  EXPECT_EQ(engine::draw_open(session).text, "Seat 0: card 701; Seat 1: card 802");
  painter = [](const auto& seen, Picture& table) {
    if (seen.seat() == 1) table.add(Picture::coin());
  };
  EXPECT_EQ(engine::draw_open(session).text, "coin");
}

TEST(Picture, OfAGameThatDrawsNoneIsATableOfItsView) {
  Session session = toy("undrawn");
  EXPECT_EQ(engine::draw(session, 0).text, "your secret, 701 / coins, 9");
  EXPECT_EQ(engine::draw_open(session).text,
            "Seat 0: your secret, 701 / coins, 9, Seat 1: your secret, 802 / coins, 9");
}

TEST(Picture, TextsAndNamesStayText) {
  Session session = toy("painted", [](const auto&, Picture& table) {
    table.add(Picture::label("<script> " + Picture::name(1) + " {seat x}"));
  });
  const auto drawn = engine::draw(session, 0, {.names = {"", "<b>{seat 0}"}});
  EXPECT_EQ(drawn.text, "<script> <b>{seat 0} {seat x}");
  EXPECT_FALSE(mentions(drawn.svg.source(), "<script"));
  EXPECT_FALSE(mentions(drawn.svg.source(), "<b>"));
}

TEST(Picture, AMenuKeepsOnlyOptionsThatOpenALegalMove) {
  Session session = toy("painted", [](const auto&, Picture& table) {
    table.add(Picture::menu(
        "How many?", {Picture::option(Picture::button("Many"), Picture::button("7").plays(7)),
                      Picture::option(Picture::button("Few"), Picture::button("1").plays(1))}));
  });
  const std::string svg = engine::draw(session, 0).svg.source();
  EXPECT_TRUE(mentions(svg, ">Few<"));
  EXPECT_FALSE(mentions(svg, ">Many<"));
  EXPECT_FALSE(mentions(engine::draw(session, 1).svg.source(), "How many?"));
}

TEST(Picture, PastItsLimitsIsRefusedAndDeepGroupsAreQuick) {
  const auto nested = [](int depth) {
    return [depth](const auto&, Picture& table) {
      Picture inner = Picture::coin();
      for (int i = 0; i < depth; ++i) {
        inner = i % 2 == 0 ? Picture::player(0, {inner}) : Picture::row({inner});
      }
      table.add(inner);
    };
  };
  Session session = toy("painted", nested(18));
  EXPECT_TRUE(mentions(engine::draw(session, 0).text, "coin"));
  painter = nested(19);
  EXPECT_THROW(session.picture(0), Error);
  painter = [](const auto&, Picture& table) { table.items.assign(20'000, Picture::coin()); };
  EXPECT_THROW(session.picture(0), Error);
}

TEST(PictureCheck, FindsWrongMovesWrongSeatsAndAFailureAtTheEnd) {
  const auto verdict = [](Painter paint) {
    return check_conformance(toy("painted", std::move(paint)).game(), {.matches = 8}).to_string();
  };
  const auto only_piece = [](const Picture& piece) {
    return [piece](const auto&, Picture& table) { table.add(piece); };
  };
  EXPECT_TRUE(mentions(verdict(paint_all), "ok    the picture"));
  EXPECT_TRUE(mentions(verdict(only_piece(Picture::coin().plays(500))), "500, which is no move"));
  EXPECT_TRUE(mentions(verdict(only_piece(Picture::coin().plays(0))), "never a legal one"));
  EXPECT_TRUE(mentions(verdict([kept = 0](const auto&, Picture& table) mutable {
                         table.add(Picture::card(concat(++kept)));
                       }),
                       "two pictures"));
  EXPECT_TRUE(mentions(verdict(only_piece(Picture::player(2))), "seat that does not exist"));
  EXPECT_TRUE(mentions(verdict([](const auto& seen, Picture&) {
                         if (seen.view().coins == 0) throw Error("no coins to draw");
                       }),
                       "no coins to draw"));
}

}  // namespace
}  // namespace agon
