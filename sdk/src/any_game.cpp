#include <agon/any_game.hpp>
#include <agon/detail/documents.hpp>
#include <agon/detail/game_adapter.hpp>

namespace agon {
namespace {

template <class Ask>
Value written_by(Ask ask) {
  detail::ValueWriter writer;
  check(ask(writer));
  return writer.take();
}

template <class List>
List scratch_list(int room) {
  thread_local std::vector<typename List::Item> storage;
  const auto size = static_cast<std::size_t>(room);
  if (storage.size() < size) storage.resize(size);
  return List(storage.data(), size);
}

}  // namespace

Moves detail::scratch_moves(int room) { return scratch_list<Moves>(room); }
Weights detail::scratch_weights(int room) { return scratch_list<Weights>(room); }

Logs::Logs(int seats, Seats readers, EventSink* observer) : logs_(static_cast<std::size_t>(seats)) {
  restart(readers, observer);
}

void Logs::restart(Seats readers, EventSink* observer) {
  for (const Seat seat : EachSeat(readers_)) logs_[seat].clear();
  readers_ = readers & first_seats(static_cast<int>(logs_.size()));
  observer_ = observer;
}

void Logs::hear(const Event& event, Seats audience) noexcept {
  for (const Seat seat : EachSeat(audience & readers_)) logs_[seat].push_back(event);
  if (observer_ != nullptr) observer_->hear(event, audience);
}

void Logs::truncate(Seat seat, std::size_t length) { logs_[seat].resize(length); }

AnyGame::AnyGame(const Game& game, Value spec)
    : game_(&game),
      shared_(std::make_shared<const Shared>(Shared{
          detail::from_document<GameInfo>(written_by([&](Writer& out) { return game.facts(out); })),
          std::move(spec)})) {}

Position AnyGame::start() const {
  Position position(info().state_size);
  check(game_->start(position.data()));
  return position;
}

void AnyGame::apply_random(Position& position, const Turn& turn, Rng& rng, EventSink* sink) const {
  if (turn.is_joint()) {
    std::array<Move, max_seats> by_seat{};
    for (const Seat seat : EachSeat(turn.movers)) by_seat[seat] = random_move(position, seat, rng);
    apply_joint(position, std::span(by_seat).first(static_cast<std::size_t>(seats())), sink);
  } else {
    apply(position,
          turn.is_chance() ? sample(position, rng) : random_move(position, turn.seat, rng), sink);
  }
}

std::string AnyGame::move_name(Seat seat, Move move) const {
  return written_by([&](Writer& out) { return game_->move_name(seat, move, out); }).as_text();
}

Value AnyGame::describe_view(const void* view) const {
  return written_by([&](Writer& out) { return game_->describe_view(view, out); });
}

std::string AnyGame::draw_view(const void* view) const {
  return written_by([&](Writer& out) { return game_->draw_view(view, out); }).as_text();
}

Value AnyGame::describe_event(const Event& event) const {
  return written_by([&](Writer& out) { return game_->describe_event(event, out); });
}

std::string AnyGame::narrate_event(const Event& event) const {
  return written_by([&](Writer& out) { return game_->narrate_event(event, out); }).as_text();
}

Value AnyGame::manual() const {
  return written_by([&](Writer& out) { return game_->manual(out); });
}

}  // namespace agon
