// A plugin as an author wrote it from the first release's docs, with every kind of hook. It must
// compile unchanged against each later SDK. Never edit it.
#include <agon/exact.hpp>
#include <agon/games/nim.hpp>
#include <agon/plugin.hpp>

namespace {

/// Each seat rolls a die in secret. Then both say at once whether they stay in.
struct Duel {
  static constexpr auto name = "duel", about = "Of those who stay in, the higher die wins.";
  static constexpr auto moves_about = "fold or stay";

  struct State {
    std::array<std::int8_t, 2> dice{};
    std::array<std::int8_t, 2> stays{-1, -1};
  };
  struct View {
    static constexpr auto name = "duel";
    static constexpr int revision = 1;
    std::int8_t die = 0;
    void describe(agon::Fields& fields) const { fields.add("die", die, "Your own"); }
  };
  struct Rolled {
    static constexpr auto name = "roll", says = "rolls {face}";
    std::int8_t face = 0;
    void describe(agon::Fields& fields) const { fields.add("face", face, "From 1"); }
  };
  struct Shown {
    static constexpr auto name = "show";
    std::int8_t face = 0;
  };
  using EventTypes = agon::EventList<Rolled, Shown>;

  explicit Duel(agon::Params& params)
      : sides(params.integer("sides", 3, {2, 20}, "Of each die")),
        stake(params.number("stake", agon::Ratio(1, 2), {0, 1}, "What folding costs")) {
    if (sides == 13) params.reject("sides", "that is unlucky");
  }

  agon::Facts facts() const {
    return {.seats = 2,
            .lowest_payoff = -1,
            .highest_payoff = 1,
            .constant_sum = 0,
            .hidden_information = true,
            .most_choices = sides,
            .most_turns = 3,
            .measures = {{"showdowns", "Whether both stayed", 0, 1}}};
  }
  State start() const { return {}; }
  static agon::Seat roller(const State& state) { return state.dice[0] == 0 ? 0 : 1; }
  agon::Turn turn(const State& state) const {
    if (state.stays[0] >= 0) return agon::Turn::over();
    if (state.dice[1] != 0) return agon::Turn::joint(agon::first_seats(2));
    return agon::Turn::chance(roller(state)).seen_by(agon::only(roller(state)));
  }
  void moves(const State&, agon::Seat, agon::Moves& moves) const { moves.add_range(0, 1); }
  void chance(const State&, agon::Weights& faces) const {
    for (int face = 1; face <= sides; ++face) faces.add(face, 1);
  }
  void apply(State& state, agon::Move face, agon::Events events) const {
    const agon::Seat seat = roller(state);
    state.dice[seat] = static_cast<std::int8_t>(face);
    events.tell(seat, Rolled{state.dice[seat]}, agon::only(seat));
  }
  void apply_joint(State& state, std::span<const agon::Move> by_seat, agon::Events events) const {
    for (const agon::Seat seat : {0, 1}) {
      state.stays[seat] = static_cast<std::int8_t>(by_seat[seat]);
      events.disclose(seat, Shown{state.dice[seat]});
    }
  }
  void payoffs(const State& state, std::span<agon::Ratio> payoffs) const {
    payoffs[0] = state.stays[0] + state.stays[1] == 2
                     ? std::clamp(state.dice[0] - state.dice[1], -1, 1)
                     : stake * (state.stays[0] - state.stays[1]);
    payoffs[1] = -payoffs[0];
  }
  void measure(const State& state, std::span<double> measures) const {
    measures[0] = state.stays[0] * state.stays[1];
  }
  View view(const State& state, agon::Seat seat) const { return {state.dice[seat]}; }
  State resample(const View& view, agon::Seat seat, agon::Rng& rng) const {
    State state;
    state.dice[seat] = view.die;
    state.dice[1 - seat] = static_cast<std::int8_t>(sample(state, rng));
    return state;
  }
  std::string move_name(agon::Move move) const { return move == 0 ? "fold" : "stay"; }
  void describe_move(agon::Move move, agon::Fields& fields) const {
    fields.add("stays", move == 1, "Whether the seat stays in");
  }
  void describe(const Shown& shown, agon::Fields& fields) const {
    fields.add("face", shown.face, "From 1");
  }
  std::string narrate(const Shown& shown) const { return agon::concat("shows ", shown.face); }
  std::string draw(const View& view) const { return agon::concat("[", view.die, "]"); }
  agon::Move sample(const State&, agon::Rng& rng) const { return 1 + rng.below(sides); }
  agon::Move random_move(const State&, agon::Seat, agon::Rng& rng) const { return rng.below(2); }
  std::size_t key_size() const { return sizeof(State); }

