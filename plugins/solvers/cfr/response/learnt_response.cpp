#include "learnt_response.hpp"

#include <algorithm>
#include <deque>

#include "common/game_kinds.hpp"
#include "common/parallel.hpp"
#include "habits.hpp"

namespace agon::solvers::cfr {
namespace {

using Manner = Habits::Manner;

/// A fixed number, each with players of its own, so that the threads cannot change a result.
constexpr std::size_t table_count = 4;
constexpr std::int64_t matches_per_batch = 8 * table_count;
constexpr std::size_t most_view_bytes = 48;

/// Moves at random, and notes how often each byte of its view changes.
class Onlooker final : public Player {
 public:
  explicit Onlooker(const AnyGame& game) : last_(game.info().view_size), changes_(last_.size()) {}
  Status begin(Seat, std::uint64_t seed) noexcept override {
    rng_ = Rng(seed);
    return nullptr;
  }
  Status choose(const Situation& situation, Move& out) noexcept override {
    const auto* view = static_cast<const std::byte*>(situation.view);
    for (std::size_t i = 0; i < last_.size(); ++i) {
      if (std::exchange(last_[i], view[i]) != view[i] && has_seen_) ++changes_[i];
    }
    has_seen_ = true;
    out = rng_.pick(situation.moves.view());
    return nullptr;
  }

  std::vector<int> liveliest_bytes() const {
    std::vector<int> places;
    for (int i = 0; i < std::ssize(changes_); ++i) {
      if (changes_[i] > 0) places.push_back(i);
    }
    std::ranges::stable_sort(places, std::greater(), [&](int i) { return changes_[i]; });
    places.resize(std::min(places.size(), most_view_bytes));
    return places;
  }

 private:
  std::vector<std::byte> last_;
  std::vector<std::int64_t> changes_;
  bool has_seen_ = false;
  Rng rng_;
};

std::vector<int> telling_bytes(const AnyGame& game, const Lab& lab) {
  constexpr int most_matches = 1000;
  constexpr std::int64_t most_moves = 20'000;
  Onlooker onlooker(game);
  Match match(game);
  for (Seat seat = 0; seat < game.seats(); ++seat) match.seat(seat, &onlooker, false);
  for (std::int64_t deal = 0, moves = 0; deal < most_matches && moves < most_moves; ++deal) {
    match.play(derive_seed(derive_seed(lab.seed(), "look"), deal));
    moves += match.moves();
  }
  return onlooker.liveliest_bytes();
}

/// The first of the game's strongest that states its odds.
AnyStrategy adviser_for(const AnyGame& game, const Lab& lab) {
  for (const Value& spec : game.info().strongest) {
    try {
      if (AnyStrategy made = lab.strategy(spec, game); made.info().states_policy) return made;
    } catch (const Refusal&) {  // NOLINT(bugprone-empty-catch): the next may suit the game.
    }
  }
  return {};
}

class alignas(cache_line) TrainingTable {
 public:
  TrainingTable(const AnyGame& game, const AnyStrategy& strategy, const Habits& habits)
      : pupil(habits), reads_log_(strategy.info().reads_log), match_(game) {
    for (Seat seat = 0; seat < game.seats(); ++seat) players_.push_back(strategy.make_player());
  }

  /// With the pupil in one seat, or with `no_seat` in none.
  const Match& play(Seat taken, std::uint64_t deal_seed) {
    for (Seat seat = 0; seat < std::ssize(players_); ++seat) {
      seat == taken ? match_.seat(seat, &pupil, true)
                    : match_.seat(seat, players_[seat].get(), reads_log_);
    }
    match_.play(deal_seed);
    return match_;
  }

  Habits::Pupil pupil;
  std::vector<Tally> tallies;

 private:
  bool reads_log_;
  std::vector<std::unique_ptr<Player>> players_;
  Match match_;
};

class School {
 public:
  School(const AnyGame& game, const AnyStrategy& strategy, const AnyStrategy& adviser,
         const Lab& lab)
      : game_(game), lab_(lab), habits_(game, telling_bytes(game, lab), adviser) {
    for (std::size_t i = 0; i < table_count; ++i) tables_.emplace_back(game, strategy, habits_);
  }

  /// How many matches have about this many moves.
  std::int64_t matches_of(std::int64_t moves) {
    constexpr std::int64_t samples = 16;
    constexpr std::int64_t fewest = 200;
    std::int64_t sampled = 1;
    tables_[0].pupil.manner = Manner::as_advised;
    for (std::int64_t i = 0; i < samples; ++i) {
      sampled += tables_[0].play(i % game_.seats(), seed_of("count", i)).moves();
    }
    return std::max(fewest, moves * samples / sampled);
  }

  void expect(std::int64_t matches) { matches_in_all_ = matches; }

  void train(std::int64_t matches) {
    play_all(matches, Manner::exploring, [&](TrainingTable& table, std::int64_t index) {
      const auto seat = static_cast<Seat>(index % game_.seats());
      table.pupil.note_payoff(table.play(seat, seed_of("learn", index)).payoffs()[seat]);
    });
  }

