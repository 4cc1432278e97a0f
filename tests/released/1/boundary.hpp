// Version 1 of the plugin boundary as it is compiled into a plugin. Never edit this file:
// it stands for libraries that nobody can rebuild. It includes nothing of the SDK.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace released {

using Seat = std::int32_t;
using Seats = std::uint64_t;
using Move = std::int32_t;

template <class T>
struct Span {
  T* data;
  std::size_t size;
};
struct Text {
  const char* data;
  std::size_t size;
};
struct Failure {
  std::int32_t kind;  // error, refusal, interrupted
  Text message;
  const void* origin;
};
using Status = const Failure*;

struct Ratio {
  std::int64_t numerator, denominator;
};
struct Rng {
  std::uint64_t state;
};
struct WeightedMove {
  Move move;
  std::int64_t weight;
};
struct Moves {
  Move *begin, *end, *limit;
};
struct Weights {
  WeightedMove *begin, *end, *limit;
};
struct Turn {
  std::int32_t kind;  // over, seat, joint, chance
  Seat seat;
  Seats movers, witnesses;
  std::uint64_t luck;
};
struct Event {
  std::uint16_t kind;
  std::int8_t seat;
  bool disclosure;
  std::array<unsigned char, 12> payload;
};
inline constexpr std::uint16_t moved_kind = 0x3679;
inline constexpr std::uint16_t drawn_kind = 0x2700;

struct Situation {
  Seat seat;
  const void* view;
  Span<const Event> log;
  Span<const Move> moves;
};

struct Writer {
  virtual void null() noexcept = 0;
  virtual void boolean(bool) noexcept = 0;
  virtual void integer(std::int64_t) noexcept = 0;
  virtual void real(double) noexcept = 0;
  virtual void fraction(Text, double) noexcept = 0;
  virtual void text(Text) noexcept = 0;
  virtual void begin_list() noexcept = 0;
  virtual void begin_map() noexcept = 0;
  virtual void key(Text) noexcept = 0;
  virtual void end() noexcept = 0;
};
struct Document {
  virtual void write(Writer&) const noexcept = 0;
};
struct EventSink {
  virtual void hear(const Event&, Seats) noexcept = 0;
};
struct Task {
  virtual Status run(std::int64_t) noexcept = 0;
};
struct MoveValues {
  virtual Status move_values(const Situation&, Span<double>) const noexcept = 0;
};

struct Player {
  virtual ~Player() = default;
  virtual Status begin(Seat, std::uint64_t) noexcept = 0;
  virtual Status choose(const Situation&, Move&) noexcept = 0;
  virtual void* extension(Text) noexcept = 0;
};
struct Strategy {
  virtual ~Strategy() = default;
  virtual Status facts(Writer&) const noexcept = 0;
  virtual Status make_player(Player*&) const noexcept = 0;
  virtual Status policy(const Situation&, Weights&) const noexcept = 0;
  virtual const void* extension(Text) const noexcept = 0;
};

struct MatchSetup {
  std::uint64_t deal_seed;
  Span<Player* const> players;
  Seats log_readers;
  EventSink* observer;
};
struct MatchOutcome {
  Span<Ratio> payoffs;
  Span<double> measures;
  std::int64_t moves;
  std::uint64_t fingerprint;
};
struct Referee {
  virtual ~Referee() = default;
  virtual Status play(const MatchSetup&, MatchOutcome&) noexcept = 0;
};
struct Game {
  virtual ~Game() = default;
  virtual Status facts(Writer&) const noexcept = 0;
  virtual Status manual(Writer&) const noexcept = 0;
  virtual Status start(void*) const noexcept = 0;
  virtual Status turn(const void*, Turn&) const noexcept = 0;
  virtual Status moves(const void*, Seat, Moves&) const noexcept = 0;
  virtual Status chance(const void*, Weights&) const noexcept = 0;
  virtual Status sample(const void*, Rng&, Move&) const noexcept = 0;
  virtual Status random_move(const void*, Seat, Rng&, Move&) const noexcept = 0;
  virtual Status apply(void*, Move, EventSink*) const noexcept = 0;
  virtual Status apply_joint(void*, Span<const Move>, EventSink*) const noexcept = 0;
  virtual Status payoffs(const void*, Span<Ratio>) const noexcept = 0;
  virtual Status playout(void*, Rng&, Span<Ratio>) const noexcept = 0;
  virtual Status view(const void*, Seat, void*) const noexcept = 0;
  virtual Status resample(const Situation&, Rng&, void*) const noexcept = 0;
  virtual Status move_name(Seat, Move, Writer&) const noexcept = 0;
  virtual Status describe_view(const void*, Writer&) const noexcept = 0;
  virtual Status draw_view(const void*, Writer&) const noexcept = 0;
  virtual Status describe_event(const Event&, Writer&) const noexcept = 0;
  virtual Status narrate_event(const Event&, Writer&) const noexcept = 0;
  virtual Status make_referee(Referee*&) const noexcept = 0;
  virtual const void* extension(Text) const noexcept = 0;
};

struct Analyzer {
  virtual ~Analyzer() = default;
  virtual Status run(Writer&) const noexcept = 0;
  virtual const void* extension(Text) const noexcept = 0;
};

struct ParamReader {
  virtual Status read(const Document&, Writer&) noexcept = 0;
  virtual void reject(Text, Text) noexcept = 0;
  virtual bool ok() const noexcept = 0;
};
struct Host {
  virtual Status game(const Document&, const Game*&, Writer&) noexcept = 0;
  virtual Status strategy(const Document&, const Game&, const Strategy*&, Writer&) noexcept = 0;
  virtual Status analyze(const Document&, Writer&) noexcept = 0;
  virtual Status tournament(Text, Writer&) noexcept = 0;
  virtual Status tournament_game(Text, const Game*&, Writer&) noexcept = 0;
  virtual Status tournament_strategy(Text, Text, const Strategy*&, Writer&) noexcept = 0;
  virtual std::uint64_t seed() const noexcept = 0;
  virtual Status parallel(std::int64_t, Task&) noexcept = 0;
  virtual Status progress(double) noexcept = 0;
  virtual void* extension(Text) noexcept = 0;
};

struct ViewSignature {
  Text name;
  std::int32_t revision, size;
};
struct Component {
  std::int32_t kind;  // game, strategy, analyzer
  Text name, about;
  ViewSignature view;
  Status (*make_game)(ParamReader&, Host&, Game*&) noexcept;
  Status (*make_strategy)(ParamReader&, Host&, const Game*, const Document&, Strategy*&) noexcept;
  Status (*make_analyzer)(ParamReader&, Host&, Analyzer*&) noexcept;
};
struct Plugin {
  std::int32_t version;
  Span<const Component> components;
  const void* (*extension)(Text) noexcept;
};

}  // namespace released
