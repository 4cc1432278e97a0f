#include "core/match.hpp"

#include <agon/words.hpp>

#include "base/text.hpp"
#include "bridge/interpreter.hpp"
#include "engine/engine.hpp"

namespace agon::python {
namespace {

py::object fraction(std::int64_t numerator, std::int64_t denominator) {
  static const py::handle kind =
      py::object(py::module_::import("fractions").attr("Fraction")).release();
  return denominator == 1 ? kind(numerator) : kind(numerator, denominator);
}

py::tuple payoffs_of(const Session& session) {
  py::list payoffs;
  for (const Ratio one : session.payoffs()) {
    payoffs.append(fraction(one.numerator(), one.denominator()));
  }
  return payoffs;
}

}  // namespace

py::object NamedGame::name_of(Seat seat, Move move) {
  const std::uint64_t key =
      static_cast<std::uint64_t>(seat) << 32 | static_cast<std::uint32_t>(move);
  if (const auto known = names_.find(key); known != names_.end()) return known->second;
  if (constexpr std::size_t most_names = 1 << 20; names_.size() == most_names) names_.clear();
  py::object name =
      to_python(seat != no_seat ? game_.move_name(seat, move)
                                : replace_all(game_.narrate_event(Event::of(no_seat, Drawn{move})),
                                              "Chance draws ", ""));
  return names_[key] = std::move(name);
}

SteppedMatch::SteppedMatch(py::object owner, NamedGame& game, std::uint64_t seed, bool is_manual)
    : owner_(std::move(owner)),
      game_(game),
      seed_(seed),
      session_(engine::Engine::start(game.rules(), seed,
                                     is_manual ? Session::Chance::manual : Session::Chance::dealt)),
      first_seed_(seed),
      chance_(is_manual ? Session::Chance::manual : Session::Chance::dealt) {}

py::object SteppedMatch::seat() const {
  if (session_.waiting() == nobody) return py::none();
  return py::int_(*EachSeat(session_.waiting()));
}

py::tuple SteppedMatch::seats() const {
  py::list seats;
  for (const Seat seat : EachSeat(session_.waiting())) seats.append(seat);
  return seats;
}

Seat SteppedMatch::seat_from(py::handle seat) const {
  if (seat.is_none()) {
    if (session_.waiting() != nobody) return *EachSeat(session_.waiting());
    throw Refusal(
        concat(is_over() ? "the match is over" : "it is chance's turn", ", so no seat is to move"));
  }
  const int seats = game_.rules().seats();
  const auto number = PyIndex_Check(seat.ptr()) != 0 ? PyNumber_AsSsize_t(seat.ptr(), nullptr) : -1;
  if (number >= 0 && number < seats) return static_cast<Seat>(number);
  throw Refusal(
      concat("a seat is a number from 0 to ", seats - 1, ", not ", std::string(py::repr(seat))));
}

Seat SteppedMatch::mover_from(py::handle seat) const {
  const Seat mover = seat_from(seat);
  if (!contains(session_.waiting(), mover))
    throw Refusal(concat("seat ", mover, " is not to move"));
  return mover;
}

std::vector<Move> SteppedMatch::outcomes() const {
  std::vector<Move> outcomes;
  for (const WeightedMove& one : session_.chances()) outcomes.push_back(one.move);
  return outcomes;
}

py::list SteppedMatch::moves(py::handle seat) {
  const auto named = [&](Seat mover, std::span<const Move> moves) {
    py::list names(moves.size());
    for (std::ptrdiff_t i = 0; const Move move : moves) {
      PyList_SET_ITEM(names.ptr(), i++, game_.name_of(mover, move).release().ptr());
    }
    return names;
  };
  if (seat.is_none() && session_.waiting() == nobody) return named(no_seat, outcomes());
  const Seat mover = seat_from(seat);
  return named(mover, session_.moves(mover));
}

py::dict SteppedMatch::chances() {
  const std::vector<WeightedMove> outcomes = session_.chances();
  std::int64_t total = 0;
  for (const WeightedMove& one : outcomes) total += one.weight;
  py::dict chances;
  for (const auto& [outcome, weight] : outcomes) {
    chances[game_.name_of(no_seat, outcome)] = fraction(weight, total);
  }
  return chances;
}

Move SteppedMatch::move_called(py::handle name, Seat seat, std::span<const Move> legal) {
  // Mostly it is one of the very strings that `moves` gave.
  for (const Move move : legal) {
    if (game_.name_of(seat, move).is(name)) return move;
  }
  const py::str wanted(name);
  std::vector<std::string> names;
  for (const Move move : legal) {
    const py::object known = game_.name_of(seat, move);
    if (known.equal(wanted)) return move;
    names.push_back(py::str(known));
  }
  throw Refusal(
      concat(seat == no_seat ? "chance cannot draw " : concat("seat ", seat, " cannot play "),
             shortened(std::string(py::repr(name)), 200), "; the choices are ",
             shortened(listed(names), 500)));
}

void SteppedMatch::take(const engine::Step& step) {
  step.take(session_);
  steps_.push_back(step);
}

void SteppedMatch::play(py::handle move) {
  if (session_.waits_for_chance()) {
    return take({no_seat, move_called(move, no_seat, outcomes())});
  }
  if (!py::isinstance<py::dict>(move)) {
    const Seat seat = seat_from(py::none());
    return take({seat, move_called(move, seat, session_.moves(seat))});
  }
  std::map<Seat, Move> chosen;
  for (const auto& [key, name] : py::reinterpret_borrow<py::dict>(move)) {
    const Seat seat = mover_from(key);
    chosen[seat] = move_called(name, seat, session_.moves(seat));
  }
  for (const auto& [seat, one] : chosen) take({seat, one});
}

py::tuple SteppedMatch::payoffs() const { return payoffs_of(session_); }

py::object SteppedMatch::view(py::handle seat, bool with_history) {
  const AnyGame& game = game_.rules();
  const Situation known = session_.situation(seat_from(seat));
  Value view = game.describe_view(known.view);
  view.set("seat", known.seat).set("game", game.spec()).set("options", Value::map());
  if (with_history) {
    Value history = Value::list();
    for (const Event& event : known.log.view()) history.push(game.describe_event(event));
    view.set("history", std::move(history));
  }
  // Through JSON, so that these are the very values that a bot gets.
  static const py::handle parse = py::object(py::module_::import("json").attr("loads")).release();
  return parse(view.to_json());
}

std::string SteppedMatch::draw(py::handle seat) {
  return game_.rules().draw_view(session_.situation(seat_from(seat)).view);
}

engine::PictureOptions SteppedMatch::options_for(py::handle seat, const py::list& names) const {
  engine::PictureOptions options{.viewer = seat.is_none() ? no_seat : seat_from(seat)};
  for (const py::handle name : names) options.names.push_back(py::str(name));
  if (!options.names.empty() && std::ssize(options.names) != game_.rules().seats()) {
    throw Refusal(concat("give a name for each of ", counted(game_.rules().seats(), "seat")));
  }
  return options;
}

py::tuple SteppedMatch::picture(py::handle seat, const py::list& names, double width) {
  engine::PictureOptions options = options_for(seat, names);
  options.width = width;
  const engine::DrawnPicture drawn = seat.is_none()
                                         ? engine::draw_open(session_, options)
                                         : engine::draw(session_, options.viewer, options);
  return py::make_tuple(to_python(drawn.svg.source()), to_python(drawn.text));
}

py::object SteppedMatch::page(py::handle seat, const py::list& names) const {
  const Session start = engine::Engine::start(game_.rules(), first_seed_, chance_);
  return to_python(engine::match_page(start, steps_, options_for(seat, names)));
}

std::uint64_t SteppedMatch::next_seed() { return derive_seed(mix(~seed_), copies_++) >> 1; }

std::unique_ptr<SteppedMatch> SteppedMatch::copy(py::handle seed) {
  const std::uint64_t luck =
      seed.is_none()
          ? next_seed()
          : py::module_::import("agon.work").attr("checked_seed")(seed).cast<std::uint64_t>();
  auto other = std::make_unique<SteppedMatch>(*this);
  other->players_.clear();
  other->copies_ = 0;
  other->seed_ = luck;
  other->take({.new_deal = derive_seed(luck, 0)});
  return other;
}

py::tuple SteppedMatch::playout() {
  Rng rng(next_seed());
  Session rest = session_;
  rest.redeal(rng.next());
  while (!rest.is_over()) {
    if (rest.waits_for_chance()) {
      WeightBuffer odds = game_.rules().weight_buffer();
      for (const auto& [outcome, weight] : rest.chances()) odds.add(outcome, weight);
      rest.play_chance(odds.draw(rng));
    } else {
      rest.play_by(nullptr, *EachSeat(rest.waiting()));
    }
  }
  return payoffs_of(rest);
}

py::object SteppedMatch::choice_of(const AnyStrategy& strategy, py::handle seat) {
  const Seat mover = mover_from(seat);
  std::shared_ptr<Player>& player = players_[{&strategy.boundary(), mover}];
  if (!player) {
    player = strategy.make_player();
    check(player->begin(mover, derive_seed(~seed_, static_cast<std::uint64_t>(mover))));
  }
  const Situation asked = session_.situation(mover);
  Move move = 0;
  check(player->choose(asked, move));
  if (std::ranges::count(asked.moves.view(), move) == 0) {
    detail::throw_illegal_move(*player, mover, move);
  }
  return game_.name_of(mover, move);
}

}  // namespace agon::python