  /// By seat, the response's payoff; and last, its gain over the strategy's own.
  std::vector<Tally> score(Manner manner, std::string_view purpose, std::int64_t deals) {
    const int seats = game_.seats();
    for (TrainingTable& table : tables_) table.tallies.assign(seats + 1, {});
    play_all(deals, manner, [&](TrainingTable& table, std::int64_t deal) {
      const std::uint64_t seed = seed_of(purpose, deal);
      double gains = 0;
      if (const auto& sum = game_.info().constant_sum) {
        gains -= sum->to_double();
      } else {
        for (const Ratio own : table.play(no_seat, seed).payoffs()) gains -= own.to_double();
      }
      for (Seat seat = 0; seat < seats; ++seat) {
        const Ratio payoff = table.play(seat, seed).payoffs()[seat];
        table.tallies[seat].add(deal, payoff);
        gains += payoff.to_double();
      }
      table.tallies.back().add_real(deal, gains / seats);
    });
    std::vector<Tally> sums(seats + 1);
    for (const TrainingTable& table : tables_) {
      for (int i = 0; i <= seats; ++i) sums[i] += table.tallies[i];
    }
    return sums;
  }

 private:
  std::uint64_t seed_of(std::string_view purpose, std::int64_t index) const {
    return derive_seed(derive_seed(lab_.seed(), purpose), index);
  }

  template <class Play>
  void play_all(std::int64_t count, Manner manner, const Play& play) {
    constexpr std::int64_t each = matches_per_batch / table_count;
    for (std::int64_t first = 0; first < count; first += matches_per_batch) {
      lab_.progress(std::min(1.0, matches_done_ / static_cast<double>(matches_in_all_)));
      in_parallel(lab_, table_count, [&](std::int64_t table) {
        tables_[table].pupil.manner = manner;
        const std::int64_t start = first + table * each;
        for (auto i = start; i < std::min(start + each, count); ++i) play(tables_[table], i);
      });
      for (TrainingTable& table : tables_) habits_.learn(table.pupil.diary);
      matches_done_ += matches_per_batch * (manner == Manner::exploring ? 1 : game_.seats());
    }
  }

  const AnyGame& game_;
  const Lab& lab_;
  Habits habits_;
  std::deque<TrainingTable> tables_;
  double matches_done_ = 0;
  std::int64_t matches_in_all_ = 1;
};

}  // namespace

LearntResponse learn_response(const AnyGame& game, const AnyStrategy& strategy,
                              std::optional<std::int64_t> matches, const Lab& lab) {
  // Entries are slow, and so are searches, as most good play is where nothing is hidden.
  const bool is_quick = strategy.info().states_policy && !is_open(game);
  const std::int64_t moves = is_quick ? 3'000'000 : 100'000;
  const AnyStrategy adviser = adviser_for(game, lab);
  School school(game, strategy, adviser, lab);
  LearntResponse found;
  found.adviser = adviser ? adviser.name() : "";
  found.matches = matches ? *matches : school.matches_of(moves);
  found.deals = std::max<std::int64_t>(found.matches / 3 / game.seats(), Tally::bucket_count);
  const std::array manners{Manner::greedy, Manner::mixing, Manner::as_advised};
  const std::int64_t trials = found.deals / std::ssize(manners);
  school.expect(found.matches + 2 * found.deals * game.seats());
  school.train(found.matches);

  std::vector<double> tried;
  for (const Manner manner : manners) {
    tried.push_back(school.score(manner, "choose", trials).back().mean());
  }
  const Manner best = manners[std::ranges::max_element(tried) - tried.begin()];
  const std::vector<Tally> scores = school.score(best, "score", found.deals);
  const double lowest = game.info().lowest_payoff.to_double();
  const double highest = game.info().highest_payoff.to_double();
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    found.payoffs.push_back(scores[seat].estimate(found.deals, lowest, highest));
  }
  found.gain = scores.back().estimate(found.deals, lowest - highest, highest - lowest);
  for (double* end : {&found.gain.mean, &found.gain.low, &found.gain.high})
    *end = std::max(*end, 0.0);
  return found;
}

std::string LearntResponse::gain_in_words() const {
  return concat(decimal(gain.mean), " (", decimal(gain.low), " to ", decimal(gain.high), ")");
}

void LearntResponse::add_to(Findings& findings) const {
  findings.estimate("at_least", gain,
                    "What a learnt response gains, averaged over the seats; a best one gains more");
  findings.estimates("response_payoffs", payoffs, "The learnt response's mean payoff, by its seat");
  findings.note(concat("The response started from ", adviser.empty() ? "random play" : adviser,
                       " and learnt in ", counted(matches, "match", "matches"),
                       ". It was then scored on ", grouped(deals), " fresh deals in every seat."));
}

}  // namespace agon::solvers::cfr
