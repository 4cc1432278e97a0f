// What is sent to an entry: JSON lines (docs/protocol.md), or bytes for cpp_runner/.
#pragma once

#include "model/ready_entry.hpp"

namespace agon::entries {

inline constexpr int protocol_version = 1;
inline constexpr std::int64_t greeting_id = 0;

class Wording {
 public:
  virtual ~Wording() = default;

  virtual std::string greeting(const Value& options) = 0;
  virtual std::string match(Seat seat, std::uint64_t seed) = 0;
  /// Tells the events of the log from `first_new` on, and asks for a move.
  virtual std::string turn(std::int64_t id, const Situation& situation, std::size_t first_new) = 0;
  /// What the entry answers to make this move.
  virtual std::string_view answer_for(Seat seat, Move move) = 0;
};

std::unique_ptr<Wording> make_wording(Entry::Language language, const AnyGame& game);

/// For `Fault::question`: the view with its whole history, the moves and the seed.
std::string whole_question(const AnyGame& game, const Value& options, const Situation& situation,
                           std::uint64_t seed);

}  // namespace agon::entries
