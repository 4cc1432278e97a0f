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
  /// Tells those events, and how the match ended.
  virtual std::string finish(std::int64_t id, const Situation& end, std::size_t first_new,
                             std::span<const Ratio> payoffs) = 0;
  /// What the entry answers to make this move.
  virtual std::string_view answer_for(Seat seat, Move move) = 0;

  /// The parts of an answer to a request, and the whole.
  virtual Value move(Seat seat, Move move) = 0;
  virtual void add_view(const Situation& situation, Value& answer) = 0;
  virtual std::string answer(const Value& members) = 0;
  virtual bool is_json() const = 0;
};

std::unique_ptr<Wording> make_wording(Entry::Language language, const AnyGame& game);

/// Such as "1/3", which a number in JSON cannot hold.
Value exact_texts(std::span<const Ratio> payoffs);

/// For `Fault::question`: the view with its whole history, the moves and the seed.
Value whole_question(const AnyGame& game, const Value& options, const Situation& situation,
                     std::uint64_t seed);

}  // namespace agon::entries
