// What a seat sees, as pieces on a table. The host alone lays them out and gives them their looks.
//
//   void picture(const Decision<View>& seen, Picture& table) const {
//     Picture heap = Picture::heap();
//     for (int left = seen.view().coins; left > 0; --left) heap.add(Picture::coin().plays(left));
//     table.add(heap).add(Picture::button("Give up").plays(give_up));
//   }
//
// It is asked of any seat at any turn, and after the last; `seen.moves()` is empty unless the seat
// is to move. Put what only one seat sees inside that seat's `player`, and write `name(seat)` in
// place of "you": the seats' pictures then merge into one with all secrets shown.
#pragma once

#include <agon/any_game.hpp>
#include <agon/decision.hpp>
#include <optional>
#include <string>
#include <vector>

namespace agon {

struct Picture {
  // clang-format off
  enum class Kind : std::uint8_t {
    column, row, heap, grid, table, player, menu, option,
    label, heading, button, cell, die, card, coin, cross, slot, face, meter
  };
  enum class Colour : std::uint8_t { plain, blue, red, green, purple, orange, teal, yellow, grey };
  enum class Icon : std::uint8_t {
    none, star, heart, crown, shield, dagger, anchor, swap, sun, moon, wolf, eye, potion, target,
    house, snow, bolt, skull, plus, yes, no
  };
  // clang-format on
  using Items = std::vector<Picture>;

  static Picture column(Items items = {});
  /// It wraps where the screen is narrow.
  static Picture row(Items items = {});
  /// A row in which touching a piece takes it and all those after it.
  static Picture heap(Items items = {});
  /// A board of equal squares, filled row by row.
  static Picture grid(int columns, Items items = {});
  /// Of cells, row by row. Each column is as wide as its text.
  static Picture table(int columns, Items items = {});
  /// A seat's place, under its name.
  static Picture player(Seat seat, Items items = {});
  /// For moves of two touches: one on an option's head, and one on what that opens.
  static Picture menu(std::string prompt, Items options = {});
  /// Left out while it opens no legal move. The first is open, unless another is `marked`.
  static Picture option(Picture head, Picture opens);

  static Picture label(std::string text);
  static Picture heading(std::string text);
  /// Left out while its move is not legal.
  static Picture button(std::string text);
  static Picture cell(std::string text = {});
  static Picture die(int face);
  static Picture card(std::string text = {});
  static Picture coin(std::string text = {});
  /// A pencil cross; struck through if `faded`.
  static Picture cross();
  /// An empty place, of a coin's size.
  static Picture slot();
  /// A person's, different for each number.
  static Picture face(int number);
  /// A bar that is `filled` of `whole`.
  static Picture meter(int filled, int whole, std::string text = {});

  /// In any text, the host puts the seat's name in place of this.
  static std::string name(Seat seat);
  /// That of the seat's `player`.
  static Colour colour_of(Seat seat);

  Picture& add(Picture item);
  /// Touching it makes this move, whenever that is legal.
  Picture& plays(Move played);
  Picture& in(Colour paint);
  Picture& with(Icon sign);
  /// A few small words beside or under it.
  Picture& noted(std::string words);
  /// Face down. Nothing else of the piece but its size is shown.
  Picture& hidden(bool is = true);
  /// Out of play.
  Picture& faded(bool is = true);
  /// It draws the eye, as the seat to move or the last move should.
  Picture& marked(bool is = true);
  Picture& small(bool is = true);

  bool operator==(const Picture&) const = default;

  Kind kind = Kind::column;
  Colour colour = Colour::plain;
  Icon icon = Icon::none;
  bool is_hidden = false;
  bool is_faded = false;
  bool is_marked = false;
  bool is_small = false;
  /// A grid's or table's columns, a player's seat, a die's or person's face, a meter's thousandths.
  int number = 0;
  std::optional<Move> move{};
  std::string move_name{};  ///< The host fills it in.
  std::string text{};
  std::string note{};
  Items items{};
};

namespace detail {

Value document_of(const Picture& picture);
/// Throws if it is no picture, or past the limits.
Picture picture_from(const Value& document, int seats);
/// As the game draws it, with moves that may not be legal; or else the view's fields in a table.
Picture picture_of(const AnyGame& game, const Situation& seen);

}  // namespace detail
}  // namespace agon
