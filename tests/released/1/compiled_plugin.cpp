// Stands for a plugin that was compiled for version 1 of the boundary and never again. It uses
// nothing of today's SDK, so it loads only while the host still speaks that version. Never edit it.
#include <algorithm>
#include <atomic>
#include <cstring>

#include "json.hpp"

namespace released {
namespace {

Status say(const char* json, Writer& out) { return write_json(Json::parse(json), out); }

/// Take one coin or two; the last coin wins.
struct Pile {
  std::int32_t coins;
  Seat mover;
};
const Pile& pile_at(const void* bytes) { return *static_cast<const Pile*>(bytes); }
Move most_takeable(const Pile& pile) { return std::min(pile.coins, 2); }
Move any_take(const Pile& pile, Rng& rng) {
  rng.state = rng.state * 6364136223846793005 + 1442695040888963407;
  return 1 + static_cast<Move>(rng.state >> 63) % most_takeable(pile);
}
Event take(Pile& pile, Move coins, EventSink* sink) {
  Event moved{moved_kind, static_cast<std::int8_t>(pile.mover), false, {}};
  std::memcpy(moved.payload.data(), &coins, sizeof coins);
  if (sink != nullptr) sink->hear(moved, ~Seats{0});
  pile = {pile.coins - coins, 1 - pile.mover};
  return moved;
}
Status pay(const Pile& pile, Span<Ratio> payoffs) {
  payoffs.data[pile.mover] = {0, 1};
  payoffs.data[1 - pile.mover] = {1, 1};
  return nullptr;
}
std::string take_name(const Event& moved) { return "take " + std::to_string(moved.payload[0]); }

struct PileReferee final : Referee {
  explicit PileReferee(Pile first) : first(first) {}
  Status play(const MatchSetup& setup, MatchOutcome& outcome) noexcept override {
    for (const Seat seat : {0, 1}) {
      if (Player* player = setup.players.data[seat]) player->begin(seat, setup.deal_seed + seat);
    }
    Pile pile = first;
    Rng rng{setup.deal_seed};
    std::vector<Event> log;
    constexpr std::array<Move, 2> takes{1, 2};
    for (outcome.fingerprint = 0; pile.coins > 0;) {
      Move move = any_take(pile, rng);
      const std::size_t known = (setup.log_readers >> pile.mover & 1) * log.size();
      const Span<const Move> legal{takes.data(), static_cast<std::size_t>(most_takeable(pile))};
      if (Player* player = setup.players.data[pile.mover]) {
        const Status failed = player->choose({pile.mover, &pile, {log.data(), known}, legal}, move);
        if (failed != nullptr) return failed;
      }
      log.push_back(take(pile, move, setup.observer));
      outcome.fingerprint = outcome.fingerprint * 3 + move;
    }
    outcome.moves = std::ssize(log);
    outcome.measures.data[0] = log.back().payload[0];
    return pay(pile, outcome.payoffs);
  }
  Pile first;
};

struct PileGame final : Game {
  explicit PileGame(int coins) : first{coins, 0} {}
  Status facts(Writer& out) const noexcept override {
    return say(R"({"seats": 2, "teams": 0, "lowest_payoff": 0, "highest_payoff": 1,
      "constant_sum": 1, "hidden_information": false, "hidden_turn_order": false,
      "perfect_recall": true, "most_choices": 2, "most_turns": 99, "has_chance": false,
      "measures": [{"name": "last_take", "help": "Its coins", "lowest": 1.0, "highest": 2.0}],
      "has_joint_turns": false, "resample_reads_log": false, "state_size": 8, "key_size": 8,
      "view_size": 8, "abilities": ["measure"], "a_key_that_nobody_knows": [1]})",
               out);
  }
  Status manual(Writer& out) const noexcept override {
    return say(R"({"moves": "take 1 or take 2", "view": {"coins": "How many are left"},
      "events": {"move": {"says": "{move}", "fields": {"move": "Its name"}}},
      "example": {"seat": 0, "view": {"coins": 7}, "history": [], "moves": ["take 1"]}})",
               out);
  }
  Status start(void* state) const noexcept override { return put(first, state); }
  Status turn(const void* state, Turn& out) const noexcept override {
    const auto [coins, mover] = pile_at(state);
    out =
        coins == 0 ? Turn{0, -1, 0, ~Seats{0}, 0} : Turn{1, mover, Seats{1} << mover, ~Seats{0}, 0};
    return nullptr;
  }
  Status moves(const void* state, Seat, Moves& out) const noexcept override {
    for (Move move = 1; move <= most_takeable(pile_at(state)); ++move) *out.end++ = move;
    return nullptr;
  }
  Status chance(const void*, Weights&) const noexcept override { return &no_such_turn; }
  Status sample(const void*, Rng&, Move&) const noexcept override { return &no_such_turn; }
  Status random_move(const void* state, Seat, Rng& rng, Move& out) const noexcept override {
    out = any_take(pile_at(state), rng);
    return nullptr;
  }
  Status apply(void* state, Move move, EventSink* sink) const noexcept override {
    take(*static_cast<Pile*>(state), move, sink);
    return nullptr;
  }
  Status apply_joint(void*, Span<const Move>, EventSink*) const noexcept override {
    return &no_such_turn;
  }
  Status payoffs(const void* state, Span<Ratio> out) const noexcept override {
    return pay(pile_at(state), out);
  }
  Status playout(void* state, Rng& rng, Span<Ratio> out) const noexcept override {
    while (pile_at(state).coins > 0) apply(state, any_take(pile_at(state), rng), nullptr);
    return payoffs(state, out);
  }
  Status view(const void* state, Seat, void* out) const noexcept override {
    return put(pile_at(state), out);
  }
  Status resample(const Situation& known, Rng&, void* state) const noexcept override {
    return put(pile_at(known.view), state);
  }
  Status move_name(Seat, Move move, Writer& out) const noexcept override {
    return write_json("take " + std::to_string(move), out);
  }
  Status describe_view(const void* seen, Writer& out) const noexcept override {
    return write_json({{"coins", pile_at(seen).coins}}, out);
  }
  Status draw_view(const void* seen, Writer& out) const noexcept override {
    return write_json(std::string(pile_at(seen).coins, 'o'), out);
  }
  Status describe_event(const Event& event, Writer& out) const noexcept override {
    return write_json({{"event", "move"}, {"seat", event.seat}, {"move", take_name(event)}}, out);
  }
  Status narrate_event(const Event& event, Writer& out) const noexcept override {
    return write_json(take_name(event), out);
  }
  Status make_referee(Referee*& out) const noexcept override {
    out = std::make_unique<PileReferee>(first).release();
    return nullptr;
  }
  const void* extension(Text) const noexcept override { return nullptr; }

  static Status put(Pile pile, void* where) {
    std::memcpy(where, &pile, sizeof pile);
    return nullptr;
  }
  static constexpr Failure no_such_turn{0, {"no such turn", 12}, nullptr};
  Pile first;
};

