// What one seat can tell about the others from their play in this match.
#pragma once

#include <agon/games/coup.hpp>

namespace agon::coup {

class Reading {
 public:
  struct Record {
    int lies = 0;
    int truths = 0;
    int challenges = 0;
    int passes = 0;
    int exchanges = 0;
    std::array<int, all_cards.size()> times_claimed{};  ///< Since it last drew cards.
    std::uint8_t forgone = 0;  ///< A bit for each card that it would have used if it held it.
    std::uint8_t lacks = 0;    ///< A bit for each card that it was caught without.
  };

  /// Takes in the events that are new since the last call.
  void catch_up(const View& view, Log log);

  /// The chance that a seat holds a card, by Bayes' rule over its possible hands.
  double chance_of_holding(const View& view, Seat seat, Card card) const;
  /// The chance that one of `seats` challenges a claim of ours.
  double chance_of_challenge(Seats seats) const;
  /// Who has attacked, blocked or challenged us.
  Seats foes() const { return foes_; }
  const Record& of(Seat seat) const { return records_[seat]; }

 private:
  void note_move(const View& view, Seat seat, Move move);
  double likelihood(const View& view, Seat seat, unsigned hand) const;

  std::array<Record, most_players> records_{};
  std::size_t events_read_ = 0;
  Seats foes_ = nobody;
  Seat actor_ = no_seat;
  Move action_ = 0;
  Seat claimant_ = no_seat;  ///< Whose claim is going round the table.
  Card claim_ = no_card;
  Seats yet_to_answer_ = nobody;
  Seats alive_ = everyone;
};

}  // namespace agon::coup
