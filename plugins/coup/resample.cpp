// Guessing the hidden cards so that they fit all that one seat has seen.
//
// Any card of the deck can be drawn, so the past binds the present in two ways only. At no moment
// were more than three copies of a card out of the deck, which counts the cards seen in one's own
// exchanges and those that others showed later. And a seat caught without a card held none then.
// So the log is read into holdings, each one card's stay in another seat's hand, and the holdings
// that were never shown are filled at random within those bounds.
#include "coup.hpp"

namespace agon::coup {
namespace {

/// Cards exchanged away unseen hardly ever bind those held now, but a long match can have so many
/// that no single pass fills them all. After this many attempts they are left open.
constexpr int thorough_attempts = 200;
constexpr int most_attempts = 100'000;
constexpr std::size_t still_held = ~std::size_t{0};

struct Holding {
  Seat seat = no_seat;
  std::size_t from = 0;            ///< Its first moment.
  std::size_t until = still_held;  ///< The moment after its last.
  Card card = no_card;
  std::uint8_t ruled_out = 0;  ///< A bit for each card.

  bool may_be(Card guess) const { return (ruled_out >> guess & 1) == 0; }
};

class Guess {
 public:
  /// False at a dead end, from which another attempt may well stay clear.
  bool attempt(const View& view, Log log, bool thorough, Rng& rng) {
    holdings_.clear();
    room_.assign(1, {});
    room_.back().fill(copies);
    for (Seat seat = 0; seat < view.players; ++seat) {
      held_[seat].count = 0;
      if (seat != view.seat) draw_unseen(seat, 2);
    }
    for (const Event& event : log) {
      if (event.seat == no_seat) continue;
      if (!(event.seat == view.seat ? follow_own(event) : follow_other(event, rng))) return false;
    }
    return std::all_of(holdings_.begin(), holdings_.end(), [&](Holding& holding) {
      if (holding.card != no_card || (!thorough && holding.until != still_held)) return true;
      return fill(holding, rng);
    });
  }

  Coup::State state(const View& view) const {
    Coup::State state{view, {}, room_.back()};
    state.hands[view.seat] = view.hand;
    for (const Holding& holding : holdings_) {
      if (holding.until == still_held) ++state.hands[holding.seat][holding.card];
    }
    return state;
  }

 private:
  struct Held {
    std::array<std::size_t, 2> holdings{};
    int count = 0;
  };

  /// Starts a moment, as is needed whenever a card goes back into the deck.
  void next_moment() { room_.push_back(room_.back()); }

  void draw_unseen(Seat seat, int count) {
    for (; count > 0; --count) {
      held_[seat].holdings[held_[seat].count++] = holdings_.size();
      holdings_.push_back({.seat = seat, .from = room_.size() - 1});
    }
  }

  bool follow_own(const Event& event) {
    if (const auto drew = event.as<Drew>()) {
      if (room_.back()[drew->card] == 0) return false;
      --room_.back()[drew->card];
    } else if (const auto proved = event.as<Proved>()) {
      next_moment();
      ++room_.back()[proved->card];
    } else if (const auto moved = event.as<Moved>();
               moved && verb_of(moved->move) == Verb::put_back) {
      next_moment();
      ++room_.back()[card_of(moved->move)];
      ++room_.back()[second_card_of(moved->move)];
    }
    return true;
  }

  bool follow_other(const Event& event, Rng& rng) {
    Held& held = held_[event.seat];
    const auto hand = std::span(held.holdings).first(held.count);
    if (const auto caught = event.as<Disproved>()) {
      for (const std::size_t index : hand) holdings_[index].ruled_out |= 1 << caught->card;
    } else if (const auto lost = event.as<Lost>()) {
      return show(held, lost->card, rng);
    } else if (const auto proved = event.as<Proved>()) {
      if (!show(held, proved->card, rng)) return false;
      next_moment();
      ++room_.back()[proved->card];
      draw_unseen(event.seat, 1);
    } else if (event.is<Exchanged>()) {
      for (const std::size_t index : hand) holdings_[index].until = room_.size();
      next_moment();
      draw_unseen(event.seat, std::exchange(held.count, 0));
    }
    return true;
  }

  /// Decides which card of a hand was the one shown, and takes it out of the hand.
  bool show(Held& held, Card card, Rng& rng) {
    const auto room = [&](int slot) { return room_for(holdings_[held.holdings[slot]], card); };
    const int first = room(0);
    const int both = first + (held.count == 2 ? room(1) : 0);
    if (both == 0) return false;
    const int slot = rng.below(both) < first ? 0 : 1;
    Holding& shown = holdings_[held.holdings[slot]];
    shown.until = room_.size();
    settle(shown, card);
    held.holdings[slot] = held.holdings[--held.count];
    return true;
  }

  bool fill(Holding& holding, Rng& rng) {
    std::array<WeightedMove, all_cards.size()> storage;
    Weights cards(storage.data(), storage.size());
    for (const Card card : all_cards) cards.add(card, room_for(holding, card));
    if (cards.empty()) return false;
    settle(holding, static_cast<Card>(cards.draw(rng)));
    return true;
  }

  std::span<Cards> moments_of(const Holding& holding) {
    return std::span(room_).first(std::min(holding.until, room_.size())).subspan(holding.from);
  }

  /// The copies of a card that were free all through a holding.
  int room_for(const Holding& holding, Card card) {
    int least = holding.may_be(card) ? copies : 0;
    for (const Cards& room : moments_of(holding)) least = std::min<int>(least, room[card]);
    return least;
  }

  void settle(Holding& holding, Card card) {
    holding.card = card;
    for (Cards& room : moments_of(holding)) --room[card];
  }

  std::vector<Holding> holdings_;
  std::vector<Cards> room_;  ///< For each moment, the copies not yet accounted for.
  std::array<Held, most_players> held_{};
};

}  // namespace

Coup::State Coup::resample(const View& view, Seat, Log log, Rng& rng) const {
  thread_local Guess guess;  // Keeps its buffers, since a search asks thousands of times a move.
  for (int attempt = 0; attempt < most_attempts; ++attempt) {
    if (guess.attempt(view, log, attempt < thorough_attempts, rng)) return guess.state(view);
  }
  throw Error("no deal of Coup fits this seat's log");
}

}  // namespace agon::coup
