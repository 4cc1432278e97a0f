// MCTS is timed in this process, since the program does not say how many searches it made.
#include "support/workbench.hpp"
#include "timing.hpp"

namespace agon::bench {
namespace {

constexpr int simulations_per_search = 1000;

class CountedPlayer final : public Player {
 public:
  explicit CountedPlayer(const AnyStrategy& strategy) : player_(strategy.make_player()) {}

  Status begin(Seat seat, std::uint64_t seed) noexcept override {
    return player_->begin(seat, seed);
  }
  Status choose(const Situation& situation, Move& out) noexcept override {
    if (situation.moves.size > 1) ++searches;
    return player_->choose(situation, out);
  }

  int searches = 0;

 private:
  std::unique_ptr<Player> player_;
};

void add_self_play(const std::string& name, const std::string& spec, std::uint64_t matches) {
  add_row("mcts/" + name, [=] {
    const AnyGame game = test::game(spec);
    const AnyStrategy mcts =
        test::strategy(concat("{type: mcts, simulations: ", simulations_per_search, "}"), game);
    std::array players{CountedPlayer(mcts), CountedPlayer(mcts)};
    Match match(game);
    for (const Seat seat : {0, 1}) match.seat(seat, &players[seat], mcts.info().reads_log);
    const double seconds = seconds_of([&] {
      for (std::uint64_t deal = 0; deal < matches; ++deal) match.play(derive_seed(1, deal));
    });
    const double searches = players[0].searches + players[1].searches;
    return Figures{{"M_simulations/s", searches * simulations_per_search / seconds / 1e6}};
  });
}

}  // namespace

void add_search_rows() {
  add_self_play("nim", "{type: nim, rows: [1, 3, 5, 7, 9, 11]}", 200);
  add_self_play("liars_dice", "{type: liars_dice, dice: 5}", 800);
}

}  // namespace agon::bench
