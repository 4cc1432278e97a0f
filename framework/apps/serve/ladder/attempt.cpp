#include "apps/serve/ladder/attempt.hpp"

#include <agon/words.hpp>
#include <algorithm>
#include <future>

#include "base/text.hpp"
#include "engine/engine.hpp"
#include "report/html/page.hpp"
#include "report/sentences.hpp"

namespace agon::serve {
namespace {

// Limit (Ladder): bytes in one upload's replays; those that do not fit are left out
constexpr std::size_t most_replay_bytes = 4'000'000;

Value score_of(const Estimate& payoff, std::int64_t matches) {
  return Value::map(
      {{"mean", payoff.mean}, {"low", payoff.low}, {"high", payoff.high}, {"matches", matches}});
}

class AttemptReport {
 public:
  void add(const engine::PracticeResult& result) {
    const bool can_play = result.verdict.problem.empty();
    const bool has_faults = !result.faults.empty() || !result.verdict.trial.faults.empty();
    if (!can_play || (has_faults && status_ == "passed")) status_ = can_play ? "faults" : "broken";
    const results::Standing& standing = result.standing;
    const Value score =
        can_play ? score_of(standing.payoff, standing.matches).set("deals", result.deals) : Value();
    scores_.push(standing.problem.empty() ? score : Value());

    Value against = Value::list();
    for (const results::HeadToHead& pair : result.against) {
      against.push(score_of(pair.payoff, pair.matches)
                       .set("opponent", pair.opponent)
                       .set("replays", keep_replays(result, pair.opponent)));
    }
    tournaments_.push(
        Value::map({{"check", engine::verdict_document(result.verdict)},
                    {"advice", result.verdict.repeats ? "" : results::advice_on_repeating},
                    {"deals", result.deals},
                    {"score", score},
                    {"out", standing.problem},
                    {"against", against},
                    {"faults", engine::faults_document(result.faults)}}));
  }

  Value whole() const {
    return Value::map({{"summary", Value::map({{"status", status_}, {"scores", scores_}})},
                       {"details", Value::map({{"tournaments", tournaments_}})},
                       {"replays", replays_}});
  }

 private:
  Value keep_replays(const engine::PracticeResult& result, const std::string& opponent) {
    Value kept = Value::list();
    for (const auto& replay : result.replays) {
      if (replay.opponent != opponent) continue;
      std::string page =
          report::page("Replay", report::tag("div.inset", report::match_html(replay.match)));
      if (replay_bytes_ + page.size() > most_replay_bytes) continue;
      replay_bytes_ += page.size();
      kept.push(Value::map({{"number", replays_.size()}, {"payoff", replay.payoff}}));
      replays_.push(std::move(page));
    }
    return kept;
  }

  std::string status_ = "passed";
  Value scores_ = Value::list();
  Value tournaments_ = Value::list();
  Value replays_ = Value::list();
  std::size_t replay_bytes_ = 0;
};

Value too_slow() {
  const std::string why =
      concat("its check and matches are past the limit of ", most_attempt_seconds,
             " seconds; make it quicker, or try it with agon check");
  return Value::map({{"summary", Value::map({{"status", "slow"}, {"scores", Value::list()}})},
                     {"details", Value::map({{"problem", why}, {"tournaments", Value::list()}})}});
}

}  // namespace

Value attempt(const Installation& installation, const Settings& settings,
              const engine::Practice& practice, const fs::path& scratch, const std::string& file,
              const std::string& bytes) {
  // An entry that has a user id of its own must be able to pass through.
  fs::permissions(scratch, fs::perms::others_exec, fs::perm_options::add);
  setenv("TMPDIR", scratch.c_str(), 1);
  const TemporaryFolder own;
  write_file(own.path() / file, bytes);

  Context context(installation, 1);
  auto results = std::async(std::launch::async, [&] {
    return engine::Engine(context, settings.plugins).practise(practice, own.path() / file);
  });
  if (results.wait_for(std::chrono::seconds(most_attempt_seconds)) == std::future_status::timeout)
    context.stop.request();
  try {
    AttemptReport report;
    for (const engine::PracticeResult& result : results.get()) report.add(result);
    return report.whole();
  } catch (const Interrupted&) {
    return too_slow();
  }
}

Value failed_attempt(const std::string& error) {
  return Value::map(
      {{"summary",
        Value::map({{"status", "failed"}, {"scores", Value::list()}, {"error", error}})}});
}

}  // namespace agon::serve
