#include <agon/choices.hpp>
#include <agon/detail/match_loop.hpp>
#include <agon/error.hpp>
#include <agon/words.hpp>
#include <cstring>

namespace agon::detail {
namespace {

// Every library has its own copy, so its address tells the host which file to name.
const char this_library = 0;

Status remember(Failure::Kind kind, const char* message, const void* origin) {
  thread_local std::string text;
  thread_local Failure failure;
  text = message;
  failure = {kind, text, origin != nullptr ? origin : &this_library};
  return &failure;
}

}  // namespace

Status failure_from_current_exception() noexcept {
  try {
    throw;
  } catch (const Interrupted& stop) {
    return remember(Failure::Kind::interrupted, stop.what(), nullptr);
  } catch (const Refusal& refusal) {
    return remember(Failure::Kind::refusal, refusal.what(), refusal.origin());
  } catch (const Error& error) {
    return remember(Failure::Kind::error, error.what(), error.origin());
  } catch (const std::bad_alloc&) {
    return remember(Failure::Kind::error, "out of memory", nullptr);
  } catch (const std::exception& error) {
    return remember(Failure::Kind::error, error.what(), nullptr);
  } catch (...) {
    return remember(Failure::Kind::error, "threw something that is not a std::exception", nullptr);
  }
}

void throw_failure(const Failure& failure) {
  const std::string message(failure.message.view());
  if (failure.kind == Failure::Kind::interrupted) throw Interrupted();
  if (failure.kind == Failure::Kind::refusal) throw Refusal(message, failure.origin);
  throw Error(message, failure.origin);
}

void throw_too_many_choices(std::size_t room) {
  throw Error(concat("a turn has more than ", room, " choices: raise most_choices in facts()"));
}

void throw_no_choice() { throw Error("a turn offers nothing to choose from"); }

void throw_endless_match(std::int64_t most_turns) {
  throw Error(concat("a match has not ended after ", grouped(most_turns),
                     " turns: end it in turn(), or raise most_turns in facts()"));
}

void throw_no_such_seat(Seats movers, int seats) {
  throw Error(concat("turn() names seat ", max_seats - 1 - std::countl_zero(movers),
                     ", but seats go from 0 to ", seats - 1));
}

void throw_illegal_move(const Player& player, Seat seat, Move move) {
  // The strategy is at fault, not the game, and its table of virtual functions lies in its library.
  const void* strategy_library = nullptr;
  std::memcpy(static_cast<void*>(&strategy_library), static_cast<const void*>(&player),
              sizeof strategy_library);
  throw Error(concat("the strategy in seat ", seat, " chose move ", move, ", which is not legal"),
              strategy_library);
}

}  // namespace agon::detail
