// Makes a Game of an author's rules.
#pragma once

#include <agon/boundary/estimator.hpp>
#include <agon/boundary/series.hpp>
#include <agon/detail/component.hpp>
#include <agon/detail/describing.hpp>
#include <agon/detail/documents.hpp>
#include <agon/detail/series_loop.hpp>

namespace agon::detail {

/// Throws if the declared facts are impossible, or past the SDK's limits.
void validate_facts(const GameInfo& info);
/// The `resample` of a game that has none: replays the log, guessing what the seat did not see.
void resample_by_replay(const Game& game, const GameInfo& info, const Situation& known, Rng& rng,
                        void* state);
struct HelpSource {
  std::function<Value(const void* view)> of_view;
  std::function<Value(Seat, Move)> of_move;
};
/// The manual, from what only the rules' types can tell and from one sample match.
Value write_manual(const Game& game, const char* moves_about, const Value& events,
                   const HelpSource& source);
void write_picture(const std::function<void(Picture&)>& draw, Writer& out);
/// This thread's lists, with at least `room`.
Moves scratch_moves(int room);
Weights scratch_weights(int room);

template <class R>
class GameAdapter final : public Game, private Estimator, private Pictures, private MatchSeries {
  using State = StateOf<R>;
  using View = ViewOf<R>;
  using OwnEvents = typename EventsOf<R>::type;
  static_assert(std::has_unique_object_representations_v<View> && alignof(View) <= 8,
                "View must hold only integers, bools, enums and std::arrays of them, without "
                "padding: give its members one size, or fill each gap with an unused member");
  static_assert(have_distinct_kinds(OwnEvents{}),
                "two event types clash, with each other or with `move` or `chance`: rename one");

 public:
  explicit GameAdapter(Params& params) : rules_(construct<R>(params)) {
    if (!params.ok()) return;
    static_cast<Facts&>(info_) = rules_.facts();
    info_.has_chance = HasChance<R>;
    info_.has_joint_turns = HasJoint<R>;
    info_.resample_reads_log = HasView<R> && !ResamplesFromView<R>;
    info_.state_size = info_.key_size = sizeof(State);
    if constexpr (HasKeySize<R>) info_.key_size = static_cast<int>(rules_.key_size());
    info_.view_size = sizeof(View);
    info_.abilities = abilities_of<R>();
    validate_facts(info_);
  }

  Status facts(Writer& out) const noexcept override {
    return guard([&] { document_of(info_).write(out); });
  }
  Status manual(Writer& out) const noexcept override {
    return guard([&] {
      const char* moves_about = "";
      if constexpr (requires { R::moves_about; }) moves_about = R::moves_about;
      const HelpSource source{
          [&](const void* seen) {
            return fields_of(rules_, *static_cast<const View*>(seen)).help();
          },
          [&](Seat seat, Move move) { return fields_of_move(rules_, seat, move).help(); }};
      write_manual(*this, moves_about, event_manual(rules_, OwnEvents{}), source).write(out);
    });
  }

  Status start(void* state) const noexcept override {
    return guard([&] { new (state) State(rules_.start()); });
  }
  Status turn(const void* state, Turn& out) const noexcept override {
    return guard([&] { out = rules_.turn(typed(state)); });
  }
  Status moves(const void* state, Seat seat, Moves& out) const noexcept override {
    return guard([&] { rules_.moves(typed(state), seat, out); });
  }
  Status chance(const void* state, Weights& out) const noexcept override {
    return guard([&] { list_chance(rules_, typed(state), out); });
  }
  Status sample(const void* state, Rng& rng, Move& out) const noexcept override {
    return guard([&] { out = draw_outcome(rules_, typed(state), rng, room_for_chance()); });
  }
  Status random_move(const void* state, Seat seat, Rng& rng, Move& out) const noexcept override {
    return guard([&] { out = draw_move(rules_, typed(state), seat, rng, room_for_moves()); });
  }
  Status apply(void* state, Move move, EventSink* sink) const noexcept override {
    return guard([&] { make_move(rules_, typed(state), told(state, sink), move, Events(sink)); });
  }
  Status apply_joint(void* state, Span<const Move> by_seat,
                     EventSink* sink) const noexcept override {
    return guard([&] {
      make_joint_move(rules_, typed(state), told(state, sink), by_seat.view(), Events(sink));
    });
  }
  Status payoffs(const void* state, Span<Ratio> out) const noexcept override {
    return guard([&] { read_payoffs(rules_, typed(state), out.view()); });
  }
  Status playout(void* state, Rng& rng, Span<Ratio> payoffs) const noexcept override {
    return guard([&] { play_out(typed(state), rng, payoffs.view()); });
  }

