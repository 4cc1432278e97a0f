// What happens in a match, and who is told.
//
// An event type is a struct of at most 12 bytes without padding:
//
//   struct Rolled {
//     static constexpr auto name = "roll";
//     static constexpr auto says = "rolls a {face}";  // follows the seat's name in a replay
//     std::int8_t face;
//     void describe(agon::Fields& fields) const { fields.add("face", face, "From 1 to 6"); }
//   };
//
// The SDK itself logs each seat's move as a `Moved`, for the mover and the turn's witnesses.
#pragma once

#include <agon/choices.hpp>
#include <agon/turn.hpp>
#include <array>
#include <cstring>
#include <optional>
#include <type_traits>

namespace agon {

struct Moved {
  static constexpr auto name = "move";
  Move move = 0;
};

/// Logged for the witnesses of a chance turn, in a game that lists no event types of its own.
struct Drawn {
  static constexpr auto name = "chance";
  Move outcome = 0;
};

/// Taken from the name, so that a new event type renumbers no other.
template <class Type>
inline constexpr auto event_kind = static_cast<std::uint16_t>(derive_seed(0, Type::name));

/// One entry of a seat's log. Equal bytes are the same event.
struct Event {
  std::uint16_t kind = 0;
  std::int8_t seat = no_seat;  ///< Whom it is about.
  bool disclosure = false;     ///< Whether it may give away a secret.
  std::array<unsigned char, 12> payload{};

  template <class Type>
  static Event of(Seat seat, const Type& content, bool disclosure = false) {
    static_assert(sizeof(Type) <= sizeof(payload), "an event holds 12 bytes at most: tell two");
    static_assert(std::is_empty_v<Type> || std::has_unique_object_representations_v<Type>,
                  "an event must be plain integers without padding: give its members one size");
    Event event{event_kind<Type>, static_cast<std::int8_t>(seat), disclosure};
    if constexpr (!std::is_empty_v<Type>) std::memcpy(event.payload.data(), &content, sizeof(Type));
    return event;
  }

  template <class Type>
  bool is() const {
    return kind == event_kind<Type>;
  }

  /// `if (const auto roll = event.as<Rolled>()) ...`
  template <class Type>
  std::optional<Type> as() const {
    if (!is<Type>()) return std::nullopt;
    Type content{};
    if constexpr (!std::is_empty_v<Type>) {
      std::memcpy(static_cast<void*>(&content), payload.data(), sizeof(Type));
    }
    return content;
  }

  bool operator==(const Event&) const = default;
};

/// A game lists its events as `using EventTypes = agon::EventList<Rolled, Lost>;`.
template <class... Types>
struct EventList {};

class EventSink {
 public:
  virtual void hear(const Event& event, Seats audience) noexcept = 0;

 protected:
  ~EventSink() = default;
};

/// How rules tell the seats what happened. It costs nothing when nobody listens.
/// `seat` is whom an event is about, or `no_seat`.
class Events {
 public:
  constexpr Events() = default;
  constexpr explicit Events(EventSink* sink) : sink_(sink) {}

  /// False in playouts, so that rules can skip work done only for the telling.
  constexpr bool wanted() const { return sink_ != nullptr; }

  /// For what follows from things that the audience may know already.
  template <class Type>
  void tell(Seat seat, const Type& content, Seats audience = everyone) const {
    if (wanted()) sink_->hear(Event::of(seat, content), audience);
  }

  /// For what depends on a secret that the audience did not witness, as at a showdown.
  template <class Type>
  void disclose(Seat seat, const Type& content, Seats audience = everyone) const {
    if (wanted()) sink_->hear(Event::of(seat, content, true), audience);
  }

 private:
  EventSink* sink_ = nullptr;
};

}  // namespace agon
