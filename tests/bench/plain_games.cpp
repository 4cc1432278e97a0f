// Bundled games with their speed hooks hidden: what an author gets from the plain rules alone.
#include <agon/plugin.hpp>

#include "bluff.hpp"
#include "matrix.hpp"
#include "nim.hpp"

namespace agon::bench {

template <class Rules>
struct WithoutHooks : Rules {
  explicit WithoutHooks(Params& params) : Rules(params) {}
  void sample() = delete;
  void random_move() = delete;
};

struct PlainNim : WithoutHooks<nim::Nim> {
  static constexpr auto name = "plain_nim";
  using WithoutHooks::WithoutHooks;
};

struct PlainBluff : WithoutHooks<bluff::Bluff> {
  static constexpr auto name = "plain_bluff";
  using WithoutHooks::WithoutHooks;
};

struct PlainDilemma : WithoutHooks<matrix::PrisonersDilemma> {
  static constexpr auto name = "plain_prisoners_dilemma";
  using WithoutHooks::WithoutHooks;
};

}  // namespace agon::bench

AGON_PLUGIN(agon::bench::PlainNim, agon::bench::PlainBluff, agon::bench::PlainDilemma)
