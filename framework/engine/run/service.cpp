#include "engine/run/service.hpp"

#include <agon/detail/documents.hpp>
#include <agon/words.hpp>
#include <algorithm>

#include "cluster/remote.hpp"
#include "cluster/worker.hpp"
#include "engine/run/cells.hpp"
#include "engine/run/manifest.hpp"
#include "engine/run/stages.hpp"
#include "engine/run/subject.hpp"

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
      return cluster::play_described(*visit_for(subject)->venue, task);
    }
    if (subject.kind == Subject::Kind::record) {
      registry::KnownTournament& known = scenario_.environment().tournaments.at(subject.name);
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
  struct Visit {
    std::mutex preparing;
    std::optional<scenario::ReadyTournament> of_cell;
    std::optional<tournament::LocalVenue> venue;
  };

  std::shared_ptr<Visit> visit_for(const Subject& subject) {
    std::shared_ptr<Visit> visit = remembered(subject);
    const std::lock_guard lock(visit->preparing);
    if (visit->venue) return visit;
    const scenario::TournamentItem& item = item_named(scenario_.tournaments, subject.name);
    if (item.sweep) visit->of_cell = scenario_.cell(item, subject.cell);
    visit->venue.emplace(item.sweep ? visit->of_cell->plan : item.single->plan,
                         scenario_.context());
    return visit;
  }

  std::shared_ptr<Visit> remembered(const Subject& subject) {
    constexpr std::size_t most_visits = 64;
    const std::lock_guard lock(mutex_);
    if (subject.name != tournament_) visits_.clear();
    tournament_ = subject.name;
    // Cells are played in rising order, so the lowest is the least likely to be needed again.
    if (visits_.size() >= most_visits && !visits_.contains(subject.cell)) {
      visits_.erase(visits_.begin());
    }
    std::shared_ptr<Visit>& visit = visits_[subject.cell];
    if (!visit) visit = std::make_shared<Visit>();
    return visit;
  }

  const scenario::Scenario& scenario_;
  std::mutex mutex_;
  std::string tournament_;
  std::map<std::int64_t, std::shared_ptr<Visit>> visits_;  ///< By cell.
};

/// The address that tells which plugin failed means nothing on another rank.
template <class Work>
auto naming_the_plugin(const Work& work) {
  try {
    return work();
  } catch (const Interrupted&) {
    throw;
  } catch (const Refusal&) {
    throw;
  } catch (const Error& error) {
    throw Error(registry::with_culprit(error));
  }
}

}  // namespace

bool serve_scenario(Context& context, const std::vector<fs::path>& plugins, const Source& source,
                    const Options& options) {
  std::optional<LoadedScenario> loaded;
  std::optional<ScenarioService> service;
  const auto prepare = [&] {
    naming_the_plugin([&] { loaded.emplace(context, plugins, source, options); });
    service.emplace(loaded->scenario());
    return manifest_of(*loaded, options);
  };
  const auto answer = [&](std::string_view subject, std::string_view task) {
    return naming_the_plugin([&] { return service->answer(Subject::unpack(subject), task); });
  };
  return cluster::serve(*options.ranks, context.pool.jobs(), context.stop, {prepare, answer});
}

}  // namespace agon::run
