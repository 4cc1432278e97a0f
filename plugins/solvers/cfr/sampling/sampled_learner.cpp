#include "sampled_learner.hpp"

#include <algorithm>
#include <numeric>

#include "common/game_kinds.hpp"
#include "common/hash.hpp"
#include "common/walk.hpp"

namespace agon::solvers::cfr {
namespace {

constexpr int sampler_count = 8;
constexpr int matches_per_sampler = 8;
/// A seat tries all its moves until the choices on its path multiply to this, and then only one.
constexpr double most_branches = 256;
/// How often that one is drawn evenly, and not by the policy.
constexpr double exploration = 0.5;
// Limit (Solvers): `cfr` with `method: sampled`: turns in a match
constexpr std::size_t most_sampled_turns = 10'000;

/// In proportion to the positive `numbers`, or else even.
void add_odds(const float* numbers, std::size_t moves, std::vector<float>& odds) {
  float total = 0;
  for (std::size_t i = 0; numbers != nullptr && i < moves; ++i) total += std::max(numbers[i], 0.0F);
  for (std::size_t i = 0; i < moves; ++i) {
    odds.push_back(total > 0 ? std::max(numbers[i], 0.0F) / total : 1 / static_cast<float>(moves));
  }
}

std::size_t draw_place(std::span<const float> odds, Rng& rng) {
  double rest = rng.unit();
  for (std::size_t i = 0; i < odds.size(); ++i) {
    rest -= odds[i];
    if (rest < 0) return i;
  }
  return std::ranges::max_element(odds) - odds.begin();
}

}  // namespace

/// Plays its share of a batch, and writes down what to add to the table.
class alignas(cache_line) SampledLearner::Sampler {
 public:
  explicit Sampler(const SampledLearner& table) : table_(table), walk_(table.game_, everyone) {}

  void sample(Seat seat, std::uint64_t seed) {
    seat_ = seat;
    rng_ = Rng(seed);
    for (int match = 0; match < matches_per_sampler; ++match) {
      walk_.start(table_.game_.start());
      value(1, 1);
    }
  }

  void add_to(SampledLearner& table, float weight) {
    const float* amount = amounts_.data();
    for (const Change& change : changes_) {
      float* numbers = table.row(change.key, change.moves) + (change.is_plan ? change.moves : 0);
      for (std::size_t i = 0; i < change.moves; ++i) numbers[i] += weight * *amount++;
    }
    table.steps_ += std::exchange(steps_, 0);
    changes_.clear();
    amounts_.clear();
  }

 private:
  struct Change {
    std::uint64_t key = 0;
    std::size_t moves = 0;
    bool is_plan = false;
  };

  /// An unbiased guess at the learning seat's payoff. `rarity` is one over the chance that its
  /// moves so far were tried.
  double value(double branches, double rarity) {
    ++steps_;
    const AnyGame& game = table_.game_;
    if (walk_.is_endless() || walk_.depth() > most_sampled_turns) {
      throw Refusal(concat("a match of this ", game.name(), " is too long to sample; use mcts"));
    }
    const Turn& turn = walk_.open();
    if (turn.is_over()) return walk_.payoffs()[seat_].to_double();
    if (turn.is_chance()) return after(game.sample(walk_.position(), rng_), branches, rarity);

    const Situation situation = walk_.situation();
    const std::uint64_t key = table_.key_of(situation);
    const std::size_t moves = situation.moves.size;
    if (moves == 1) return after(situation.moves.data[0], branches, rarity);
    const std::size_t first = odds_.size();
    add_odds(table_.find(key), moves, odds_);
    double found = 0;
    if (situation.seat == seat_) {
      found = own_value(situation, key, branches, rarity);
    } else {
      if (situation.seat == (seat_ + 1) % game.seats()) note(key, true, first, moves, rarity);
      const Move move = situation.moves.data[draw_place({&odds_[first], moves}, rng_)];
      found = after(move, branches, rarity);
    }
    odds_.resize(first);
    return found;
  }

  /// The odds of its moves are the last in `odds_`, and it adds their values behind them.
  double own_value(const Situation& situation, std::uint64_t key, double branches, double rarity) {
    const std::size_t moves = situation.moves.size;
    const auto count = static_cast<double>(moves);
    const std::size_t values = odds_.size();
    const std::size_t odds = values - moves;
    if (table_.game_.seats() == 1) note(key, true, odds, moves, 1);
    odds_.resize(values + moves);
    if (branches * count <= most_branches) {
      walk_.offer_listed_moves();
      for (std::size_t i = 0; i < moves; ++i) {
        const double found = descend(branches * count, rarity);
        odds_[values + i] = static_cast<float>(found);
      }
    } else {
      const std::size_t tried =
          rng_.unit() < exploration ? rng_.below(moves) : draw_place({&odds_[odds], moves}, rng_);
      const double chance = exploration / count + (1 - exploration) * odds_[odds + tried];
      const GameInfo& info = table_.game_.info();
      const double middle = (info.lowest_payoff.to_double() + info.highest_payoff.to_double()) / 2;
      const double found =
          after(situation.moves.data[tried], branches, std::min(rarity / chance, most_rarity));
      std::fill_n(&odds_[values], moves, middle);
      odds_[values + tried] += static_cast<float>((found - middle) / chance);
    }
    const double mean = std::inner_product(&odds_[odds], &odds_[values], &odds_[values], 0.0);
    for (std::size_t i = 0; i < moves; ++i) odds_[values + i] -= static_cast<float>(mean);
    note(key, false, values, moves, rarity);
    return mean;
  }

