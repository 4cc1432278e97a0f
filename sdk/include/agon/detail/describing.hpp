// Turns an author's views and events into fields and words.
#pragma once

#include <agon/detail/hooks.hpp>
#include <agon/words.hpp>

namespace agon::detail {

/// `says` with each {field} filled in; without it, the name and all the fields.
std::string fill_sentence(const char* says, std::string_view name, const Value& fields);
/// A line for each field.
std::string draw_fields(const Value& fields);
Value event_record(std::string_view name, Seat seat, const Value& fields);

template <class R>
struct EventsOf {
  using type = EventList<>;
};
template <HasEvents R>
struct EventsOf<R> {
  using type = typename R::EventTypes;
};

template <class R, class Thing>
Fields fields_of([[maybe_unused]] const R& rules, [[maybe_unused]] const Thing& thing) {
  Fields fields;
  if constexpr (requires { rules.describe(thing, fields); }) {
    rules.describe(thing, fields);
  } else if constexpr (requires { thing.describe(fields); }) {
    thing.describe(fields);
  } else {
    static_assert(
        !requires(R r, Thing t) {
          t.describe(fields);
        } && !requires(R r, Thing t) { r.describe(t, fields); }, "describe() must be const");
  }
  return fields;
}

template <class R>
Fields fields_of_move(const R& rules, Seat seat, Move move) {
  Fields fields;
  fields.add("move", name_of_move(rules, seat, move), "The move, as `moves` named it");
  if constexpr (HasMoveFields<R>) rules.describe_move(move, fields);
  return fields;
}

inline Fields fields_of_draw(Move outcome) {
  Fields fields;
  fields.add("outcome", outcome, "What chance drew");
  return fields;
}

template <class Type>
constexpr const char* says_of() {
  if constexpr (requires { Type::says; }) {
    return Type::says;
  } else {
    return nullptr;
  }
}

template <class... Types>
constexpr bool have_distinct_kinds(EventList<Types...>) {
  constexpr std::array kinds{event_kind<Moved>, event_kind<Drawn>, event_kind<Types>...};
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (kinds[i] == kinds[j]) return false;
    }
  }
  return true;
}

/// Calls `use` with the event as its own type.
template <class Use, class... Types>
void visit_event([[maybe_unused]] const Event& event, EventList<Types...>,
                 [[maybe_unused]] Use use) {
  [[maybe_unused]] const auto offer = [&](const auto& content) {
    if (content) use(*content);
    return content.has_value();
  };
  if (!(offer(event.as<Types>()) || ...)) {
    throw Error("the game tells an event that is missing from its EventTypes");
  }
}

template <class R>
Value describe_event(const R& rules, const Event& event) {
  if (const auto moved = event.as<Moved>()) {
    return event_record(Moved::name, event.seat,
                        fields_of_move(rules, event.seat, moved->move).values());
  }
  if (const auto drawn = event.as<Drawn>()) {
    return event_record(Drawn::name, event.seat, fields_of_draw(drawn->outcome).values());
  }
  Value record;
  visit_event(event, typename EventsOf<R>::type{}, [&](const auto& content) {
    record = event_record(content.name, event.seat, fields_of(rules, content).values());
  });
  return record;
}

template <class R>
std::string narrate_event(const R& rules, const Event& event) {
  if (const auto moved = event.as<Moved>()) return name_of_move(rules, event.seat, moved->move);
  if (const auto drawn = event.as<Drawn>()) return concat("Chance draws ", drawn->outcome);
  std::string words;
  visit_event(event, typename EventsOf<R>::type{}, [&]<class Type>(const Type& content) {
    if constexpr (requires { rules.narrate(content); }) {
      words = rules.narrate(content);
    } else {
      words = fill_sentence(says_of<Type>(), Type::name, fields_of(rules, content).values());
    }
  });
  return words;
}

/// Each of the game's own event types by name, with its sentence and the help of its fields.
template <class R, class... Types>
Value event_manual([[maybe_unused]] const R& rules, EventList<Types...>) {
  Value events = Value::map();
  if constexpr (HasChance<R> && !HasEvents<R>) {
    events.set(Drawn::name, Value::map({{"says", "Chance draws {outcome}"},
                                        {"fields", fields_of_draw(0).help()}}));
  }
  (events.set(Types::name, Value::map({{"says", says_of<Types>() ? says_of<Types>() : ""},
                                       {"fields", fields_of(rules, Types{}).help()}})),
   ...);
  return events;
}

}  // namespace agon::detail
