// That a game's own resample has the odds of Bayes' rule, where the states are few enough to list.
//
// A right resample may sort a hand, or leave out what no longer matters. So views and states are
// compared only where it draws the very ones that are listed. Payoffs are compared always.
#include <agon/words.hpp>
#include <algorithm>
#include <cmath>
#include <map>

#include "../beliefs/worlds.hpp"
#include "checks.hpp"

namespace agon::conformance {
namespace {

/// An honest share is this surprising less than once in 10^10 looks.
constexpr double damning = 25;
/// A difference in odds below this does a search no harm.
constexpr double harmless = 0.01;

/// Chernoff's exponent for seeing `share` of `draws`, if the true odds are within `slack` of
/// `odds`.
double surprise_of(double share, double odds, double slack, double draws) {
  const double nearest = std::clamp(share, odds - slack, odds + slack);
  const auto term = [](double seen, double due) {
    return seen > 0 ? seen * std::log(seen / due) : 0;
  };
  return draws * (term(share, nearest) + term(1 - share, 1 - nearest));
}

std::string bytes_in_words(std::string_view bytes) {
  std::vector<std::string> numbers;
  for (const char byte : bytes) numbers.push_back(concat(int{static_cast<std::int8_t>(byte)}));
  return concat("of the bytes ", joined(numbers, " "));
}

std::string odds_in_words(double drawn, double due) {
  return concat(" in ", percent(drawn), " of its guesses, but the odds are ", percent(due));
}

/// Each comparison returns the worst difference in words, or nothing.
class OddsComparison {
 public:
  OddsComparison(const AnyGame& game, const Asked& asked, const beliefs::Lottery& listed, Rng& rng)
      : game_(game), asked_(asked), listed_(listed), rng_(rng), moves_(game.move_buffer()) {}

