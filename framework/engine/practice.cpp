#include "engine/practice.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <chrono>

#include "base/hash.hpp"
#include "engine/engine.hpp"
#include "engine/run/loaded_scenario.hpp"
#include "engine/solo.hpp"
#include "tournament/narration.hpp"
#include "tournament/tournament.hpp"
#include "tournament/trial.hpp"

namespace agon::engine {
namespace {

constexpr const char* own_copy = "a copy of itself";

template <class Work>
double seconds_for(const Work& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// Hand-ins are nobody's opponents here: they may not exist yet, and bear students' names.
config::Node without_rival_hand_ins(config::Node course) {
  const auto mend = [](config::Node& tournament) {
    config::Node* against = tournament.find("against");
    if (against == nullptr) return;
    config::Node kept{.kind = config::Node::Kind::list, .place = against->place};
    for (const config::Node* one : against->as_items()) {
      if (one->find("submissions") == nullptr) kept.items.push_back(*one);
    }
    *against = kept.items.empty() ? config::Node::scalar("random") : kept;
  };
  if (config::Node* tournaments = course.find("tournaments")) {
    mend(*tournaments);
    for (config::Node& tournament : tournaments->items) mend(tournament);
  }
  return course;
}

/// Where the final's seed is, or will be. A run knows a provided seed by its content, and this by
/// its place.
fs::path final_seed_of(const config::Node& course, const fs::path& file) {
  const config::Node* typed = course.find("seed_file");
  const fs::path seed =
      fs::absolute(typed != nullptr ? registry::locate(file.parent_path(), typed->text)
                                    : fs::path(file).replace_extension(".seed"));
  config::Problems problems(file.string());
  for (const config::Node* tournament : tournaments_to_try(course)) {
    for (const config::Node* entrant : items_at(*tournament, "entrants")) {
      for (const config::Node* path : items_at(*entrant, "provide")) {
        const fs::path provided = fs::absolute(registry::locate(file.parent_path(), path->text));
        if (*fs::proximate(seed, provided).begin() == "..") continue;
        problems.malformed(*path, path->text + " holds the secret seed, which no entry may read");
      }
    }
  }
  problems.throw_if_any();
  return seed;
}

/// The course's tournaments, as plans for one entry.
struct PracticeGround {
  PracticeGround(Context& context, const std::vector<fs::path>& plugins, const Practice& practice,
                 const fs::path& entry)
      : course(without_rival_hand_ins(practice.course.read())),
        final_seed(final_seed_of(course, practice.course.file)),
        solo(solo_scenario({entry, {}, practice.course}, course)),
        loaded(context, plugins, {practice.course.file, solo}, {.seed = practice.seed}) {
    for (const fs::path& path : practice.secrets) loaded.entries().keep_secret(path);
    loaded.entries().keep_secret(final_seed);
    for (const scenario::TournamentItem& item : loaded.scenario().tournaments) {
      tournament::Plan& plan = plans.emplace_back(item.single->plan);
      plan.entrants.front().name = "your bot";
      plan.deals = std::min(plan.deals, practice.most_deals);
      plan.make_judge = nullptr;
    }
  }

  bool has_self_play(std::size_t index) const {
    config::Problems ignored;
    config::Settings keys(*tournaments_to_try(course).at(index), "a tournament", ignored);
    return keys.get("self_play", Shape::flag(), false).as_bool();
  }

  const config::Node course;
  const fs::path final_seed;
  const config::Node solo;
  run::LoadedScenario loaded;
  std::vector<tournament::Plan> plans;
};

/// Plays, and keeps the entry's worst and best match against each opponent.
class WatchedVenue final : public tournament::LocalVenue {
 public:
  using LocalVenue::LocalVenue;

  void play_blocks(const std::vector<tournament::BlockOrder>& orders,
                   const TakeBlock& take) override {
    LocalVenue::play_blocks(orders, [&](const tournament::Unit& unit, const auto& block) {
      watch(unit, block);
      take(unit, block);
    });
  }

  std::vector<PracticeResult::Replay> replays_against(const std::string& opponent) const {
    std::vector<PracticeResult::Replay> replays;
    const auto found = extremes_.find(opponent);
    if (found == extremes_.end()) return replays;
    for (const Seen& seen : {found->second.first, found->second.second}) {
      if (!replays.empty() && replays.front().payoff == seen.payoff) break;
      replays.push_back(
          {opponent, seen.payoff, tournament::narrate(plan(), field(), seen.unit, &seen.match)});
    }
    return replays;
  }

 private:
  struct Seen {
    double payoff;
    tournament::Unit unit;
    tournament::PlayedMatch match;
  };

  void watch(const tournament::Unit& unit, const tournament::Block& block) {
    const std::lock_guard lock(mutex_);
    const std::string& opponent = field()[unit.table.entrants.back()]->name;
    for (std::int64_t deal = unit.first_deal;
         const tournament::PlayedMatch& match : block.matches) {
      const tournament::Unit one{unit.table, unit.rotation, deal++};
      // An opponent's traceback would quote the staff's code.
      if (!match.faults.empty()) continue;
      // In a gauntlet, the entry's side is the rotation.
      const Seen seen{match.payoffs[unit.rotation].to_double(), one, match};
      auto& [worst, best] = extremes_.try_emplace(opponent, seen, seen).first->second;
      if (seen.payoff < worst.payoff) worst = seen;
      if (seen.payoff > best.payoff) best = seen;
    }
  }

  std::mutex mutex_;
  std::map<std::string, std::pair<Seen, Seen>> extremes_;
};

PracticeResult played_out(const tournament::Plan& plan, Context& context, EntryVerdict verdict) {
  WatchedVenue venue(plan, context);
  const results::Tournament played = tournament::play(plan, context, venue).results;
  const std::string& own = plan.entrants.front().name;
  PracticeResult result{std::move(verdict), played.standings.at(0), plan.deals};
  for (const tournament::Entrant& opponent : plan.opponents) {
    for (const results::HeadToHead& pair : played.head_to_head) {
      if (pair.entrant == own && pair.opponent == opponent.name) result.against.push_back(pair);
    }
    std::ranges::move(venue.replays_against(opponent.name), std::back_inserter(result.replays));
  }
  for (const results::EntryRecord& record : played.entries) {
    if (record.entrant == own) result.faults = record.faults;
  }
  return result;
}

/// Each step is timed, and tells how large the next may be.
PracticeResult practise_in(tournament::Plan plan, bool has_self_play, double seconds,
                           Context& context) {
  constexpr int first_matches = 2;
  const int usual_matches = EntryCheck().matches;
  const tournament::Entrant entrant = plan.entrants.front();
  EntryVerdict verdict{plan.name, entrant.entry, entrant.prepare_entry()->problem()};
  if (!verdict.problem.empty()) return {verdict};
  prepare_opponents(plan);
  double taken = seconds_for([&] {
    verdict.trial =
        tournament::try_entry(entrant, plan.game, plan.opponents, first_matches, context.stop);
  });
  const double per_match =
      taken / static_cast<double>(std::max<std::int64_t>(verdict.trial.matches(), 1));
  const auto opponents = static_cast<double>(plan.opponents.size());
  if (per_match * (opponents * usual_matches + 2 * tournament::matches_to_repeat) < seconds) {
    verdict = verdict_in(plan, usual_matches, context.stop);
  }
  if (has_self_play) plan.opponents.emplace_back(entrant).name = own_copy;

  const auto most = static_cast<double>(plan.deals);
  double possible = seconds / (per_match * opponents * plan.game.info().sides());
  for (;;) {
    const double deals = std::clamp(std::floor(possible), 1.0, most);
    plan.deals = static_cast<std::int64_t>(deals);
    PracticeResult result;
    taken = seconds_for([&] { result = played_out(plan, context, verdict); });
    possible = deals * seconds / taken;
    if (deals == most || possible < std::min(2 * deals, most)) return result;
  }
}

}  // namespace

Value Engine::practice_outline(const Practice& practice) {
  const PracticeGround ground(context_, plugins_, practice,
                              context_.installation.data() / "templates/bot/bot.py");
  Value tournaments = Value::list();
  std::string identity = concat(version(), practice.seed, ground.solo.to_text_value());
  for (const tournament::Plan& plan : ground.plans) {
    // The machine's own faults, such as a missing sandbox, show now and not at the first upload.
    plan.entrants.front().prepare_entry();
    prepare_opponents(plan);
    Value opponents = Value::list();
    for (const tournament::Entrant& one : plan.opponents) {
      opponents.push(one.name);
      identity += one.identity;
    }
    if (ground.has_self_play(tournaments.size())) opponents.push(own_copy);
    const GameInfo& game = plan.game.info();
    tournaments.push(Value::map({{"name", plan.name},
                                 {"game", plan.game.spec()["type"]},
                                 {"rules", game.rules.empty() ? plan.game_about : game.rules},
                                 {"opponents", opponents},
                                 {"deals", plan.deals},
                                 {"move_seconds", plan.limits.move_seconds},
                                 {"match_seconds", plan.limits.match_seconds},
                                 {"start_seconds", plan.limits.start_seconds},
                                 {"memory_mb", plan.limits.memory_mb}}));
    identity += plan.game_identity + plan.entrants.front().identity;
  }
  const config::Node* title = ground.course.find("title");
  return Value::map({{"title", title != nullptr ? title->text : ""},
                     {"tournaments", tournaments},
                     {"identity", sha256(identity + tournaments.to_json())}});
}

std::vector<PracticeResult> Engine::practise(const Practice& practice, const fs::path& entry) {
  const PracticeGround ground(context_, plugins_, practice, entry);
  std::vector<PracticeResult> all;
  for (const tournament::Plan& plan : ground.plans) {
    all.push_back(practise_in(plan, ground.has_self_play(all.size()),
                              practice.seconds / static_cast<double>(ground.plans.size()),
                              context_));
  }
  return all;
}

}  // namespace agon::engine
