// Guessing the hidden cards, with the odds that follow from all that one seat has seen.
//
// Every way in which the other seats' cards can lie is listed with its odds, and Bayes' rule is
// applied at each event that shows or moves a card. The others' choices count as random.
#include "coup.hpp"

namespace agon::coup {
namespace {

/// How many of each card each seat holds, in two bits apiece.
using Layout = std::uint64_t;

constexpr Layout one_card(Seat seat, Card card) {
  return Layout{1} << 2 * (seat * std::ssize(all_cards) + card);
}
constexpr int held(Layout layout, Seat seat, Card card) {
  return static_cast<int>(layout >> std::countr_zero(one_card(seat, card)) & 3);
}
Cards hand_in(Layout layout, Seat seat) {
  Cards hand{};
  for (const Card card : all_cards)
    hand[card] = static_cast<std::uint8_t>(held(layout, seat, card));
  return hand;
}

class Belief {
 public:
  bool can_go_on_to(const View& view, Log log) const {
    return players_ == view.players && !followed_.empty() && followed_.size() <= log.size() &&
           std::memcmp(followed_.data(), log.data(), followed_.size() * sizeof(Event)) == 0;
  }

  void restart(const View& view) {
    players_ = view.players;
    pooled_ = first_seats(players_) & ~only(view.seat);
    seat_ = view.seat;
    unseen_.fill(copies);
    followed_.clear();
    cases_.assign(1, {0, 1});
    running_odds_.assign(1, 1);
    for (int left = 2 * (players_ - 1); left > 0; --left) draw(pool());
  }

  void follow(Log log) {
    for (const Event& event : log.subspan(followed_.size())) {
      event.seat == seat_ ? follow_own(event) : follow_other(event);
      followed_.push_back(event);
    }
  }

  Coup::State guess(const View& view, Rng& rng) const {
    const auto found = std::ranges::lower_bound(running_odds_, rng.unit() * running_odds_.back());
    const Layout layout = cases_[found - running_odds_.begin()].layout;
    Coup::State state{view, {}, {}};
    for (Seat seat = 0; seat < players_; ++seat) state.hands[seat] = hand_in(layout, seat);
    for (const Card card : all_cards) state.deck[card] = in_deck(layout, card);
    Cards left = std::exchange(state.hands[pool()], view.hand);
    for (int count = 2 * std::popcount(pooled_); const Seat seat : EachSeat(pooled_)) {
      for (int i = 0; i < 2; ++i) {
        std::size_t card = 0;
        for (int place = rng.below(count--); (place -= left[card]) >= 0;) ++card;
        --left[card];
        ++state.hands[seat][card];
      }
    }
    return state;
  }

 private:
  struct Case {
    Layout layout = 0;
    double odds = 0;
  };

  /// The cards of the seats that have shown and moved none lie together, which saves cases. They
  /// take the place in a layout that the seat itself does not need.
  Seat pool() const { return seat_; }

  void follow_own(const Event& event) {
    if (const auto drew = event.as<Drew>()) {
      revise([&](Layout layout, auto keep) { keep(layout, in_deck(layout, drew->card)); });
      --unseen_[drew->card];
    } else if (const auto proved = event.as<Proved>()) {
      ++unseen_[proved->card];
    } else if (const auto moved = event.as<Moved>();
               moved && verb_of(moved->move) == Verb::put_back) {
      ++unseen_[card_of(moved->move)];
      ++unseen_[second_card_of(moved->move)];
    }
  }

  void follow_other(const Event& event) {
    const Seat seat = event.seat;
    if (const auto caught = event.as<Disproved>()) {
      take_from_pool(seat);
      revise(
          [&](Layout layout, auto keep) { keep(layout, held(layout, seat, caught->card) == 0); });
    } else if (const auto lost = event.as<Lost>()) {
      take_from_pool(seat);
      revise([&](Layout layout, auto keep) {
        const Cards hand = hand_in(layout, seat);
        const auto choices = std::ranges::count_if(hand, [](int count) { return count > 0; });
        keep(layout - one_card(seat, lost->card), (hand[lost->card] > 0 ? 1.0 : 0.0) / choices);
      });
      --unseen_[lost->card];
    } else if (const auto proved = event.as<Proved>()) {
      take_from_pool(seat);
      revise([&](Layout layout, auto keep) {
        keep(layout - one_card(seat, proved->card), held(layout, seat, proved->card) > 0);
      });
      draw(seat);
    } else if (const auto moved = event.as<Moved>()) {
      follow_move(seat, moved->move);
    } else if (event.is<Exchanged>()) {
      take_from_pool(seat);
      draw(seat);
      draw(seat);
      put_two_back(seat);
    }
  }

