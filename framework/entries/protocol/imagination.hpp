// The matches that an entry imagines at one turn. They are made of its situation and its seed
// alone, so they can hold no secret.
#pragma once

#include "entries/protocol/reply.hpp"
#include "entries/protocol/wording.hpp"
#include "session/session.hpp"

namespace agon::entries {

/// An answer depends on its request alone. Only the last match is held, to be continued.
class Imagination {
 public:
  /// What `known` points to must outlive this.
  Imagination(const AnyGame& game, Wording& wording, const Situation& known, std::uint64_t seed)
      : game_(game), wording_(wording), known_(known), seed_(derive_seed(seed, known.log.size)) {}

  /// A map with the keys of docs/protocol.md, or with an `error`.
  Value answer(const Request& request);
  /// The first requests with their answers, for a recorded question.
  const Value& record() const { return record_; }

 private:
  Value describe(const Request& request);
  Session& reach(std::int64_t world, const std::vector<std::int64_t>& play);
  void add_playouts(const Request& request, Value& answer);

  const AnyGame& game_;
  Wording& wording_;
  Situation known_;
  std::uint64_t seed_;

  std::int64_t world_ = 0;
  std::optional<Session> start_;
  std::optional<Session> match_;
  std::vector<std::int64_t> played_;

  Value record_;
  std::size_t recorded_bytes_ = 0;
};

}  // namespace agon::entries