Move best_take(const Situation& situation) {
  return std::max(pile_at(situation.view).coins % 3, 1);
}

struct ThirdsPlayer final : Player {
  Status begin(Seat, std::uint64_t) noexcept override { return nullptr; }
  Status choose(const Situation& situation, Move& out) noexcept override {
    out = best_take(situation);
    return nullptr;
  }
  void* extension(Text) noexcept override { return nullptr; }
};

struct Thirds final : Strategy {
  Status facts(Writer& out) const noexcept override {
    return say(R"({"reads_log": false, "states_policy": true, "uniform": false})", out);
  }
  Status make_player(Player*& out) const noexcept override {
    out = std::make_unique<ThirdsPlayer>().release();
    return nullptr;
  }
  Status policy(const Situation& situation, Weights& out) const noexcept override {
    *out.end++ = {best_take(situation), 1};
    return nullptr;
  }
  const void* extension(Text) const noexcept override { return nullptr; }
};

/// Reports what the host and today's plugins tell it.
struct Survey final : Analyzer {
  explicit Survey(Host& host) : host(host) {}

  struct Sum final : Task {
    Status run(std::int64_t index) noexcept override {
      total += index;
      return nullptr;
    }
    std::atomic<std::int64_t> total = 0;
  };

  Status run(Writer& out) const noexcept override {
    JsonWriter spec, facts, solved, record, ignored;
    const Game* game = nullptr;
    const Strategy* strategy = nullptr;
    Sum sum;
    Status failed = host.game(JsonDocument(R"({"type": "nim", "rows": [2]})"), game, spec);
    const auto then = [&](auto step) { failed = failed != nullptr ? failed : step(); };
    then([&] { return game->facts(facts); });
    then([&] { return host.strategy(JsonDocument(R"("perfect")"), *game, strategy, ignored); });
    then([&] {
      return host.analyze(JsonDocument(R"({"type": "solve", "game": "guess_who"})"), solved);
    });
    then([&] { return host.tournament(text_of("league"), record); });
    then([&] { return host.tournament_game(text_of("league"), game, ignored); });
    then([&] {
      return host.tournament_strategy(text_of("league"), text_of("thirds"), strategy, ignored);
    });
    then([&] { return host.parallel(101, sum); });
    then([&] { return host.progress(1); });
    if (failed != nullptr) return failed;

    Json findings = Json::parse(R"({"conclusion": "All is as it was.", "help": {"sum": "0 to 100"},
      "blocks": [{"note": "A note.", "title": ""}, {"working": "1 + 1", "title": "Working"},
        {"table": {"name": "squares", "title": "", "columns": ["x", "y"], "legend": ["odd"],
          "compact": false, "folded": false, "marks": [[0, 1, 0]], "rows": [[1, 1], [2, 4]]}},
        {"chart": {"kind": 1, "title": "", "table": "squares", "x": "x", "y": ["y"], "value": "",
          "split": "", "dots": [], "reference": "", "regions": "", "path": "", "x_label": "",
          "y_label": "", "log_x": false, "log_y": false}},
        {"a_block_that_nobody_knows": 1}]})");
    findings["values"] = {{"sum", sum.total.load()},
                          {"has_seed", host.seed() != 0},
                          {"has_oracle", host.extension(text_of("nobody.oracle/1")) != nullptr},
                          {"spec", spec.value},
                          {"facts", facts.value},
                          {"solved", solved.value},
                          {"record", record.value}};
    return write_json(findings, out);
  }
  const void* extension(Text) const noexcept override { return nullptr; }
  Host& host;
};

