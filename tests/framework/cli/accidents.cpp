// A game that no check in the same process would survive.
#include <agon/plugin.hpp>
#include <csignal>

namespace {

struct Accident {
  static constexpr auto name = "accident", about = "Counts to three, unless something happens.";
  enum class Kind : std::uint8_t { none, crash, hang, outside_luck };

  struct State {
    int count = 0;
  };

  Kind kind;
  int winner = 0;

  explicit Accident(agon::Params& params)
      : kind(params.choice<Kind>("kind", {"none", "crash", "hang", "outside_luck"},
                                 "What happens")) {
    static int instances = 0;
    if (kind == Kind::outside_luck) winner = ++instances % 2;
  }

  agon::Facts facts() const { return {}; }
  State start() const { return {}; }
  agon::Turn turn(const State& state) const {
    return state.count == 3 ? agon::Turn::over() : agon::Turn::of(0);
  }
  void moves(const State&, agon::Seat, agon::Moves& moves) const { moves.add(1); }
  void apply(State& state, agon::Move) const {
    if (++state.count < 2) return;
    if (kind == Kind::crash) std::raise(SIGSEGV);
    for (volatile bool hangs = kind == Kind::hang; hangs;) {
    }
  }
  void payoffs(const State&, std::span<agon::Ratio> payoffs) const { payoffs[winner] = 1; }
  std::string move_name(agon::Move) const { return "count"; }
  agon::Move randon_move(const State&, agon::Seat, agon::Rng&) const { return 1; }
};

}  // namespace

AGON_PLUGIN(Accident)
