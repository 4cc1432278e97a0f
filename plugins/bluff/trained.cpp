#include "trained.hpp"

#include "chances.hpp"
#include "strategies.hpp"

namespace agon::bluff {
namespace {

constexpr std::string_view bundled_network =
#include "network.inc"
    ;

/// What one seat, or several, have bid in this round.
struct Bidding {
  std::array<int, star + 1> times{};    ///< By face.
  std::array<int, star + 1> highest{};  ///< By face, as a quantity.
  int first_face = 0;
  int last_face = 0;
  int bids = 0;

  void add(Bid bid) {
    ++times[bid.face];
    highest[bid.face] = bid.quantity;
    if (bids++ == 0) first_face = bid.face;
    last_face = bid.face;
  }
};

class Lookout {
 public:
  explicit Lookout(const Situation& situation)
      : view_(*static_cast<const View*>(situation.view)),
        seat_(situation.seat),
        known_(view_, view_.hand),
        in_play_(view_.dice_in_play()) {
    do next_ = (next_ + 1) % view_.players;
    while (view_.dice[next_] == 0);
    const Log log = situation.log.view();
    const auto began = std::find_if(log.rbegin(), log.rend(),
                                    [](const Event& event) { return event.is<RoundBegan>(); });
    for (const Event& event : Log(began.base(), log.end())) {
      const auto moved = event.as<Moved>();
      if (!moved || !is_bid(moved->move)) continue;
      const Bid bid = track[moved->move];
      if (event.seat != seat_ && by_seat_[event.seat].times[bid.face] == 0) ++backers_[bid.face];
      by_seat_[event.seat].add(bid);
      if (moved->move != view_.bid) before_ = moved->move;
      ++bids_;
    }
  }

  void note_table(Features& out) const {
    const int left =
        view_.players -
        static_cast<int>(std::count(view_.dice.begin(), view_.dice.begin() + view_.players, 0));
    const int others = in_play_ - view_.dice[seat_];
    const Seat bidder = view_.bid == no_bid ? next_ : view_.bidder;
    for (const Seat seat : {seat_, next_, bidder}) {
      out.note(view_.dice[seat] / 5.0);
      out.note_one_of(view_.dice[seat] - 1, 3);
    }
    out.note_one_of(left - 2, 3);
    out.note(std::min(others, 30) / 10.0, 1.0 * view_.dice[seat_] / in_play_);
    out.note_one_of(std::min(bids_, 4), 5);
    std::array<int, star - 1> held{};
    for (int face = 1; face < star; ++face) held[face - 1] = own_.count(face);
    std::ranges::sort(held, std::greater());
    out.note(own_.count(star) / 2.0, held[0] / 2.0, held[1] / 2.0);

    const Bid standing = view_.bid == no_bid ? Bid{1, 1} : track[view_.bid];
    const std::size_t start = out.numbers.size();
    note_bid(standing, before_, bidder, out);
    // The odds of the next quantities up say how much room is left to raise.
    double room = 0;
    for (int face = 1; face < star; ++face) {
      room = std::max(room, known_.chance(lowest_raise(face), face));
    }
    out.note(room, known_.chance(lowest_raise(star), star),
             view_.dice[seat_] - view_.dice[bidder] > 0);
    if (view_.bid == no_bid)
      std::fill(out.numbers.begin() + std::ptrdiff_t(start), out.numbers.end(), 0);
  }