Status make_pile(ParamReader& reader, Host&, Game*& out) noexcept {
  JsonWriter coins;
  const Status failed = reader.read(JsonDocument(R"({"name": "coins", "help": "At first",
    "shape": {"kind": "integer", "lowest": 1, "highest": 99}, "default": 7, "required": false})"),
                                    coins);
  if (coins.value == 13) reader.reject(text_of("coins"), text_of("that is unlucky"));
  if (failed == nullptr && reader.ok()) out = std::make_unique<PileGame>(coins.value).release();
  return failed;
}
Status make_thirds(ParamReader&, Host&, const Game* game, const Document&,
                   Strategy*& out) noexcept {
  if (game != nullptr) out = std::make_unique<Thirds>().release();
  return nullptr;
}
Status make_survey(ParamReader&, Host& host, Analyzer*& out) noexcept {
  out = std::make_unique<Survey>(host).release();
  return nullptr;
}

}  // namespace

extern "C" __attribute__((visibility("default"))) const Plugin* agon_plugin() noexcept {
  static const ViewSignature view{text_of("pile"), 1, sizeof(Pile)};
  static const ViewSignature none{text_of(""), 0, 0};
  static const std::array<Component, 3> components{
      {{0, text_of("pile"), text_of("Take one or two."), view, make_pile, nullptr, nullptr},
       {1, text_of("pile.thirds"), text_of("Leaves threes."), view, nullptr, make_thirds, nullptr},
       {2, text_of("survey"), text_of("Asks the host."), none, nullptr, nullptr, make_survey}}};
  static const Plugin plugin{1, {components.data(), components.size()}, nullptr};
  return &plugin;
}

}  // namespace released
