#include "dynamics.hpp"

#include <algorithm>
#include <cmath>

#include "forms/advice.hpp"
#include "forms/wording.hpp"
#include "phase_picture.hpp"

namespace agon::textbook {
namespace {

using Stability = SymmetricEquilibrium::Stability;

// Limit (Textbook): `dynamics`: population
constexpr int most_population = 10'000;
// Limit (Textbook): `dynamics`: moves, with a population
constexpr std::size_t most_invaders = 64;
// Limit (Textbook): `dynamics`: pairs of moves, times the square of the population
constexpr double most_moran_work = 200'000'000;
constexpr std::size_t most_mixes_in_words = 4;
constexpr std::size_t most_unfolded_rows = 30;

Table equilibria_table(const std::vector<std::string>& moves, const SymmetricEquilibria& found) {
  constexpr std::array verdicts{"stable", "neutral", "invaded", "unknown"};
  Table table{
      .name = "equilibria",
      .title = "Mixes that are best responses to themselves, and a mutant that does not die out",
      .columns = {"equilibrium", "mix", "payoff", "stability", "mutant"},
      .folded = found.listed.size() > most_unfolded_rows};
  for (const auto& [mix, payoff, stability, mutant] : found.listed) {
    table.rows.push_back({table.rows.size() + 1, mixture_in_words(moves, mix), payoff,
                          verdicts.at(static_cast<std::size_t>(stability)),
                          mutant.empty() ? Value() : mixture_in_words(moves, mutant)});
  }
  return table;
}

std::string stable_ones_in_words(const std::vector<std::string>& moves,
                                 const std::vector<Mixture>& stable, bool is_complete) {
  const std::string doubt = " The game has too many moves to rule out others.";
  if (stable.empty()) {
    return is_complete ? "No mix is evolutionarily stable."
                       : "No evolutionarily stable mix was found, but the game has too many moves "
                         "to rule one out.";
  }
  std::vector<std::string> words;
  for (const Mixture& mix : stable) {
    words.push_back((mix.size() == 1 ? "all play " : "") + mixture_in_words(moves, mix));
  }
  return concat(counted(std::ssize(stable), "mix is", "mixes are"), " evolutionarily stable",
                stable.size() <= most_mixes_in_words ? ": " + joined(words, "; ") : "", ".",
                is_complete ? "" : doubt);
}

}  // namespace

Dynamics::Dynamics(Params& params)
    : game_(params.game("game", "Two seats with the same moves, and payoffs that mirror")) {
  const std::optional<int> population =
      params.optional_integer("population", {2, most_population},
                              "The size of a Moran process, in which one member at a time is "
                              "replaced by a copy of one chosen in proportion to its fitness");
  const Ratio background =
      params.number("background", 0, {0, 1'000'000'000'000},
                    "Fitness is this plus the mean payoff against all the others, so a large one "
                    "makes selection weak");
  if (population) moran_ = Moran{*population, background};
  if (params.ok() && !population && background != 0) {
    params.reject("background", "only a finite population has a fitness; add population: 10");
  }
}

void Dynamics::prepare(Lab&) {
  read_earnings();
  if (moran_) check_population();
}

void Dynamics::read_earnings() {
  if (game_.seats() != 2) {
    const bool is_one_turn = game_.name() == "formula" || game_.name() == "matrix";
    throw Refusal(concat(
        "dynamics needs two seats, and this ", game_.name(), " has ", game_.seats(), "; ",
        is_one_turn ? "state it for two, or use nash for its equilibria" : other_ways(game_)));
  }
  const NormalForm form = read_normal_form(game_);
  const auto refuse = [](const std::string& cause) {
    throw Refusal(concat("dynamics needs a symmetric game, but ", cause,
                         "; use nash for its equilibria, or qre for a path to one"));
  };
  moves_ = form.moves[0];
  if (form.moves[1].size() != moves_.size()) {
    refuse(concat("seat 0 has ", counted(std::ssize(moves_), "move"), " and seat 1 has ",
                  form.moves[1].size()));
  }
  // The columns may have the rows' names in another order. If not, they pair off as they stand.
  std::vector<std::size_t> column;
  const bool has_same_names = std::ranges::is_permutation(moves_, form.moves[1]);
  for (const std::string& move : moves_) {
    const auto named = std::ranges::find(form.moves[1], move) - form.moves[1].begin();
    column.push_back(has_same_names ? static_cast<std::size_t>(named) : column.size());
  }
  for (std::size_t own = 0; own < moves_.size(); ++own) {
    std::vector<Exact>& row = earnings_.emplace_back();
    for (std::size_t other = 0; other < moves_.size(); ++other) {
      const Exact& mirrored = form.payoff(1, column[own], other);
      if (row.emplace_back(form.payoff(0, own, column[other])) == mirrored) continue;
      refuse(concat(moves_[own], " against ", moves_[other], " pays seat 0 ", row.back(),
                    " and seat 1 ", mirrored));
    }
  }
}

void Dynamics::check_population() const {
  if (moves_.size() > most_invaders) {
    throw Refusal(concat("a population is followed for at most ", most_invaders,
                         " moves, and this game has ", moves_.size(),
                         "; give fewer, or leave population out"));
  }
  const auto pairs = static_cast<double>(moves_.size() * (moves_.size() - 1));
  if (pairs * moran_->population * moran_->population > most_moran_work) {
    throw Refusal(concat("with ", moves_.size(), " moves the population is limited to ",
                         static_cast<int>(std::sqrt(most_moran_work / pairs)),
                         "; give a smaller one, or fewer moves"));
  }
  Exact lowest;
  for (std::size_t a = 0; a < moves_.size(); ++a) {
    for (std::size_t b = 0; b < a; ++b) {
      lowest = std::min(lowest, moran_->lowest_fitness(earnings_, a, b));
    }
  }
  if (lowest == 0) return;
  throw Refusal(concat("a fitness cannot be negative, and here it falls to ", readable(lowest),
                       "; add background: ", (moran_->background - lowest).floor() + 1,
                       " to every fitness, or leave population out"));
}

std::vector<std::string> Dynamics::gives() const {
  std::vector<std::string> paths{"stable.*", "complete",
                                 "equilibria.*.equilibrium|mix|payoff|stability|mutant"};
  if (!moran_) return paths;
  paths.emplace_back("invasions.*.invader|resident|fixation|favoured");
  for (const std::string& invader : moves_) {
    for (const std::string& resident : moves_) {
      if (invader != resident) paths.push_back(concat("fixation.", invader, ".", resident));
    }
  }
  return paths;
}

void Dynamics::run(Lab& lab, Findings& findings) const {
  const SymmetricEquilibria found = symmetric_equilibria(earnings_, lab);
  bool is_complete = found.has_every_extreme;
  std::vector<Mixture> stable;
  std::vector<std::vector<Exact>> shares;
  for (const SymmetricEquilibrium& one : found.listed) {
    is_complete &= one.stability != Stability::unknown;
    if (one.stability != Stability::stable) continue;
    stable.push_back(one.mix);
    shares.emplace_back(moves_.size());
    for (const auto& [move, share] : one.mix) shares.back()[move] = share;
  }
  findings.conclude(stable_ones_in_words(moves_, stable, is_complete));
  findings.value("stable", shares, "Each evolutionarily stable mix, as the shares of the moves");
  findings.value("complete", is_complete, "Whether there is surely no other");
  if (auto picture = phase_picture(moves_, earnings_, stable)) findings.figure(std::move(*picture));
  if (!found.listed.empty()) findings.table(equilibria_table(moves_, found));
  if (moran_) report_fixation(lab, findings);
}

void Dynamics::report_fixation(const Lab& lab, Findings& findings) const {
  const std::size_t count = moves_.size();
  std::vector<std::optional<Exact>> chances(count * count);
  lab.parallel(std::ssize(chances), [&](std::int64_t index) {
    const auto pair = static_cast<std::size_t>(index);
    if (pair / count == pair % count) return;
    chances[pair] = moran_->fixation(earnings_, pair / count, pair % count);
  });
  const Exact by_drift(1, moran_->population);
  Table table{.name = "invasions",
              .title = concat("One invader among ", grouped(moran_->population),
                              ": selection favours it if its chance is above ", by_drift),
              .columns = {"invader", "resident", "fixation", "favoured"},
              .folded = chances.size() > most_unfolded_rows};
  Value by_invader = Value::map();
  bool has_gaps = false;
  for (std::size_t invader = 0; invader < count; ++invader) {
    Value by_resident = Value::map();
    for (std::size_t resident = 0; resident < count; ++resident) {
      if (resident == invader) continue;
      const std::optional<Exact>& chance = chances[invader * count + resident];
      has_gaps |= !chance;
      const Value shown = chance;
      by_resident.append(moves_[resident], shown);
      table.rows.push_back(
          {moves_[invader], moves_[resident], shown, chance ? Value(*chance > by_drift) : Value()});
    }
    by_invader.append(moves_[invader], std::move(by_resident));
  }
  findings.value("fixation", std::move(by_invader),
                 "By invader, then by resident: the chance that one invader's copies take over");
  findings.table(std::move(table));
  if (has_gaps) {
    findings.note("A chance is undefined where every fitness can be 0. A background defines it.");
  }
}

}  // namespace agon::textbook
