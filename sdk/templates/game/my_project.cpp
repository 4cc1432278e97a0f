// All that a game can have is listed at the top of <agon/rules.hpp>.
#include <agon/picture.hpp>
#include <agon/plugin.hpp>
#include <algorithm>

struct MyProject {
  static constexpr auto name = "my_project";
  static constexpr auto about =
      "Two players take turns to take one to three pebbles from a bag. Whoever empties it wins.";
  static constexpr auto moves_about = "`take 2` takes two pebbles.";

  // Nothing is hidden, so this is also what each seat sees.
  struct State {
    int left = 0;
    int mover = 0;

    void describe(agon::Fields& fields) const { fields.add("left", left, "Pebbles in the bag"); }
  };

  int pebbles;

  explicit MyProject(agon::Params& params)
      : pebbles(params.integer("pebbles", 10, {1, 1000}, "How many the bag starts with")) {}

  agon::Facts facts() const { return {.seats = 2, .constant_sum = 1}; }

  State start() const { return {.left = pebbles}; }

  agon::Turn turn(const State& state) const {
    return state.left == 0 ? agon::Turn::over() : agon::Turn::of(state.mover);
  }

  void moves(const State& state, agon::Seat, agon::Moves& moves) const {
    moves.add_range(1, std::min(3, state.left));
  }

  void apply(State& state, agon::Move move) const {
    state.left -= move;
    state.mover = 1 - state.mover;
  }

  void payoffs(const State& state, std::span<agon::Ratio> payoffs) const {
    payoffs[1 - state.mover] = 1;
  }

  std::string move_name(agon::Move move) const { return agon::concat("take ", move); }

  // Optional, for reports and the browser. Touching a pebble takes it and those after it.
  void picture(const agon::Decision<State>& seen, agon::Picture& table) const {
    agon::Picture heap = agon::Picture::heap();
    for (int n = seen.view().left; n > 0; --n) heap.add(agon::Picture::coin().plays(n));
    table.add(heap);
  }
};

AGON_PLUGIN(MyProject)
