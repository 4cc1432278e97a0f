// Where a tournament's matches are played. The store, the cluster and the sandbox stand behind it.
#pragma once

#include <deque>
#include <mutex>

#include "base/context.hpp"
#include "tournament/block.hpp"

namespace agon::tournament {

struct BlockOrder {
  Unit unit;
  std::vector<std::string> absences;  ///< By member: why it forfeits unplayed, or nothing.
};

/// For one plan. It hands over results in any order, and on any thread.
class Venue {
 public:
  using UnitAt = std::function<Unit(std::int64_t index)>;
  using TakeSums = std::function<void(std::int64_t index, Sums)>;
  using TakeBlock = std::function<void(const Unit&, const Block&)>;

  virtual ~Venue() = default;

  /// How many units it can play at once.
  virtual int threads() const = 0;
  /// Why an entry cannot be built or started, or nothing. Safe on any thread.
  virtual std::string problem_of(int entrant) = 0;
  /// Units in which only plugins' strategies play.
  virtual void play_units(std::int64_t count, const UnitAt& unit_at, const TakeSums& take) = 0;
  virtual void play_blocks(const std::vector<BlockOrder>& orders, const TakeBlock& take) = 0;
};

/// Plays on the context's own threads, and keeps nothing.
class LocalVenue : public Venue {
 public:
  LocalVenue(const Plan& plan, Context& context)
      : plan_(plan), field_(field_of(plan)), context_(context), built_(field_.size()) {}

  int threads() const override { return context_.pool.jobs(); }
  std::string problem_of(int entrant) override { return built(entrant).problem(); }
  void play_units(std::int64_t count, const UnitAt& unit_at, const TakeSums& take) override;
  void play_blocks(const std::vector<BlockOrder>& orders, const TakeBlock& take) override;

  const Plan& plan() const { return plan_; }
  const Field& field() const { return field_; }
  /// Each plays on the calling thread.
  Sums play(const Unit& unit) const { return play_unit(plan_, field_, unit, context_.stop); }
  Block play(const BlockOrder& order);

 private:
  struct Built {
    std::mutex mutex;
    std::shared_ptr<const entries::ReadyEntry> entry;
  };
  const entries::ReadyEntry& built(int entrant);

  const Plan& plan_;
  Field field_;
  Context& context_;
  std::deque<Built> built_;
};

}  // namespace agon::tournament
