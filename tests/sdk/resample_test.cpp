// What a seat should believe, against odds worked out by hand.
#include <agon/plugin.hpp>

#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// A secret die, of which seat 1 is told only whether it is even. It has no resample of its own.
struct Parity {
  static int run(int) { return 0; }  // A helper of this name does not make it an analyzer.
  static constexpr auto name = "parity", about = "Guess a die from its parity.";
  struct State {
    std::int8_t die = 0;
    std::int8_t guess = 0;
  };
  struct View {
    std::int8_t is_even;
  };
  struct Hint {
    static constexpr auto name = "hint";
    std::int8_t is_even;
  };
  using EventTypes = EventList<Hint>;

  Facts facts() const { return {.hidden_information = true}; }
  State start() const { return {}; }
  Turn turn(const State& state) const {
    return state.die == 0 ? Turn::chance().secret()
                          : (state.guess == 0 ? Turn::of(1) : Turn::over());
  }
  void chance(const State&, Weights& faces) const {
    for (Move face = 1; face <= 6; ++face) faces.add(face, face);
  }
  void moves(const State&, Seat, Moves& moves) const { moves.add_range(1, 6); }
  void apply(State& state, Move move, Events events) const {
    if (state.die == 0) events.disclose(no_seat, Hint{static_cast<std::int8_t>(move % 2 == 0)});
    (state.die == 0 ? state.die : state.guess) = static_cast<std::int8_t>(move);
  }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[1] = state.guess == state.die;
  }
  View view(const State& state, Seat) const {
    return {static_cast<std::int8_t>(state.die != 0 && state.die % 2 == 0)};
  }
  std::string move_name(Move move) const { return concat("guess ", move); }
};

TEST(Resample, ByDefaultFollowsBayesRule) {
  add_plugin(detail::plugin_of<Parity>());
  const AnyGame parity = game("parity");
  Position position = parity.start();
  Logs logs(2);
  parity.apply(position, 4, &logs);
  ViewBuffer view = parity.view_buffer();
  parity.view(position, 1, view);
  Rng rng(5);
  std::array<int, 7> counts{};
  constexpr int draws = 6000;
  for (int i = 0; i < draws; ++i) {
    parity.resample({1, view.data(), logs.of(1), {}}, rng, position);
    ++counts.at(static_cast<std::size_t>(static_cast<const Parity::State*>(position.data())->die));
  }
  for (std::size_t face = 1; face <= 6; ++face) {
    EXPECT_NEAR(counts[face], face % 2 == 0 ? draws * static_cast<double>(face) / 12 : 0, 130)
        << face;
  }
  EXPECT_TRUE(conforms("parity"));
}

/// The share of guesses that `holds` for, after any secret coins and then `steps`.
template <class Rules, class Holds>
double share_of_guesses(const AnyGame& played, const std::vector<Move>& steps, Holds holds) {
  Position position = played.start();
  Logs logs(played.seats());
  Rng rng(3);
  while (played.turn(position).witnesses == nobody) played.apply(position, rng.below(2), &logs);
  for (const Move step : steps) played.apply(position, step, &logs);
  const Seat seat = played.turn(position).seat;
  ViewBuffer view = played.view_buffer();
  played.view(position, seat, view);
  constexpr int guesses = 10'000;
  double hits = 0;
  for (int i = 0; i < guesses; ++i) {
    played.resample({seat, view.data(), logs.of(seat), {}}, rng, position);
    hits += holds(*static_cast<const typename Rules::State*>(position.data()));
  }
  return hits / guesses;
}

/// From a deck of aces and kings seat 0 draws two cards, and then seat 1 one. Seat 0 may wait or,
/// with an ace, boast. Seat 1 then guesses whether that hand has an ace. Secret coins that
/// change nothing make the states too many to list.
struct Deck {
  static constexpr auto name = "deck", about = "Guess the rival's hand.";
  static constexpr Move ace = 0;
  static constexpr Move king = 1;
  struct State {
    std::array<int, 3> cards{-1, -1, -1};
    int turns = 0;
    int guess = 0;
    int coins = 0;
  };
  struct View {
    std::array<int, 2> cards;
    void describe(Fields& fields) const { fields.add("cards", cards, "0 is an ace"); }
  };

  int copies;
  int coins;
  explicit Deck(Params& params)
      : copies(params.integer("copies", 2, {2, 9}, "")),
        coins(params.integer("coins", 0, {0, 20}, "")) {}