  double after(Move move, double branches, double rarity) {
    const WeightedMove only_one{move, 1};
    walk_.offer({&only_one, 1});
    return descend(branches, rarity);
  }

  double descend(double branches, double rarity) {
    walk_.descend();
    const double found = value(branches, rarity);
    walk_.ascend();
    return found;
  }

  void note(std::uint64_t key, bool is_plan, std::size_t first, std::size_t moves, double weight) {
    changes_.push_back({key, moves, is_plan});
    for (std::size_t i = 0; i < moves; ++i) {
      amounts_.push_back(static_cast<float>(weight * odds_[first + i]));
    }
  }

  /// Beyond this, one lucky match would outweigh all that follow it.
  static constexpr double most_rarity = 10'000;

  const SampledLearner& table_;
  Walk walk_;
  Seat seat_ = 0;
  Rng rng_;
  std::vector<float> odds_;  ///< Of the decisions on the path.
  std::vector<Change> changes_;
  std::vector<float> amounts_;
  std::int64_t steps_ = 0;
};

SampledLearner::SampledLearner(const AnyGame& game, Gauge gauge, Room room, const Lab& lab)
    : Solution(game),
      gauge_(std::move(gauge)),
      room_(room),
      lab_(lab),
      begins_round_(game),
      is_told_by_view_(is_open(game) && !game.info().resample_reads_log) {
  for (int i = 0; i < sampler_count; ++i) samplers_.push_back(std::make_unique<Sampler>(*this));
}

SampledLearner::~SampledLearner() = default;

void SampledLearner::iterate(int, std::int64_t iteration) {
  for (Seat seat = 0; seat < game_.seats(); ++seat) {
    const std::uint64_t seed = derive_seed(derive_seed(lab_.seed(), iteration), seat);
    in_parallel(lab_, samplers_.size(),
                [&](std::size_t i) { samplers_[i]->sample(seat, derive_seed(seed, i)); });
    // Linear CFR: an iteration counts as much as its number.
    for (const auto& sampler : samplers_) sampler->add_to(*this, static_cast<float>(iteration));
  }
  const std::size_t bytes = numbers_.size() * sizeof(float) + rows_.bytes_for(rows_.size()) +
                            starts_.size() * sizeof(std::size_t);
  if (room_.is_full(bytes)) {
    throw Refusal(concat("after ", counted(iteration, "iteration"),
                         " the table passes the limit of ", grouped(room_.megabytes),
                         " MB; lower max_iterations or raise memory_mb"));
  }
}

std::optional<Assessment<double>> SampledLearner::measure(int) {
  try {
    if (gauge_) return gauge_(as_strategy());
  } catch (const Refusal&) {
    gauge_ = {};
  }
  return std::nullopt;
}

double SampledLearner::share_spent(int, std::int64_t done) const {
  // Without a gauge nothing else ends the work, and the table never stops growing.
  const double most_steps = gauge_ ? 5e8 : 5e7;
  const double most_numbers = gauge_ ? 1e9 : 5e7;
  return std::max({static_cast<double>(done) / 1e6, static_cast<double>(steps_) / most_steps,
                   static_cast<double>(numbers_.size()) / most_numbers});
}

void SampledLearner::keep(Archive& archive) {
  archive.item(steps_);
  const std::size_t rows = archive.count(rows_.size(), sizeof(std::uint64_t));
  for (std::uint32_t i = 0; i < rows; ++i) {
    std::uint64_t key = 0;
    if (!archive.is_reading()) std::memcpy(&key, rows_.key(i), sizeof key);
    archive.item(key);
    const std::size_t moves =
        archive.count(archive.is_reading() ? 0 : (starts_[i + 1] - starts_[i]) / 2, sizeof(float));
    archive.items(std::span(row(key, moves), 2 * moves));
  }
}

void SampledLearner::weigh(const Situation& situation, Weights& weights) const {
  const std::size_t moves = situation.moves.size;
  const float* numbers = find(key_of(situation));
  const auto is_positive = [](float sum) { return sum > 0; };
  if (numbers != nullptr && std::any_of(numbers + moves, numbers + 2 * moves, is_positive)) {
    numbers += moves;
  }
  std::vector<float> odds;
  add_odds(numbers, moves, odds);
  add_rounded(situation.moves.view(), odds, weights);
}

std::uint64_t SampledLearner::key_of(const Situation& situation) const {
  const Log log = is_told_by_view_ ? Log() : situation.log.view();
  const auto start = std::find_if(log.rbegin(), log.rend(), begins_round_).base();
  std::uint64_t key = hash_bytes(situation.seat, std::as_bytes(Log(start, log.end())));
  key = hash_bytes(mix(key), std::as_bytes(situation.moves.view()));
  return hash_bytes(mix(key), {static_cast<const std::byte*>(situation.view),
                               static_cast<std::size_t>(game_.info().view_size)});
}

const float* SampledLearner::find(std::uint64_t key) const {
  const std::uint32_t entry = rows_.find(&key);
  return entry == none ? nullptr : &numbers_[starts_[entry]];
}

float* SampledLearner::row(std::uint64_t key, std::size_t moves) {
  rows_.make_room(1);
  const std::uint32_t entry = rows_.insert(&key);
  if (entry + 1 == starts_.size()) starts_.push_back(starts_.back() + 2 * moves);
  if (starts_[entry + 1] - starts_[entry] != 2 * moves) {
    throw Error("two decisions have the same key in the table of cfr");
  }
  numbers_.resize(starts_.back());
  return numbers_.data() + starts_[entry];
}

}  // namespace agon::solvers::cfr