  /// The lowest raise on each face, and the jumps up to what the hand or the odds would bear.
  void offer_moves(Features& out) const {
    const int unseen = in_play_ - view_.dice[seat_];
    for (int face = 1; face <= star; ++face) {
      const int usual = in_play_ * matching_faces(face) / star;
      const int borne = own_.count(face, star) + unseen * matching_faces(face) / star;
      const int most = std::min(in_play_, face == star ? most_stars : highest_quantity);
      const int lowest = std::max(lowest_raise(face), std::min(most, usual - 1 - usual / 6));
      const int highest = std::min(most, std::max({lowest, usual + (face != star), borne}));
      for (int quantity = lowest; quantity <= highest; ++quantity) {
        out.offer(bid(quantity, face));
        out.note(0);
        note_bid(track[bid(quantity, face)], view_.bid, next_, out);
      }
    }
    if (view_.bid == no_bid) return;
    out.offer(doubt);
    out.note(1);
    out.numbers.resize(out.numbers.size() + numbers_for_a_bid);
  }

 private:
  static constexpr std::size_t numbers_for_a_bid = 24;

  int lowest_raise(int face) const {
    int quantity = 1;
    while (bid(quantity, face) <= view_.bid) ++quantity;
    return quantity;
  }

  /// `rival` made the bid, or must answer it.
  void note_bid(Bid bid, Move before, Seat rival, Features& out) const {
    const auto [quantity, face] = bid;
    const int held = own_.count(face, star);
    const double share = 1.0 * matching_faces(face) / star;
    const Bidding& theirs = by_seat_[rival];
    const Bidding& mine = by_seat_[seat_];
    for (int slack = -1; slack <= 2; ++slack) out.note(known_.chance(quantity - slack, face));
    out.note(chance_of_at_least(quantity, in_play_, face), face == star, face / 5.0);
    out.note(std::clamp(quantity - held - share * (in_play_ - view_.dice[seat_]), -4.0, 4.0) / 2);
    out.note((held - share * view_.dice[seat_]) / 2, held == 0, held >= quantity);
    out.note(before != no_bid && track[before].face == face,
             std::min(bluff::bid(quantity, face) - before, 15) / 10.0,
             bluff::bid(quantity, face) - before <= bids_per_stretch / 2);
    out.note(std::min(theirs.times[face], 3) / 2.0, theirs.first_face == face,
             theirs.last_face == face, theirs.bids > theirs.times[face]);
    out.note(theirs.times[face] > 0 ? chance_of_at_least(theirs.highest[face], in_play_, face) : 0);
    out.note(std::min(mine.times[face], 3) / 2.0, mine.last_face == face,
             mine.bids > mine.times[face]);
    out.note(backers_[face] / 2.0, known_.chance(quantity - backers_[face], face));
  }

  const View& view_;
  Seat seat_;
  Seat next_ = seat_;
  Hand own_ = view_.hand + view_.open[seat_];
  KnownDice known_;
  int in_play_;
  std::array<Bidding, most_players> by_seat_{};
  std::array<int, star + 1> backers_{};  ///< By face, the other seats that have bid it.
  Move before_ = no_bid;                 ///< The bid that the standing one raised.
  int bids_ = 0;
};

void look_at_round(const Situation& situation, Features& out) {
  const View& view = *static_cast<const View*>(situation.view);
  if (view.may_reroll()) return out.offer(reroll_for_bid(view));
  const Lookout lookout(situation);
  lookout.note_table(out);
  lookout.offer_moves(out);
}

/// Training meets such bids too seldom for the network to know them.
bool is_far_fetched(const View& view) {
  if (view.bid == no_bid || view.may_reroll()) return false;
  const auto [quantity, face] = track[view.bid];
  return KnownDice(view, view.hand).chance(quantity, face) < 0.05;
}

constexpr Senses senses{"bluff/1", look_at_round};

}  // namespace

Trained::Trained(Params& params) : network_(params, senses, bundled_network) {}

void Trained::policy(const Decision<View>& decision, Weights& weights) const {
  const View& view = decision.view();
  if (view.dice_in_play() == 2) return ending_.policy(decision.situation(), weights);
  if (is_far_fetched(view)) return weights.add(doubt, 1);
  network_.policy(decision.situation(), weights);
}

Train::Train(Params& params) : Training(params, senses, "bluff") {}

}  // namespace agon::bluff
