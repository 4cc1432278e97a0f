// Compiled strategies read a game's views, moves and events as bytes, and a stored match is
// replayed from its deal's seed. One number for each game pins all of these.
#include "support/workbench.hpp"

namespace agon::test {
namespace {

/// Plays by a rule of its own, and notes all the bytes that it is shown.
class Witness final : public Player {
 public:
  explicit Witness(std::size_t view_size) : view_size_(view_size) {}

  Status begin(Seat, std::uint64_t) noexcept override { return nullptr; }
  Status choose(const Situation& situation, Move& out) noexcept override {
    note(situation.view, view_size_);
    note(situation.moves.data, situation.moves.view().size_bytes());
    note(situation.log.data, situation.log.view().size_bytes());
    out = situation.moves.data[signature % situation.moves.size];
    return nullptr;
  }
  void note(const void* bytes, std::size_t size) {
    signature = derive_seed(signature, std::string_view(static_cast<const char*>(bytes), size));
  }

  std::uint64_t signature = 0;

 private:
  std::size_t view_size_;
};

TEST(ReleasedGames, ShowTheSameBytesInTheSameDeals) {
  struct Released {
    const char* spec;
    std::size_t view_size;
    std::uint64_t signature;
  };
  const std::vector<Released> games{
      {"{type: bluff, players: 3, reroll: true}", 72, 748973942097059656U},
      {"coup", 78, 18082192749954568459U},
      {"dice_bet", 8, 3007038649947270236U},
      {"flip7", 304, 16717497613581877719U},
      {"{type: guess_who, final_guess: true}", 8, 11607539954416725042U},
      {"kuhn_poker", 8, 5328409455003055120U},
      {"leduc_poker", 8, 18372338494438138511U},
      {"{type: liars_dice, dice: 5}", 16, 11685715749425599091U},
      {"nim", 108, 10471864837540172189U},
      {"nim_paper", 108, 9101283441582418266U},
      {"{type: prisoners_dilemma, rounds: 9, noise: 0.2}", 272, 7709886838949053845U},
      {"{type: werewolf, players: 12, roles: [seer, healer, witch, hunter, cupid]}", 56,
       12883192621897470691U}};
  for (const Released& released : games) {
    const AnyGame played = game(released.spec);
    ASSERT_GE(played.info().view_size, released.view_size) << released.spec;
    Witness witness(released.view_size);
    Match match(played);
    for (Seat seat = 0; seat < played.seats(); ++seat) match.seat(seat, &witness, true);
    for (int deal = 0; deal < 10; ++deal) {
      Transcript transcript;
      match.play(derive_seed(1, deal), &transcript);
      for (const auto& [event, audience] : transcript.lines) {
        if (!event.is<Moved>()) continue;
        const std::string name = played.narrate_event(event);
        witness.note(name.data(), name.size());
      }
      witness.note(match.payoffs().data(), match.payoffs().size_bytes());
    }
    EXPECT_EQ(witness.signature, released.signature) << released.spec;
  }
}

}  // namespace
}  // namespace agon::test
