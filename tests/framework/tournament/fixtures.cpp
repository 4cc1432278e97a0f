#include "fixtures.hpp"

#include <agon/detail/documents.hpp>
#include <algorithm>

#include "darts.hpp"
#include "store/history.hpp"
#include "store/stored_venue.hpp"

namespace agon::tournament {
namespace {

class FakePlayer final : public entries::EntryPlayer {
 public:
  explicit FakePlayer(const FakeEntry& entry) : entry_(entry) { ++entry.counts->started; }

  Status begin(Seat seat, std::uint64_t seed) noexcept override {
    log_ += concat("seat ", seat, "\n");
    rng_ = Rng(seed);
    fault_.reset();
    return nullptr;
  }
  Status choose(const Situation& situation, Move& out) noexcept override {
    out = entry_.aim;
    if (rng_.unit() < entry_.fault_chance) {
      out = rng_.pick(situation.moves.view());
      fault_ = {entry_.fault, concat("line 3\nKeyError: ", out), concat("question ", rng_.next())};
      if (entry_.fault == results::Fault::Kind::timeout) ++entry_.counts->timeouts;
    }
    return nullptr;
  }
  const std::optional<results::Fault>& fault() const override { return fault_; }
  std::string log() override { return log_; }

 private:
  const FakeEntry& entry_;
  Rng rng_;
  std::optional<results::Fault> fault_;
  std::string log_;
};

class FakeReady final : public entries::ReadyEntry {
 public:
  explicit FakeReady(FakeEntry entry) : entry_(std::move(entry)) { ++entry_.counts->prepared; }
  const std::string& problem() const override { return entry_.problem; }
  std::unique_ptr<entries::EntryPlayer> start() const override {
    return std::make_unique<FakePlayer>(entry_);
  }

 private:
  FakeEntry entry_;
};

std::string estimate_text(const Estimate& one) {
  return concat(" ", Value::list({one.mean, one.low, one.high}).to_json());
}

std::string record_text(const results::EntryRecord& entry) {
  std::string text = concat(entry.entrant, entry.hash, entry.problem, entry.log);
  for (const auto& one : entry.faults) {
    text += concat(one.fault.message, one.fault.question, one.deal, one.seat, one.times);
  }
  for (const auto& match : entry.lost_matches) text += text_of(match);
  if (!entry.quality) return text;
  for (const auto& one : entry.quality->costliest) text += one.position + one.played + one.better;
  return concat(text, entry.quality->best, "/", entry.quality->decisions);
}

}  // namespace

Entrant aiming(const Plan& plan, std::string name, int aim) {
  const AnyStrategy strategy = test::strategy(concat("{type: aim, at: ", aim, "}"), plan.game);
  return {std::move(name), strategy.spec(), strategy.spec().to_json(), strategy, {}, {}};
}

Plan darts_plan(const std::vector<int>& aims, int players, int luck) {
  test::add_plugin(darts::plugin());
  Plan plan;
  plan.name = "t";
  plan.game = test::game(concat("{type: darts, players: ", players, ", luck: ", luck, "}"));
  plan.game_identity = plan.game.spec().to_json();
  for (const int aim : aims) {
    const std::size_t number = plan.entrants.size();
    plan.entrants.push_back(aiming(plan, concat(number < 10 ? "p0" : "p", number), aim));
  }
  return plan;
}

Entrant FakeEntry::entrant() const {
  return {name,
          Value::map(),
          concat(aim, " ", fault_chance, " ", static_cast<int>(fault), " ", problem),
          {},
          std::make_shared<entries::Entry>(),
          [*this] { return std::make_shared<FakeReady>(*this); }};
}

Outcome play_on(const Plan& plan, const Options& options, int jobs, store::Store* store) {
  Context context(test::context().installation, jobs);
  LocalVenue local(plan, context);
  if (store == nullptr) return play(plan, context, local, options);
  store::StoredVenue stored(plan, context, *store, local);
  Outcome outcome = play(plan, context, stored, options);
  store::keep_history(*store, plan, outcome.tables);
  store->finish();
  return outcome;
}

results::Tournament played(const Plan& plan, int jobs, store::Store* store) {
  std::atomic<std::int64_t> advanced = 0;
  Outcome outcome =
      play_on(plan, {[&](std::int64_t matches) { advanced += matches; }}, jobs, store);
  EXPECT_EQ(advanced, count_matches(plan));
  return std::move(outcome.results);
}

const results::Standing& standing(const results::Tournament& results, std::string_view name) {
  const auto found = std::ranges::find(results.standings, name, &results::Standing::entrant);
  return results.standings.at(found - results.standings.begin());
}

const results::HeadToHead& against(const results::Tournament& results, std::string_view entrant,
                                   std::string_view opponent) {
  const auto found = std::ranges::find_if(results.head_to_head, [&](const auto& one) {
    return one.entrant == entrant && one.opponent == opponent;
  });
  return results.head_to_head.at(found - results.head_to_head.begin());
}

std::string text_of(const results::MatchRecord& match) {
  std::string text = concat(match.deal, match.seats, match.payoffs);
  for (const auto& line : match.lines) text += concat(" ", line.seat, ":", line.text);
  return text + "\n";
}

std::string text_of(const results::Tournament& results) {
  std::string text = detail::document_of(results.findings).to_json();
  for (const results::Standing& one : results.standings) {
    text += concat("\n", Value::list({one.rank, one.entrant, one.wins, one.draws, one.faults}),
                   estimate_text(one.payoff), estimate_text(one.rating));
  }
  for (const auto& one : results.head_to_head) text += one.opponent + estimate_text(one.payoff);
  for (const Estimate& seat : results.by_seat) text += estimate_text(seat);
  for (const auto& match : results.samples) text += text_of(match);
  for (const auto& entry : results.entries) text += record_text(entry);
  return text;
}

}  // namespace agon::tournament