  std::string compare(std::size_t match_length) {
    const std::size_t draws = std::clamp<std::size_t>(listed_.worlds().size() * 20, 4000, 20'000);
    guesses_.assign(draws, game_.start());
    for (Position& guess : guesses_) game_.resample(asked_.situation(), rng_, guess);
    for (const Seat other : EachSeat(first_seats(game_.seats()) & ~only(asked_.seat))) {
      if (std::string wrong = compare_views(other); !wrong.empty()) return wrong;
    }
    // A first look decides whether a long one is worth its time.
    constexpr double suspicious = 4;
    const std::size_t playouts = std::min<std::size_t>(2000, 200'000 / match_length);
    if (!compare_payoffs(playouts, suspicious, 0).empty()) {
      if (std::string wrong = compare_payoffs(20 * playouts, damning, harmless); !wrong.empty())
        return wrong;
    }
    return compare_states();
  }

 private:
  std::string compare_views(Seat other) {
    ViewBuffer view = game_.view_buffer();
    const auto size = static_cast<std::size_t>(game_.info().view_size);
    const auto bytes_of = [&](const Position& state) {
      game_.view(state, other, view);
      return std::string(static_cast<const char*>(view.data()), size);
    };
    return compare_bytes(bytes_of, [&](const std::string& bytes) {
      std::memcpy(view.data(), bytes.data(), size);
      const Value fields = game_.describe_view(view.data());
      return concat("seat ", other, " has the view ",
                    fields.size() != 0 ? fields.to_string() : bytes_in_words(bytes));
    });
  }

  std::string compare_states() {
    const auto bytes_of = [&](const Position& state) {
      return std::string(static_cast<const char*>(state.data()),
                         static_cast<std::size_t>(game_.info().state_size));
    };
    return compare_bytes(bytes_of, [](const std::string& bytes) {
      return "the State is that " + bytes_in_words(bytes);
    });
  }

  template <class BytesOf, class InWords>
  std::string compare_bytes(BytesOf bytes_of, InWords in_words) {
    struct Odds {
      double due = 0;
      double times = 0;
    };
    std::map<std::string, Odds> all;
    Position state = game_.start();
    for (const beliefs::Worlds::World& world : listed_.worlds().all()) {
      listed_.worlds().copy_state(world, state.data());
      all[bytes_of(state)].due += world.odds / listed_.total_odds();
    }
    for (const Position& guess : guesses_) {
      const auto found = all.find(bytes_of(guess));
      if (found == all.end()) return "";
      ++found->second.times;
    }
    // What is never drawn may stand for the same as something that is, and have passed on its odds.
    double slack = harmless;
    for (const auto& [bytes, odds] : all) slack += odds.times == 0 ? odds.due : 0;
    const auto draws = static_cast<double>(guesses_.size());
    const auto surprise = [&](const auto& one) {
      return surprise_of(one.second.times / draws, one.second.due, slack, draws);
    };
    const auto& worst = *std::ranges::max_element(all, {}, surprise);
    if (surprise(worst) < damning) return "";
    return in_words(worst.first) + odds_in_words(worst.second.times / draws, worst.second.due);
  }

  std::string compare_payoffs(std::size_t playouts, double least_surprise, double slack) {
    constexpr std::size_t most_plans = 4;
    const std::size_t plans = std::min(asked_.moves.size(), most_plans);
    const std::size_t each = playouts / plans;
    const auto draws = static_cast<double>(each);
    std::string worst;
    Position state = game_.start();
    for (std::size_t plan = 0; plan < plans; ++plan) {
      const std::size_t index =
          plan * (asked_.moves.size() - 1) / std::max<std::size_t>(plans - 1, 1);
      std::map<Ratio, std::pair<double, double>> times;
      for (std::size_t i = 0; i < each; ++i) {
        game_.resample(asked_.situation(), rng_, state);
        ++times[payoff_from(state, index)].first;
        listed_.draw(rng_, state.data());
        ++times[payoff_from(state, index)].second;
      }
      for (const auto& [payoff, both] : times) {
        const double drawn = both.first / draws;
        const double due = both.second / draws;
        const double surprise = surprise_of(drawn, (drawn + due) / 2, slack / 2, draws) +
                                surprise_of(due, (drawn + due) / 2, slack / 2, draws);
        if (surprise <= least_surprise) continue;
        least_surprise = surprise;
        worst =
            concat("play that begins with \"", game_.move_name(asked_.seat, asked_.moves[index]),
                   "\" pays it ", payoff, odds_in_words(drawn, due));
      }
    }
    return worst;
  }

  /// The seat keeps to one place in its list of moves for a while, since a random guess at a secret
  /// pays the same whatever the secret is.
  Ratio payoff_from(Position& state, std::size_t index) {
    constexpr int planned_turns = 8;
    std::array<Move, max_seats> by_seat{};
    const auto seats = static_cast<std::size_t>(game_.seats());
    for (int turns = 0; turns < planned_turns; ++turns) {
      const Turn turn = game_.turn(state);
      if (turn.is_over()) break;
      if (!contains(turn.movers, asked_.seat)) {
        game_.apply_random(state, turn, rng_);
        continue;
      }
      for (const Seat seat : EachSeat(turn.movers)) {
        game_.moves(state, seat, moves_);
        const bool is_planned = seat == asked_.seat && !moves_.empty();
        by_seat[seat] = is_planned ? moves_[index % moves_.size()] : moves_.draw(rng_);
      }
      turn.is_joint() ? game_.apply_joint(state, std::span(by_seat).first(seats))
                      : game_.apply(state, by_seat[turn.seat]);
    }
    payoffs_.resize(seats);
    game_.playout(state, rng_, payoffs_);
    return payoffs_[asked_.seat];
  }

  const AnyGame& game_;
  const Asked& asked_;
  const beliefs::Lottery& listed_;
  Rng& rng_;
  MoveBuffer moves_;
  std::vector<Position> guesses_;
  std::vector<Ratio> payoffs_;
};

}  // namespace

void check_resample_odds(Playing& playing, Rng& rng) {
  constexpr std::size_t most_worlds = 2048;
  constexpr std::size_t most_turns = 200;
  walk(playing, rng, [] {});
  std::vector<std::size_t> decisions = playing.decisions();
  std::erase_if(decisions, [](std::size_t turns) { return turns > most_turns; });
  if (decisions.empty()) throw Inconclusive();
  // Early decisions are the likeliest to have few states, so half the looks go to them.
  if (rng.below(2) == 0) decisions.resize(1 + rng.below(decisions.size()));
  const Playing then(playing, rng.pick(decisions));
  const Asked asked(then, rng);
  const AnyGame& game = then.game();

  std::string first_wrong;
  for (const auto seen_move : {beliefs::SeenMove::was_random, beliefs::SeenMove::was_legal}) {
    const auto listed =
        list_worlds(game.boundary(), game.info(), asked.situation(), most_worlds, seen_move);
    if (!listed) throw Inconclusive();
    const std::string wrong =
        OddsComparison(game, asked, *listed, rng).compare(playing.steps().size());
    if (wrong.empty()) return;
    if (first_wrong.empty()) first_wrong = wrong;
  }
  then.fail(concat("resample() has the wrong odds for seat ", asked.seat, ": ", first_wrong,
                   "; weigh each guess by how likely it makes all that the seat has seen, taking "
                   "unseen moves to be random"));
}

}  // namespace agon::conformance