  Facts facts() const { return {.hidden_information = true}; }
  State start() const { return {.turns = -coins}; }
  Turn turn(const State& state) const {
    if (state.turns < 0) return Turn::chance().secret();
    if (state.turns < 3) return Turn::chance().seen_by(only(state.turns / 2));
    return state.turns < 5 ? Turn::of(state.turns - 3) : Turn::over();
  }
  void chance(const State& state, Weights& cards) const {
    for (const Move card : {ace, king})
      cards.add(card, copies - std::ranges::count(state.cards, card));
  }
  void moves(const State& state, Seat seat, Moves& moves) const {
    moves.add_range(0, seat == 1 || state.cards[0] == ace || state.cards[1] == ace ? 1 : 0);
  }
  void apply(State& state, Move move) const {
    if (state.turns < 0) state.coins = 2 * state.coins + move;
    if (state.turns >= 0 && state.turns < 3) state.cards.at(state.turns) = move;
    if (state.turns++ == 4) state.guess = move;
  }
  void payoffs(const State& state, std::span<Ratio> payoffs) const {
    payoffs[1] = state.guess == std::min(state.cards[0], state.cards[1]);
  }
  View view(const State& state, Seat seat) const {
    return {seat == 0 ? std::array{state.cards[0], state.cards[1]}
                      : std::array{state.cards[2], -1}};
  }
  std::string move_name(Move move) const { return concat("say ", move); }
};

bool has_an_ace(const Deck::State& state) {
  return std::min(state.cards[0], state.cards[1]) == Deck::ace;
}

TEST(Resample, ByDefaultWeighsWhatTheSeatDrewAndSaw) {
  add_plugin(detail::plugin_of<Deck>());
  // After an ace for seat 1 the hand has the other with 2/3, and then waits half as often.
  const std::vector<Move> steps{Deck::king, Deck::king, Deck::ace, 0};
  EXPECT_NEAR(share_of_guesses<Deck>(game("deck"), steps, has_an_ace), 1.0 / 2, 0.02);
  EXPECT_NEAR(share_of_guesses<Deck>(game("{type: deck, coins: 20}"), steps, has_an_ace), 1.0 / 2,
              0.02);
  // With three of each, that 2/3 is 7/10.
  EXPECT_NEAR(share_of_guesses<Deck>(game("{type: deck, copies: 3}"), steps, has_an_ace), 7.0 / 13,
              0.02);
  EXPECT_TRUE(conforms("{type: deck, coins: 20}", {.matches = 20}));
}

/// The same game, with a resample of one's choice.
struct OwnDeck : Deck {
  static constexpr auto name = "own_deck";
  enum class Way : std::uint8_t { right, sorted, even, deaf, stubborn };
  Way way;
  explicit OwnDeck(Params& params)
      : Deck(params),
        way(params.choice<Way>("way", {"right", "sorted", "even", "deaf", "stubborn"}, "")) {}

  State resample(const View& view, Seat seat, Log log, Rng& rng) const {
    State state{.turns = 3 + seat};
    const auto deal = [&](int place) {
      WeightBuffer left(2);
      chance(state, left);
      state.cards.at(place) = way == Way::even ? rng.pick(left).move : left.draw(rng);
    };
    if (seat == 0) {
      state.cards = {view.cards[0], view.cards[1], -1};
      deal(2);
      return state;
    }
    const bool has_boasted = log.back().as<Moved>()->move == 1 && way != Way::deaf;
    do {
      state.cards = {-1, -1, view.cards[0]};
      deal(0);
      deal(1);
    } while ((has_boasted || way == Way::stubborn) && !has_an_ace(state));
    if (way == Way::sorted) std::sort(state.cards.begin(), state.cards.begin() + 2);
    return state;
  }
};

ConformanceReport report_on_deck(const std::string& parameters) {
  add_plugin(detail::plugin_of<OwnDeck>());
  return check_conformance(game("{type: own_deck, " + parameters + "}"), {.matches = 60});
}

TEST(ResampleOdds, RightOnesPassHoweverTheHandIsKept) {
  for (const char* way : {"way: right", "way: sorted", "way: sorted, copies: 5"}) {
    const ConformanceReport report = report_on_deck(way);
    EXPECT_TRUE(report.passed()) << way << report.to_string();
  }
}

TEST(ResampleOdds, WrongOnesFailWithBothFigures) {
  for (const char* way : {"way: even", "way: deaf", "way: stubborn"}) {
    const std::string report = report_on_deck(way).to_string();
    EXPECT_TRUE(mentions(report, "FAIL  resampled states have the right odds")) << way;
    EXPECT_TRUE(mentions(report, "% of its guesses, but the odds are ")) << way;
  }
}

TEST(ResampleOdds, AGameTooLargeToListIsNotCalledRight) {
  EXPECT_TRUE(mentions(report_on_deck("coins: 20").to_string(), "skip  resampled states have"));
}

}  // namespace
}  // namespace agon::test
