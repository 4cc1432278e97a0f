#include "run/service.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "cluster/worker.hpp"
#include "run/cells.hpp"
#include "run/manifest.hpp"
#include "run/stages.hpp"
#include "run/subject.hpp"
#include "tournament/remote.hpp"

namespace agon::run {
namespace {

template <class Item>
const Item& item_named(const std::vector<Item>& items, const std::string& name) {
  return *std::ranges::find(items, name, &Item::name);
}

class ScenarioService {
 public:
  explicit ScenarioService(const scenario::Scenario& scenario) : scenario_(scenario) {}

  std::string answer(const Subject& subject, std::string_view task) {
    if (subject.kind == Subject::Kind::units) {
      const std::shared_ptr<const Venue> venue = venue_for(subject);
      return tournament::play_described(*venue->plan, venue->field, task);
    }
    if (subject.kind == Subject::Kind::record) {
      plugins::KnownTournament& known = scenario_.environment().tournaments.at(subject.name);
      if (const Value record = Unpacker(task).value(); record.is_null()) {
        known.game = {};
      } else {
        known.record = detail::from_document<TournamentRecord>(record);
      }
      return {};
    }
    return answer_cell(task, [&](std::int64_t cell) {
      return subject.kind == Subject::Kind::tournament_cells
                 ? play_cell(scenario_, item_named(scenario_.tournaments, subject.name), cell)
                 : analyze_cell(scenario_, item_named(scenario_.analyses, subject.name), cell);
    });
  }

 private:
  /// A tournament whose units are played here.
  struct Venue {
    std::mutex preparing;
    std::optional<scenario::ReadyTournament> of_cell;
    const tournament::Plan* plan = nullptr;
    tournament::Field field;
  };

  std::shared_ptr<const Venue> venue_for(const Subject& subject) {
    const std::shared_ptr<Venue> venue = remembered(subject);
    const std::lock_guard lock(venue->preparing);
    if (venue->plan != nullptr) return venue;
    const scenario::TournamentItem& item = item_named(scenario_.tournaments, subject.name);
    if (item.sweep) venue->of_cell = scenario_.cell(item, subject.cell);
    venue->plan = item.sweep ? &venue->of_cell->plan : &item.single->plan;
    venue->field = tournament::field_of(*venue->plan);
    return venue;
  }

  std::shared_ptr<Venue> remembered(const Subject& subject) {
    constexpr std::size_t most_venues = 64;
    const std::lock_guard lock(mutex_);
    if (subject.name != tournament_) venues_.clear();
    tournament_ = subject.name;
    // Cells are played in rising order, so the lowest is the least likely to be needed again.
    if (venues_.size() >= most_venues && !venues_.contains(subject.cell)) {
      venues_.erase(venues_.begin());
    }
    std::shared_ptr<Venue>& venue = venues_[subject.cell];
    if (!venue) venue = std::make_shared<Venue>();
    return venue;
  }

  const scenario::Scenario& scenario_;
  std::mutex mutex_;
  std::string tournament_;
  std::map<std::int64_t, std::shared_ptr<Venue>> venues_;  ///< By cell.
};

/// The address that tells which plugin failed means nothing on another rank.
template <class Work>
auto naming_the_plugin(const Work& work) {
  try {
    return work();
  } catch (const Refusal&) {
    throw;
  } catch (const Error& error) {
    const auto library = plugins::library_at(error.origin());
    if (!library) throw;
    throw Error(concat("the plugin ", library->string(), " failed: ", error.what()));
  }
}

}  // namespace

bool serve_scenario(cluster::Link& link, const fs::path& file, const scenario::Overrides& overrides,
                    Pool& pool) {
  std::unique_ptr<scenario::Scenario> scenario;
  std::optional<ScenarioService> service;
  const auto prepare = [&] {
    scenario =
        naming_the_plugin([&] { return scenario::Scenario::from_file(file, overrides, pool); });
    service.emplace(*scenario);
    return manifest_of(*scenario, overrides);
  };
  const auto answer = [&](std::string_view subject, std::string_view task) {
    return naming_the_plugin([&] { return service->answer(Subject::unpack(subject), task); });
  };
  return cluster::serve(link, pool.jobs(), {prepare, answer});
}

}  // namespace agon::run
