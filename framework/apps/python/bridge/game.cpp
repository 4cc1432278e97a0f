// The boundary's Game for a subclass of agon.Game.
#include <agon/detail/game_adapter.hpp>
#include <algorithm>

#include "bridge/bridge.hpp"
#include "bridge/game_rules.hpp"
#include "bridge/makers.hpp"

namespace agon::python {
namespace {

struct Shared {
  Held<StateTable> table;
  Digest start;
  GameInfo info;
  std::string moves_about;

  bool has(std::string_view ability) const {
    return std::ranges::count(info.abilities, ability) != 0;
  }
};

class VisitingReferee final : public Referee {
 public:
  VisitingReferee(StateTable& table, const GameRules& rules, const GameInfo& info)
      : table_(table), referee_(rules, info) {}

  Status play(const MatchSetup& setup, MatchOutcome& outcome) noexcept override {
    const StateTable::Visit visit(table_);
    return referee_.play(setup, outcome);
  }

 private:
  StateTable& table_;
  detail::RulesReferee<GameRules> referee_;
};

class PythonGame final : public Game, private Estimator, private Pictures {
  using View = GameRules::View;

 public:
  explicit PythonGame(const std::shared_ptr<const Shared>& shared, Seat guesser = no_seat)
      : shared_(shared),
        table_(*shared->table),
        info_(shared->info),
        rules_(table_, shared->start, info_, guesser) {
    for (Seat seat = 0; guesser == no_seat && info_.resample_reads_log && seat < info_.seats;
         ++seat)
      guessers_.push_back(std::make_unique<PythonGame>(shared, seat));
  }

  Status facts(Writer& out) const noexcept override {
    return guard([&] { detail::document_of(info_).write(out); });
  }
  Status manual(Writer& out) const noexcept override {
    return guard([&] { written_manual().write(out); });
  }

  Status start(void* state) const noexcept override {
    new (state) Digest(rules_.start());
    return nullptr;
  }
  Status turn(const void* state, Turn& out) const noexcept override {
    return guard([&] { out = rules_.turn(typed(state)); });
  }
  Status moves(const void* state, Seat seat, Moves& out) const noexcept override {
    return guard([&] { rules_.moves(typed(state), seat, out); });
  }
  Status chance(const void* state, Weights& out) const noexcept override {
    return guard([&] { rules_.chance(typed(state), out); });
  }
  Status sample(const void* state, Rng& rng, Move& out) const noexcept override {
    return guard([&] {
      out = detail::draw_outcome(rules_, typed(state), rng,
                                 detail::scratch_weights(info_.most_choices));
    });
  }
  Status random_move(const void* state, Seat seat, Rng& rng, Move& out) const noexcept override {
    return guard([&] {
      out = detail::draw_move(rules_, typed(state), seat, rng,
                              detail::scratch_moves(info_.most_choices));
    });
  }
  Status apply(void* state, Move move, EventSink* sink) const noexcept override {
    return guard(
        [&] { detail::make_move(rules_, typed(state), told(state, sink), move, Events(sink)); });
  }
  Status apply_joint(void* state, Span<const Move> by_seat,
                     EventSink* sink) const noexcept override {
    return guard([&] {
      detail::make_joint_move(rules_, typed(state), told(state, sink), by_seat.view(),
                              Events(sink));
    });
  }
  Status payoffs(const void* state, Span<Ratio> out) const noexcept override {
    return guard([&] { detail::read_payoffs(rules_, typed(state), out.view()); });
  }
  Status playout(void* state, Rng& rng, Span<Ratio> out) const noexcept override {
    return guard([&] {
      typed(state) = table_.play_out(table_.at(typed(state)), info_.most_turns, rng).digest;
      detail::read_payoffs(rules_, typed(state), out.view());
    });
  }

  Status view(const void* state, Seat seat, void* out) const noexcept override {
    return guard([&] { new (out) View(rules_.view(typed(state), seat)); });
  }
  Status resample(const Situation& known, Rng& rng, void* state) const noexcept override {
    return guard([&] {
      const View& view = *static_cast<const View*>(known.view);
      if (info_.resample_reads_log) return guess(known, rng, state);
      typed(state) = !info_.hidden_information ? view.seen : in_python(table_.origin(), [&] {
        return table_.intern(ask("resample", fields_in(view), known.seat, rng.next())).digest;
      });
    });
  }