  /// Without the card a seat must concede, and with it has two moves to choose from.
  void follow_move(Seat seat, Move move) {
    if (is_action(verb_of(move))) claimed_ = claim_of(verb_of(move));
    if (verb_of(move) == Verb::block) claimed_ = card_of(move);
    if (move != concede) return;
    take_from_pool(seat);
    revise([&](Layout layout, auto keep) {
      keep(layout, held(layout, seat, claimed_) > 0 ? 0.5 : 1);
    });
  }

  void take_from_pool(Seat seat) {
    if (!contains(pooled_, seat)) return;
    pooled_ &= ~only(seat);
    for (int i = 0; i < 2; ++i) {
      revise([&](Layout layout, auto keep) {
        for (const Card card : all_cards) {
          keep(layout - one_card(pool(), card) + one_card(seat, card), held(layout, pool(), card));
        }
      });
    }
  }

  void draw(Seat seat) {
    revise([&](Layout layout, auto keep) {
      for (const Card card : all_cards) keep(layout + one_card(seat, card), in_deck(layout, card));
    });
  }

  void put_two_back(Seat seat) {
    MoveBuffer pairs(all_cards.size() * all_cards.size());
    revise([&](Layout layout, auto keep) {
      pairs.clear();
      Coup::list_pairs(hand_in(layout, seat), pairs);
      for (const Move pair : pairs) {
        keep(layout - one_card(seat, card_of(pair)) - one_card(seat, second_card_of(pair)),
             1.0 / static_cast<double>(pairs.size()));
      }
    });
  }

  std::uint8_t in_deck(Layout layout, Card card) const {
    int left = unseen_[card];
    for (Seat seat = 0; seat < players_; ++seat) left -= held(layout, seat, card);
    return static_cast<std::uint8_t>(left);
  }

  /// `outcomes(layout, keep)` calls `keep(next, likelihood)` for each layout that may follow.
  template <class Outcomes>
  void revise(Outcomes outcomes) {
    std::vector<Case> next;
    // A hash table of places in `next`, from 1. No revision has over six layouts for each case.
    std::vector<std::uint32_t> places(std::bit_ceil(7 * cases_.size()));
    const double total = running_odds_.back();
    for (const Case& before : cases_) {
      outcomes(before.layout, [&](Layout layout, double likelihood) {
        if (likelihood == 0) return;
        std::size_t slot = mix(layout) & (places.size() - 1);
        while (places[slot] != 0 && next[places[slot] - 1].layout != layout) {
          slot = (slot + 1) & (places.size() - 1);
        }
        if (places[slot] == 0) {
          next.push_back({layout, 0});
          places[slot] = static_cast<std::uint32_t>(next.size());
        }
        next[places[slot] - 1].odds += before.odds / total * likelihood;
      });
    }
    if (next.empty()) {
      players_ = 0;  // It is half revised, so nothing may go on from it.
      throw Error("no deal of Coup fits this seat's log");
    }
    cases_ = std::move(next);
    running_odds_.clear();
    for (double sum = 0; const Case& one : cases_) running_odds_.push_back(sum += one.odds);
  }

  int players_ = 0;
  Seat seat_ = 0;
  Seats pooled_ = nobody;
  Cards unseen_{};          ///< In the deck or in the others' hands.
  Card claimed_ = no_card;  ///< The latest by another seat.
  std::vector<Event> followed_;
  std::vector<Case> cases_;
  std::vector<double> running_odds_;
};

}  // namespace

Coup::State Coup::resample(const View& view, Seat seat, Log log, Rng& rng) const {
  // A search asks thousands of times a move, and at its next move the log has only grown.
  thread_local std::array<Belief, most_players> beliefs;
  Belief& belief = beliefs[seat];
  if (!belief.can_go_on_to(view, log)) belief.restart(view);
  belief.follow(log);
  return belief.guess(view, rng);
}

}  // namespace agon::coup
