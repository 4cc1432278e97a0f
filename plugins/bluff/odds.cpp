#include "odds.hpp"

#include <agon/exact.hpp>
#include <charconv>

#include "chances.hpp"
#include "wording.hpp"

namespace agon::bluff {
namespace {

const std::vector<std::string> star_names{"star", "*", "★"};

/// Whether `text` began with one of `words`, which it then no longer does.
bool skip(std::string_view& text, const std::vector<std::string>& words) {
  for (const std::string& word : words) {
    if (!text.starts_with(word)) continue;
    text.remove_prefix(word.size());
    return true;
  }
  return false;
}

void skip_spaces(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
}

/// 0 unless `text` began with a number from 1 to `highest`.
int take_number(std::string_view& text, int highest) {
  int number = 0;
  text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr -
                     text.data());
  return number >= 1 && number <= highest ? number : 0;
}

Bid read_bid(Params& params) {
  const Value text = params.required("bid", Shape::text(),
                                     "Quantity and face: 9x5 is nine fives, 3x* three stars");
  if (text.is_null()) return {};
  const std::optional<Bid> bid = parse_bid(text.as_text());
  if (!bid) {
    params.reject("bid", concat("write a bid as 9x5 or 3x*: a quantity from 1 to ",
                                most_dice_in_play, ", an x, and a face from 1 to 5 or *"));
  }
  return bid.value_or(Bid{});
}

Hand read_hand(Params& params) {
  const Shape die = Shape::either({Shape::integer({1, 5}), Shape::choice(star_names)});
  const Value faces = params.value("hand", Shape::list(die, {0, Hand::most_dice}), Value::list(),
                                   "The dice that you can see: 1 to 5, or star");
  Hand hand;
  for (const Value& face : faces.items()) hand.add(face.is_text() ? star : face.as_int());
  return hand;
}

Exact chance_of_exactly(int matches, int dice, const Exact& each) {
  return binomial(dice, matches) * each.power(matches) * (1 - each).power(dice - matches);
}

std::string sum_written_out(int needed, int unseen, const Exact& each) {
  if (needed <= 0) return "The hand alone makes the bid true.";
  if (needed > unseen) return concat("It takes ", needed, " more, and there are not so many.");
  return concat("P(at least ", needed, " of ", unseen, ") = sum for k = ", needed, " to ", unseen,
                " of C(", unseen, ", k) (", each, ")^k (", 1 - each, ")^(", unseen, " - k)");
}

}  // namespace

std::optional<Bid> parse_bid(std::string_view text) {
  skip(text, {"bid"});
  skip_spaces(text);
  const int quantity = take_number(text, most_dice_in_play);
  skip_spaces(text);
  const bool has_times = skip(text, {"x", "X", "×"});
  skip_spaces(text);
  const int face = skip(text, {"stars"}) || skip(text, star_names) ? star : take_number(text, 5);
  skip_spaces(text);
  if (quantity == 0 || face == 0 || !text.empty() || (!has_times && face != star)) return {};
  return Bid{static_cast<std::uint8_t>(quantity), static_cast<std::uint8_t>(face)};
}

Odds::Odds(Params& params)
    : dice_(params.integer("dice", 15, {1, most_dice_in_play}, "Dice in play, your own included")),
      bid_(read_bid(params)),
      hand_(read_hand(params)),
      doubt_below_(read_doubt_below(params)) {
  if (params.ok() && hand_.size() > dice_) {
    params.reject("hand", concat("the hand has ", hand_.size(), " dice, but `dice` is ", dice_,
                                 "; count all dice in play there, your own included"));
  }
}

void Odds::run(Lab&, Findings& findings) const {
  const int held = hand_.count(bid_.face, star);
  const int needed = bid_.quantity - held;
  const int unseen = dice_ - hand_.size();
  const Exact each(matching_faces(bid_.face), star);

  Table counts{.name = "counts", .columns = {"matching", "bid_true", "bid_false"}, .folded = true};
  Exact probability;
  for (int matches = 0; matches <= unseen; ++matches) {
    const Exact chance = chance_of_exactly(matches, unseen, each);
    const bool is_true = matches >= needed;
    if (is_true) probability += chance;
    counts.rows.push_back(
        {held + matches, is_true ? Value(chance) : Value(), is_true ? Value() : Value(chance)});
  }
  const bool doubts = probability < Exact(doubt_below_);

  findings.conclude(concat(
      "Among ", counted(dice_, "die", "dice"), hand_.empty() ? "" : ", holding " + hand_name(hand_),
      ", the bid ", bid_name(bid_), " is true with a chance of ", percent(probability.to_double()),
      doubts ? ". That is under " : ". That is not under ", percent(doubt_below_.to_double()),
      doubts ? ", so doubt it." : ", so raise."));
  findings.value("probability", probability, "The chance that at least as many dice match as bid");
  findings.value("doubt", doubts, "Whether that is under doubt_below");
  findings.working("The working", concat("Matching dice in the hand: ", held,
                                         "\nUnseen dice: ", unseen, ", each matching with ", each,
                                         "\n", sum_written_out(needed, unseen, each)));
  findings.table(std::move(counts));
  findings.chart({.kind = Chart::Kind::bars,
                  .title = "How many dice match, your own included",
                  .table = "counts",
                  .x = "matching",
                  .y = {"bid_true", "bid_false"},
                  .x_label = "matching dice",
                  .y_label = "chance"});
}

}  // namespace agon::bluff