  /// With `no_seat`, it names an outcome of chance.
  Status move_name(Seat seat, Move move, Writer& out) const noexcept override {
    return guard([&] { out.text(name_of(seat, move)); });
  }
  Status describe_view(const void* view, Writer& out) const noexcept override {
    return guard([&] { described(*static_cast<const View*>(view)).write(out); });
  }
  Status draw_view(const void* seen, Writer& out) const noexcept override {
    return guard([&] {
      const View& view = *static_cast<const View*>(seen);
      out.text(in_python(table_.origin(), [&] {
        return shared_->has("draw") ? to_value(ask("draw", fields_in(view))).as_text()
                                    : detail::draw_fields(to_value(fields_in(view)));
      }));
    });
  }
  Status describe_event(const Event& event, Writer& out) const noexcept override {
    return guard([&] {
      const auto [name, field, value] = content_of(event);
      detail::event_record(name, event.seat, Value::map({{field, value}})).write(out);
    });
  }
  Status narrate_event(const Event& event, Writer& out) const noexcept override {
    return guard([&] {
      if (const auto drawn = event.as<Drawn>()) {
        return out.text("Chance draws " + name_of(no_seat, drawn->outcome));
      }
      out.text(concat(event.is<Saw>() ? "sees " : "", content_of(event).value));
    });
  }

  Status make_referee(Referee*& out) const noexcept override {
    return guard([&] { out = std::make_unique<VisitingReferee>(table_, rules_, info_).release(); });
  }
  const void* extension(Text wanted) const noexcept override {
    if (wanted.view() == Estimator::name && shared_->has("estimate")) {
      return static_cast<const Estimator*>(this);
    }
    if (wanted.view() == Pictures::name && shared_->has("picture")) {
      return static_cast<const Pictures*>(this);
    }
    return nullptr;
  }

 private:
  Status estimate(const void* state, Span<double> out) const noexcept override {
    return guard([&] {
      in_python(table_.origin(), [&] {
        const py::list found = ask("estimate", table_.at(typed(state)).state);
        for (std::size_t i = 0; i < out.size; ++i) out.data[i] = found[i].cast<double>();
      });
    });
  }

  Status picture(const Situation& seen, Writer& out) const noexcept override {
    return guard([&] {
      const View& view = *static_cast<const View*>(seen.view);
      in_python(table_.origin(), [&] {
        return to_value(ask("picture", fields_in(view), seen.seat));
      }).write(out);
    });
  }

  struct Content {
    const char* event;
    const char* field;
    Value value;
  };

  template <class... Arguments>
  py::object ask(const char* method, const Arguments&... arguments) const {
    return table_.rules().attr(method)(arguments...);
  }
  static Digest& typed(void* state) { return *static_cast<Digest*>(state); }
  static const Digest& typed(const void* state) { return *static_cast<const Digest*>(state); }
  Turn told(const void* state, const EventSink* sink) const {
    return sink != nullptr ? rules_.turn(typed(state)) : Turn();
  }

  void guess(const Situation& known, Rng& rng, void* state) const {
    try {
      detail::resample_by_replay(*guessers_[known.seat], info_, known, rng, state);
    } catch (const Refusal& refusal) {
      if (refusal.origin() != nullptr) throw;
      throw Refusal(
          concat("too many secrets to list, and too few guesses at them fit the views of seat ",
                 known.seat,
                 "; give the game a method resample(self, view, seat, rng), "
                 "which draws what the seat cannot see"));
    }
  }

  /// Only inside Python.
  py::object fields_in(const View& view) const {
    return info_.hidden_information ? table_.sight(view.seen)->fields
                                    : ask("view", table_.at(view.seen).state, view.seat);
  }
  Value described(const View& view) const {
    return in_python(table_.origin(), [&] { return to_value(ask("for_bots", fields_in(view))); });
  }
  std::string name_of(Seat seat, Move move) const {
    return in_python(table_.origin(),
                     [&] { return to_value(ask("name", move, seat == no_seat)).as_text(); });
  }