  int sides;
  agon::Ratio stake;
};

struct Bold {
  static constexpr auto name = "duel.bold", about = "Stays in more often with a higher die.";
  using View = Duel::View;
  void prepare(const agon::AnyGame& game, agon::Lab&) { sides = game.spec()["sides"].as_int(); }
  void policy(const agon::Decision<View>& decision, agon::Weights& weights) const {
    weights.add(0, sides - decision.view().die);
    weights.add(1, decision.view().die);
  }
  int sides = 0;
};

struct Stubborn {
  static constexpr auto name = "stubborn", about = "Repeats its first move while it may.";
  static constexpr bool reads_log = true;
  struct Memory {
    std::optional<agon::Move> first;
  };
  agon::Move choose(const agon::Decision<>& decision, Memory& memory, agon::Rng& rng) const {
    if (!memory.first || decision.log().empty()) memory.first = rng.pick(decision.moves());
    const bool is_legal = std::ranges::count(decision.moves(), *memory.first) != 0;
    return is_legal ? *memory.first : decision.moves().front();
  }
};

struct Sweeper {
  static constexpr auto name = "nim.sweeper", about = "Takes the first row that is left, whole.";
  using View = agon::nim::View;
  agon::Move choose(const agon::Decision<View>& decision) const {
    int row = 0;
    while (decision.view().rows()[row] == 0) ++row;
    return agon::nim::take(decision.view().rows()[row], row);
  }
  void move_values(const agon::Decision<View>&, std::span<double> values) const {
    std::ranges::fill(values, 0.5);
  }
};

/// Declares a parameter of every kind, so that the host must still read each.
struct Echo {
  static constexpr auto name = "echo", about = "Reports its parameters, and plays a little.";
  explicit Echo(agon::Params& params)
      : game(params.game("game", "What to play")),
        strategies(params.strategies("strategies", "random", "Who plays")),
        matches(params.count("matches", 100, {1, 1'000'000}, "How often")) {
    using agon::Shape;
    const Shape word = Shape::either({Shape::flag(), Shape::number(), Shape::text()});
    const auto file = params.file("file", "Any text");
    given = agon::Value::map(
        {{"integers", params.integers("integers", {1}, {0, 9}, {1, 3}, "A few")},
         {"optional", params.optional_integer("optional", {0, 9}, "Maybe")},
         {"flag", params.flag("flag", false, "Yes or no")},
         {"choice", params.choice("choice", {"a", "b"}, "One of two")},
         {"text", params.text("text", "x / 3", "Any")},
         {"words", params.value("words", Shape::map(Shape::list(word, {0, 9})), {}, "By key")},
         {"record",
          params.value("record", Shape::record({{"n", Shape::integer({0, 9})}}), {}, "N")},
         {"league", params.value("league", Shape::tournament(), {}, "Any")},
         {"saves", params.output_path("save", "Unused").has_value()},
         {"file", file ? file->content.substr(0, 5) : ""}});
  }
  void prepare(agon::Lab&) const {
    if (game.seats() != 2) throw agon::Refusal("echo needs two seats");
  }
  void run(agon::Lab& lab, agon::Findings& findings) const {
    findings.conclude(agon::concat("Played ", matches, " matches."));
    findings.value("given", given, "As read");
    findings.value("third", agon::Exact(10) / 3, "Exactly");
    findings.estimate("payoff", lab.simulate(game, strategies, matches).payoffs[0]);
    findings.table({.name = "squares", .columns = {"x", "y"}}).rows = {{1, 1}, {2, 4}};
    findings.chart({.kind = agon::Chart::Kind::bars, .table = "squares", .x = "x", .y = {"y"}});
  }

  agon::AnyGame game;
  std::vector<agon::AnyStrategy> strategies;
  std::int64_t matches;
  agon::Value given;
};

}  // namespace

AGON_PLUGIN(Duel, Bold, Stubborn, Sweeper, Echo)
