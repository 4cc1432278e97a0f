// Which optional members an author's rules have, and what stands in for those they lack.
#pragma once

#include <agon/decision.hpp>
#include <agon/error.hpp>
#include <agon/rules.hpp>

namespace agon::detail {

template <class R>
using StateOf = typename R::State;

template <class R>
concept HasChance = requires(const R r, const StateOf<R> s, Weights w) { r.chance(s, w); };
template <class R>
concept HasSample = requires(const R r, const StateOf<R> s, Rng g) { r.sample(s, g); };
template <class R>
concept HasRandomMove = requires(const R r, const StateOf<R> s, Rng g) { r.random_move(s, 0, g); };
template <class R>
concept HasJoint =
    requires(const R r, StateOf<R> s, std::span<const Move> m) { r.apply_joint(s, m, Events{}); };
template <class R>
concept HasView = requires(const R r, const StateOf<R> s) { r.view(s, Seat{}); };
template <class R>
concept HasMeasure =
    requires(const R r, const StateOf<R> s, std::span<double> m) { r.measure(s, m); };
template <class R>
concept HasEstimate =
    requires(const R r, const StateOf<R> s, std::span<double> p) { r.estimate(s, p); };
template <class R>
concept HasEvents = requires { typename R::EventTypes; };
template <class R>
concept HasKeySize = requires(const R r) { r.key_size(); };
template <class R>
concept HasMoveFields = requires(const R r, Fields f) { r.describe_move(Move{}, f); };

template <class R>
decltype(auto) view_of(const R& rules, const StateOf<R>& state, [[maybe_unused]] Seat seat) {
  if constexpr (HasView<R>) {
    return rules.view(state, seat);
  } else {
    return state;
  }
}

template <class R>
using ViewOf = std::remove_cvref_t<decltype(view_of(std::declval<const R&>(),
                                                    std::declval<const StateOf<R>&>(), 0))>;

template <class R>
concept ResamplesFromView = requires(const R r, const ViewOf<R> v, Rng g) { r.resample(v, 0, g); };
template <class R>
concept ResamplesFromLog =
    requires(const R r, const ViewOf<R> v, Rng g) { r.resample(v, 0, Log{}, g); };
template <class R>
concept HasDraw = requires(const R r, const ViewOf<R> v) { r.draw(v); };
template <class R>
concept HasPicture =
    requires(const R r, const Decision<ViewOf<R>> d, Picture& p) { r.picture(d, p); };

/// Fails to compile, with one plain sentence for each required member that is missing.
template <class R>
constexpr bool has_required_rules() {
  using State = typename R::State;
  static_assert(std::has_unique_object_representations_v<State> && alignof(State) <= 8,
                "State must hold only integers, bools, enums and std::arrays of them, without "
                "padding: give its members one size, or fill each gap with an unused member");
  static_assert(
      requires(const R r) { Facts{r.facts()}; }, "a game needs: agon::Facts facts() const");
  static_assert(requires(const R r) { State(r.start()); }, "a game needs: State start() const");
  static_assert(
      requires(const R r, const State s) { Turn(r.turn(s)); },
      "a game needs: agon::Turn turn(const State&) const");
  static_assert(
      requires(const R r, const State s, Moves m) { r.moves(s, Seat{}, m); },
      "a game needs: void moves(const State&, agon::Seat, agon::Moves&) const");
  static_assert(
      requires(const R r, State s) { r.apply(s, Move{}, Events{}); } ||
          requires(const R r, State s) { r.apply(s, Move{}); } ||
          requires(const R r, State s, std::span<const Move> m) { r.apply_joint(s, m, Events{}); },
      "a game needs: void apply(State&, agon::Move, agon::Events) const");
  static_assert(
      requires(const R r, const State s, std::span<Ratio> p) { r.payoffs(s, p); },
      "a game needs: void payoffs(const State&, std::span<agon::Ratio>) const");
  static_assert(
      requires(const R r) { r.move_name(Move{}); } ||
          requires(const R r) { r.move_name(Seat{}, Move{}); },
      "a game needs: std::string move_name(agon::Move) const");
  return true;
}

/// Without this, an optional member that lacks `const` would be passed over in silence.
template <class R>
constexpr bool has_only_const_hooks() {
  using State = StateOf<R>;
  using View = ViewOf<R>;
  static_assert(
      HasChance<R> || !requires(R r, State s, Weights w) { r.chance(s, w); },
      "chance() must be: void chance(const State&, agon::Weights&) const");
  static_assert(
      HasJoint<R> || !requires(R r, State s, std::span<const Move> m) {
        r.apply_joint(s, m, Events{});
      }, "apply_joint() must be const");
  static_assert(
      HasView<R> || !requires(R r, State s) { r.view(s, Seat{}); },
      "view() must be: View view(const State&, agon::Seat) const");
  static_assert(
      ResamplesFromView<R> || ResamplesFromLog<R> || !requires { &R::resample; },
      "resample() must be: State resample(const View&, agon::Seat, agon::Rng&) const, "
      "or the same with agon::Log before the Rng");
  static_assert(
      HasMeasure<R> || !requires(R r, State s, std::span<double> m) { r.measure(s, m); },
      "measure() must be: void measure(const State&, std::span<double>) const");
  static_assert(
      HasEstimate<R> || !requires(R r, State s, std::span<double> p) { r.estimate(s, p); },
      "estimate() must be: void estimate(const State&, std::span<double>) const");
  static_assert(
      HasDraw<R> || !requires(R r, View v) { std::string(r.draw(v)); },
      "draw() must be: std::string draw(const View&) const");
  static_assert(
      HasPicture<R> || !requires(R r, Decision<View> d, Picture& p) { r.picture(d, p); },
      "picture() must be: void picture(const agon::Decision<View>&, agon::Picture&) const");
  static_assert(
      HasSample<R> || !requires(R r, State s, Rng g) { r.sample(s, g); },
      "sample() must be: agon::Move sample(const State&, agon::Rng&) const");
  static_assert(
      HasRandomMove<R> || !requires(R r, State s, Rng g) { r.random_move(s, 0, g); },
      "random_move() must be: agon::Move random_move(const State&, agon::Seat, agon::Rng&) const");
  return true;
}

template <class R>
std::string name_of_move(const R& rules, [[maybe_unused]] Seat seat, Move move) {
  if constexpr (requires { rules.move_name(seat, move); }) {
    return std::string(rules.move_name(seat, move));
  } else {
    return std::string(rules.move_name(move));
  }
}

template <class R>
void list_chance(const R& rules, const StateOf<R>& state, Weights& out) {
  if constexpr (HasChance<R>) {
    rules.chance(state, out);
  } else {
    throw Error("a chance turn needs: void chance(const State&, agon::Weights&) const");
  }
}

/// `scratch` is a copy, so that the compiler can keep it in registers.
template <class R>
Move draw_outcome(const R& rules, const StateOf<R>& state, Rng& rng, Weights scratch) {
  if constexpr (HasSample<R>) {
    return rules.sample(state, rng);
  } else {
    scratch.clear();
    list_chance(rules, state, scratch);
    return scratch.draw(rng);
  }
}

template <class R>
Move draw_move(const R& rules, const StateOf<R>& state, Seat seat, Rng& rng, Moves scratch) {
  if constexpr (HasRandomMove<R>) {
    return rules.random_move(state, seat, rng);
  } else {
    scratch.clear();
    rules.moves(state, seat, scratch);
    return scratch.draw(rng);
  }
}

/// Logs a seat's or chance's move, then makes it.
template <class R>
void make_move(const R& rules, StateOf<R>& state, const Turn& turn, Move move, Events events) {
  if (!turn.is_chance()) {
    events.tell(turn.seat, Moved{move}, turn.witnesses | turn.movers);
  } else if constexpr (!HasEvents<R>) {
    events.tell(no_seat, Drawn{move}, turn.witnesses);
  }
  if constexpr (requires { rules.apply(state, move, events); }) {
    rules.apply(state, move, events);
  } else if constexpr (requires { rules.apply(state, move); }) {
    rules.apply(state, move);
  } else {
    throw Error("this turn needs: void apply(State&, agon::Move, agon::Events) const");
  }
}

template <class R>
void make_joint_move(const R& rules, StateOf<R>& state, const Turn& turn,
                     std::span<const Move> by_seat, Events events) {
  if constexpr (HasJoint<R>) {
    if (events.wanted()) {
      for (const Seat seat : EachSeat(turn.movers)) {
        events.tell(seat, Moved{by_seat[seat]}, turn.witnesses | only(seat));
      }
    }
    rules.apply_joint(state, by_seat, events);
  } else {
    throw Error(
        "a joint turn needs: void apply_joint(State&, std::span<const agon::Move>, agon::Events) "
        "const");
  }
}

template <class R>
void read_payoffs(const R& rules, const StateOf<R>& state, std::span<Ratio> out) {
  for (Ratio& payoff : out) payoff = 0;
  rules.payoffs(state, out);
}

template <class R>
std::vector<std::string> abilities_of() {
  std::vector<std::string> found;
  const auto note = [&](bool has, const char* member) {
    if (has) found.emplace_back(member);
  };
  note(HasChance<R>, "chance");
  note(HasJoint<R>, "apply_joint");
  note(HasView<R>, "view");
  note(ResamplesFromView<R> || ResamplesFromLog<R>, "resample");
  note(HasEvents<R>, "EventTypes");
  note(HasMeasure<R>, "measure");
  note(HasMoveFields<R>, "describe_move");
  note(HasDraw<R>, "draw");
  note(HasPicture<R>, "picture");
  note(HasSample<R>, "sample");
  note(HasRandomMove<R>, "random_move");
  note(HasKeySize<R>, "key_size");
  note(HasEstimate<R>, "estimate");
  return found;
}

}  // namespace agon::detail