  Status view(const void* state, Seat seat, void* out) const noexcept override {
    return guard([&] { new (out) View(view_of(rules_, typed(state), seat)); });
  }
  Status resample(const Situation& known, Rng& rng, void* state) const noexcept override {
    return guard([&] {
      [[maybe_unused]] const View& seen = *static_cast<const View*>(known.view);
      if constexpr (ResamplesFromView<R>) {
        new (state) State(rules_.resample(seen, known.seat, rng));
      } else if constexpr (ResamplesFromLog<R>) {
        new (state) State(rules_.resample(seen, known.seat, known.log.view(), rng));
      } else if constexpr (HasView<R>) {
        resample_by_replay(*this, info_, known, rng, state);
      } else {
        new (state) State(seen);
      }
    });
  }

  Status move_name(Seat seat, Move move, Writer& out) const noexcept override {
    return guard([&] { out.text(name_of_move(rules_, seat, move)); });
  }
  Status describe_view(const void* seen, Writer& out) const noexcept override {
    return guard([&] { fields_of(rules_, *static_cast<const View*>(seen)).values().write(out); });
  }
  Status draw_view(const void* seen, Writer& out) const noexcept override {
    return guard([&] {
      if constexpr (HasDraw<R>) {
        out.text(rules_.draw(*static_cast<const View*>(seen)));
      } else {
        out.text(draw_fields(fields_of(rules_, *static_cast<const View*>(seen)).values()));
      }
    });
  }
  Status describe_event(const Event& event, Writer& out) const noexcept override {
    return guard([&] { detail::describe_event(rules_, event).write(out); });
  }
  Status narrate_event(const Event& event, Writer& out) const noexcept override {
    return guard([&] { out.text(detail::narrate_event(rules_, event)); });
  }

  Status make_referee(Referee*& out) const noexcept override {
    return guard([&] { out = std::make_unique<RulesReferee<R>>(rules_, info_).release(); });
  }
  const void* extension(Text wanted) const noexcept override {
    if (HasPicture<R> && wanted.view() == Pictures::name) return static_cast<const Pictures*>(this);
    if (HasEstimate<R> && wanted.view() == Estimator::name) {
      return static_cast<const Estimator*>(this);
    }
    if (IsQuick<R> && wanted.view() == MatchSeries::name && info_.seats == 2 &&
        info_.most_choices <= most_choices_in_a_series) {
      return static_cast<const MatchSeries*>(this);
    }
    return nullptr;
  }

 private:
  Status add_up([[maybe_unused]] Span<Player* const> players,
                [[maybe_unused]] Span<const std::uint64_t> deal_seeds,
                [[maybe_unused]] Span<double> measures,
                [[maybe_unused]] Span<Int128> sums) const noexcept override {
    return guard([&] {
      if constexpr (IsQuick<R>) {
        const std::array two{players.data[0], players.data[1]};
        const auto loop = two[0] != nullptr || two[1] != nullptr ? add_up_series<R, true>
                                                                 : add_up_series<R, false>;
        loop(rules_, info_, two, deal_seeds.view(), measures.view(), sums.view());
      }
    });
  }
  Status estimate([[maybe_unused]] const void* state, Span<double> out) const noexcept override {
    return guard([&] {
      std::ranges::fill(out.view(), 0.0);
      if constexpr (HasEstimate<R>) rules_.estimate(typed(state), out.view());
    });
  }
  Status picture([[maybe_unused]] const Situation& seen,
                 [[maybe_unused]] Writer& out) const noexcept override {
    return guard([&] {
      if constexpr (HasPicture<R>) {
        write_picture([&](Picture& drawn) { rules_.picture(Decision<View>(seen, true), drawn); },
                      out);
      }
    });
  }

  static State& typed(void* state) { return *static_cast<State*>(state); }
  static const State& typed(const void* state) { return *static_cast<const State*>(state); }

  /// The turn matters to a move only for its log.
  Turn told(const void* state, const EventSink* sink) const {
    return sink != nullptr ? rules_.turn(typed(state)) : Turn();
  }
  Moves room_for_moves() const {
    return HasRandomMove<R> ? Moves(nullptr, 0) : scratch_moves(info_.most_choices);
  }
  Weights room_for_chance() const {
    return HasSample<R> || !HasChance<R> ? Weights(nullptr, 0)
                                         : scratch_weights(info_.most_choices);
  }

  [[gnu::flatten]] void play_out(State& state, Rng& caller_rng, std::span<Ratio> payoffs) const {
    const Moves move_room = room_for_moves();
    const Weights chance_room = room_for_chance();
    Rng rng = caller_rng;
    play_to_end(
        rules_, info_, state, Events(),
        [&](const Turn&) { return draw_outcome(rules_, state, rng, chance_room); },
        [&](Seat seat) { return draw_move(rules_, state, seat, rng, move_room); });
    caller_rng = rng;
    read_payoffs(rules_, state, payoffs);
  }

  const R rules_;
  GameInfo info_;
};

template <class R>
Status make_game(ParamReader& reader, Host& host, Game*& out) noexcept {
  return guard([&] {
    Params params(reader, host);
    auto made = std::make_unique<GameAdapter<R>>(params);
    if (params.ok()) out = made.release();
  });
}

}  // namespace agon::detail