  Content content_of(const Event& event) const {
    if (const auto moved = event.as<Moved>()) {
      return {Moved::name, "move", name_of(event.seat, moved->move)};
    }
    return in_python(table_.origin(), [&]() -> Content {
      if (const auto drawn = event.as<Drawn>()) {
        return {Drawn::name, "outcome", to_value(ask("outcome", drawn->outcome))};
      }
      return {Saw::name, "view", to_value(table_.sight(event.as<Saw>()->sight)->fields)};
    });
  }

  Value written_manual() const {
    const auto event = [](const char* says, const char* field, const char* help) {
      return Value::map({{"says", says}, {"fields", Value::map({{field, help}})}});
    };
    Value events = Value::map();
    if (info_.hidden_information) {
      events.set(Saw::name, event("sees {view}", "view", "Your view, whenever it has changed"));
    } else if (info_.has_chance) {
      events.set(Drawn::name, event("Chance draws {outcome}", "outcome", "What chance drew"));
    }
    const auto of_view = [&](const void* view) {
      const Value fields = described(*static_cast<const View*>(view));
      Value help = Value::map();
      for (std::size_t i = 0; i < fields.size(); ++i) {
        help.append(fields.keys()[i], "Such as " + fields.at(i).to_json());
      }
      return help;
    };
    const auto of_move = [&](Seat, Move) {
      return Value::map({{"move", info_.hidden_information ? "Your own move, as `moves` named it"
                                                           : "The move, as `moves` named it"}});
    };
    return detail::write_manual(*this, shared_->moves_about.c_str(), events, {of_view, of_move});
  }

  std::shared_ptr<const Shared> shared_;
  StateTable& table_;
  const GameInfo& info_;
  GameRules rules_;
  std::vector<std::unique_ptr<PythonGame>> guessers_;
};

void read_facts(const Value& facts, Shared& shared) {
  GameInfo& info = shared.info;
  info.seats = facts["seats"].as_int();
  info.teams = facts["teams"].as_int();
  info.lowest_payoff = facts["lowest_payoff"].as_ratio();
  info.highest_payoff = facts["highest_payoff"].as_ratio();
  if (!facts["constant_sum"].is_null()) info.constant_sum = facts["constant_sum"].as_ratio();
  info.most_choices = facts["most_choices"].as_int();
  info.most_turns = facts["most_turns"].as_integer();
  for (const std::string& name : facts["measures"].keys()) {
    info.measures.push_back({name, facts["measures"][name].as_text()});
  }
  for (const Value& name : facts["abilities"].items()) info.abilities.push_back(name.as_text());
  info.hidden_information = info.hidden_turn_order = shared.has("view");
  info.has_chance = shared.has("chance");
  info.has_joint_turns = shared.has("apply_joint");
  info.strongest = facts["strongest"].items();
  info.resample_reads_log = info.hidden_information && !shared.has("resample");
  info.state_size = info.key_size = sizeof(GameRules::State);
  info.view_size = sizeof(GameRules::View);
  detail::validate_facts(info);
  shared.moves_about = facts["moves_about"].as_text();
}

}  // namespace

std::unique_ptr<Game> game_of(const Source& source, ParamReader& reader) {
  return in_python(source.origin, [&]() -> std::unique_ptr<Game> {
    const py::object parameters = script("agon_parameters").attr("Parameters")(source.object);
    Value values = Value::list();
    for (const py::handle declaration : parameters.attr("declarations")) {
      detail::ValueWriter value;
      check(reader.read(detail::ValueDocument(to_value(declaration)), value));
      values.push(value.take());
    }
    if (!reader.ok()) return nullptr;
    const py::object game = parameters.attr("make")(to_python(values));
    const py::object rules = script("agon_rules").attr("Rules")(game, digest_function());

    const auto shared = std::make_shared<Shared>();
    read_facts(to_value(script("agon_trial").attr("facts_by_trial")(rules)), *shared);
    shared->table.reset(new StateTable(rules, shared->info.hidden_information, source.origin));
    shared->start = shared->table->intern(rules.attr("start")()).digest;
    return std::make_unique<PythonGame>(shared);
  });
}

}  // namespace agon::python
