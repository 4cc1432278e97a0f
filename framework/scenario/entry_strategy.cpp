#include "scenario/entry_strategy.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <deque>

namespace agon::scenario {
namespace {

class FaultlessPlayer final : public Player {
 public:
  explicit FaultlessPlayer(const tournament::Entrant& entrant)
      : name_(entrant.name), entry_(entrant.prepare_entry()) {
    if (!entry_->problem().empty())
      throw Refusal(concat(name_, " cannot start: ", entry_->problem()));
    process_ = entry_->start();
  }

  Status begin(Seat seat, std::uint64_t seed) noexcept override {
    return unless_at_fault(process_->begin(seat, seed));
  }
  Status choose(const Situation& situation, Move& out) noexcept override {
    return unless_at_fault(process_->choose(situation, out));
  }

 private:
  Status unless_at_fault(Status status) const noexcept {
    if (status != nullptr || !process_->fault()) return status;
    return guard(
        [&] { throw Refusal(concat(name_, " is at fault: ", process_->fault()->message)); });
  }

  std::string name_;
  std::shared_ptr<const entries::ReadyEntry> entry_;
  std::unique_ptr<entries::EntryPlayer> process_;
};

class EntryStrategy final : public Strategy {
 public:
  explicit EntryStrategy(tournament::Entrant entrant) : entrant_(std::move(entrant)) {}

  Status facts(Writer& out) const noexcept override {
    return guard([&] { detail::document_of(StrategyInfo{.reads_log = true}).write(out); });
  }
  Status make_player(Player*& out) const noexcept override {
    return guard([&] { out = std::make_unique<FaultlessPlayer>(entrant_).release(); });
  }
  Status policy(const Situation&, Weights&) const noexcept override {
    return guard([] { throw Refusal("an entry does not state its probabilities"); });
  }
  const void* extension(Text) const noexcept override { return nullptr; }

 private:
  tournament::Entrant entrant_;
};

class EntryStrategies {
 public:
  explicit EntryStrategies(EntrySource& source) : source_(source) {}

  std::optional<AnyStrategy> make(const config::Node& spec, const AnyGame& game,
                                  config::Problems& problems) {
    const std::lock_guard lock(mutex_);
    // A plugin asks again by the spec that it was given.
    const auto known = typed_.find(spec.to_text_value().to_json());
    const config::Node& typed = known != typed_.end() ? known->second : spec;
    if (!is_entry(typed)) return std::nullopt;
    if (typed.find("submissions") != nullptr) {
      problems.malformed(typed, "only one entry belongs here; give its file or folder");
      return AnyStrategy();
    }
    std::vector<tournament::Entrant> entrants = source_.entrants(typed, game, {}, problems);
    if (entrants.empty()) return AnyStrategy();
    const tournament::Entrant& entrant = entrants.front();
    const Value resolved =
        Value::map({{"type", "entry"}, {"name", entrant.name}, {"hash", entrant.spec["hash"]}});
    typed_.emplace(config::Node::from_value(resolved).to_text_value().to_json(), typed);
    return AnyStrategy(made_.emplace_back(entrant), resolved);
  }

 private:
  EntrySource& source_;
  std::mutex mutex_;
  std::map<std::string, config::Node> typed_;
  std::deque<EntryStrategy> made_;
};

}  // namespace

void offer_entries_as_strategies(EntrySource& entries, registry::Environment& environment) {
  environment.entry_as_strategy =
      std::bind_front(&EntryStrategies::make, std::make_shared<EntryStrategies>(entries));
}

}  // namespace agon::scenario
