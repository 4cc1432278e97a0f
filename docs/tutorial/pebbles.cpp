// Where docs/tutorial.md ends.
#include <agon/plugin.hpp>
#include <algorithm>
#include <array>

struct Pebbles {
  static constexpr auto name = "pebbles";
  static constexpr auto about =
      "Each player secretly drops one to three more pebbles into the bag. Then they take turns to "
      "take one to three. Whoever empties it wins.";
  static constexpr auto moves_about = "`take 2` takes two pebbles, or the last one.";

  struct State {
    std::array<int, 2> added{};  // by seat; 0 until chance has drawn it
    int taken = 0;
    int mover = 0;
  };

  struct View {
    int known = 0;

    void describe(agon::Fields& fields) const {
      fields.add("known", known, "Pebbles in the bag, not counting those that the other added");
    }
  };

  struct Added {
    static constexpr auto name = "add", says = "adds {pebbles}";
    int pebbles = 0;

    void describe(agon::Fields& fields) const { fields.add("pebbles", pebbles, "How many"); }
  };
  struct Emptied {
    static constexpr auto name = "empty", says = "empties the bag";
  };
  using EventTypes = agon::EventList<Added, Emptied>;

  int pebbles;

  explicit Pebbles(agon::Params& params)
      : pebbles(params.integer("pebbles", 6, {1, 1000}, "How many the bag starts with")) {}

  agon::Facts facts() const { return {.seats = 2, .constant_sum = 1, .hidden_information = true}; }

  State start() const { return {}; }

  int left(const State& state) const {
    return pebbles + state.added[0] + state.added[1] - state.taken;
  }

  agon::Turn turn(const State& state) const {
    for (const agon::Seat seat : {0, 1}) {
      if (state.added[seat] == 0) return agon::Turn::chance(seat).seen_by(agon::only(seat));
    }
    return left(state) <= 0 ? agon::Turn::over() : agon::Turn::of(state.mover);
  }

  void chance(const State&, agon::Weights& outcomes) const {
    for (const agon::Move added : {1, 2, 3}) outcomes.add(added, 1);
  }

  void moves(const State&, agon::Seat, agon::Moves& moves) const { moves.add_range(1, 3); }

  void apply(State& state, agon::Move move, agon::Events events) const {
    if (turn(state).is_chance()) {
      const agon::Seat seat = state.added[0] == 0 ? 0 : 1;
      state.added[seat] = move;
      events.tell(seat, Added{move}, agon::only(seat));
      return;
    }
    state.taken += move;
    if (left(state) <= 0) events.disclose(state.mover, Emptied{});
    state.mover = 1 - state.mover;
  }

  View view(const State& state, agon::Seat seat) const {
    return {pebbles + state.added[seat] - state.taken};
  }

  void payoffs(const State& state, std::span<agon::Ratio> payoffs) const {
    payoffs[1 - state.mover] = 1;
  }

  std::string move_name(agon::Move move) const { return agon::concat("take ", move); }
};

struct Guesser {
  static constexpr auto name = "pebbles.guesser";
  static constexpr auto about = "Guesses what the other added, and leaves a multiple of four.";
  using View = Pebbles::View;

  int guess;

  explicit Guesser(agon::Params& params)
      : guess(params.integer("guess", 2, {1, 3}, "What it thinks the other added")) {}

  agon::Move choose(const agon::Decision<View>& decision) const {
    const int left = decision.view().known + guess;
    return decision.view().known <= 0 ? 3 : std::max(1, left % 4);
  }
};

struct Edge {
  static constexpr auto name = "pebbles.edge";
  static constexpr auto about = "What it is worth to start, by the size of the bag.";

  int largest;

  explicit Edge(agon::Params& params)
      : largest(params.integer("largest", 8, {1, 12}, "The largest bag to solve")) {}

  void run(agon::Lab& lab, agon::Findings& findings) const {
    agon::Table& table = findings.table({.name = "edge", .columns = {"pebbles", "first_wins"}});
    for (int size = 1; size <= largest; ++size) {
      const auto game = agon::Value::map({{"type", "pebbles"}, {"pebbles", size}});
      const auto solved = lab.analyze(agon::Value::map({{"type", "cfr"}, {"game", game}}));
      table.rows.push_back({size, solved.values["value"]});
    }
    findings.conclude("How often the first player wins when both play their best.");
    findings.chart({.table = "edge", .x = "pebbles", .y = {"first_wins"}});
  }
};

AGON_PLUGIN(Pebbles, Guesser, Edge)
