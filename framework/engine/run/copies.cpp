#include "engine/run/copies.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/hash.hpp"
#include "base/packing.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "engine/run/quiz.hpp"
#include "entries/intake/clutter.hpp"
#include "entries/intake/source.hpp"
#include "registry/factory.hpp"

namespace agon::run {
namespace {

using course::Answers;
using tournament::Entrant;

std::vector<const Entrant*> graded_entries(const course::Grading& grading,
                                           const tournament::Plan& plan) {
  std::set<std::string_view> names;
  for (const course::Candidate& candidate : grading.candidates) names.insert(candidate.entrant);
  std::vector<const Entrant*> found;
  for (const Entrant& entrant : plan.entrants) {
    if (entrant.entry && names.contains(entrant.name)) found.push_back(&entrant);
  }
  return found;
}

bool is_students_source(const std::string& path) {
  return !intake::is_in_modules(path) && !fs::path(path).filename().string().starts_with("agon_") &&
         (intake::is_source(path) ||
          intake::ends_in_any(path, {".ipynb", ".c", ".cs", ".go", ".hs", ".kt", ".rs", ".scala",
                                     ".swift", ".ts"}));
}

/// Of the student's own code, whatever its files are called. Empty if there is none.
std::string source_digest(const entries::Entry& entry, const std::set<std::string>& provided) {
  std::set<std::string> hashes;
  for (const entries::EntryFile& file : entry.files) {
    if (provided.contains(file.path) || !is_students_source(file.path) ||
        intake::is_starter(file.content))
      continue;
    const std::string code =
        intake::is_python(file.path) ? intake::bare_python(file.content) : file.content;
    if (!code.empty()) hashes.insert(sha256(code));
  }
  return joined({hashes.begin(), hashes.end()});
}

/// MOSS ends a path at a space, and our list of files at a line's end. Without a dot, no folder is
/// called as a file is.
std::string plain_path(std::string path) {
  const std::size_t name = path.rfind('/') + 1;
  for (std::size_t at = 0; at < path.size(); ++at) {
    if (static_cast<unsigned char>(path[at]) <= ' ' || (at < name && path[at] == '.'))
      path[at] = '_';
  }
  return path;
}

/// The graded entries of one tournament, side by side.
class Comparison {
 public:
  Comparison(const LoadedScenario& loaded, const tournament::Plan& plan,
             std::vector<const Entrant*> entries, store::Store& store)
      : loaded_(loaded),
        context_(loaded.scenario().context()),
        plan_(plan),
        entries_(std::move(entries)),
        store_(store),
        quiz_(plan, context_.stop),
        answers_(entries_.size()) {}

  std::vector<course::TwinCase> cases() {
    Progress progress(context_, "comparing the entries", static_cast<double>(entries_.size()));
    context_.pool.for_each(std::ssize(entries_), [&](std::int64_t index) {
      answers_[index] = answers_of(*entries_[index]);
      progress.advance(1);
    });
    std::map<std::pair<std::size_t, std::size_t>, course::Twins> pairs;
    for (const course::Twins& twins :
         course::find_twins(answers_, [&] { return common_ground(); })) {
      if (!intake::keeps_a_starter(*entries_[twins.a]->entry) &&
          !intake::keeps_a_starter(*entries_[twins.b]->entry))
        pairs[{twins.a, twins.b}] = twins;
    }
    // Each with the first of its group, since all pairs of a large one would be too many to read.
    std::vector<std::string> sources(entries_.size());
    std::map<std::string, std::vector<std::size_t>> by_source;
    std::map<Answers, std::vector<std::size_t>> by_answers;
    for (std::size_t i = 0; i < entries_.size(); ++i) {
      const entries::Entry& entry = *entries_[i]->entry;
      if (intake::keeps_a_starter(entry)) continue;
      std::size_t first = i;
      if (std::ranges::count(answers_[i], course::no_answer) < std::ssize(answers_[i])) {
        by_answers[answers_[i]].push_back(i);
        first = by_answers[answers_[i]].front();
      }
      sources[i] = source_digest(entry, loaded_.entries().amendments_to(entry).provided);
      by_source[sources[i]].push_back(i);
      if (!sources[i].empty() && by_source[sources[i]].size() > 1)
        first = by_source[sources[i]].front();
      if (first != i) pairs.try_emplace({first, i}, course::side_by_side(first, i, answers_));
    }
    std::vector<course::TwinCase> found;
    for (const auto& [pair, twins] : pairs) {
      course::TwinCase& one = found.emplace_back(case_of(twins));
      if (!sources[twins.a].empty() && sources[twins.a] == sources[twins.b]) {
        one.same = "source";
        one.group = static_cast<int>(by_source[sources[twins.a]].size());
      } else if (answers_[twins.a] == answers_[twins.b]) {
        one.same = "answers";
        one.group = static_cast<int>(by_answers[answers_[twins.a]].size());
      }
    }
    return found;
  }

 private:
  std::vector<Answers> remembered(const std::string& whose,
                                  const std::function<std::vector<Answers>()>& work) const {
    const entries::Limits& limits = plan_.limits;
    const std::string key =
        sha256(Value::list({"quiz", quiz_.identity(), whose, limits.move_seconds,
                            limits.match_seconds, limits.start_seconds, limits.memory_mb})
                   .to_json());
    if (const auto known = store_.find(store::Section::screenings, key)) {
      Unpacker in(*known);
      return in.list(
          [&] { return in.list([&] { return static_cast<std::int32_t>(in.number()); }); });
    }
    std::vector<Answers> lists = work();
    Packer out;
    out.list(lists, [&](const Answers& list) {
      out.list(list, [&](std::int32_t one) { out.number(one); });
    });
    store_.keep(store::Section::screenings, key, out.bytes());
    return lists;
  }

  Answers answers_of(const Entrant& entrant) const {
    return remembered(entrant.identity, [&] { return std::vector(1, quiz_.answers_of(entrant)); })
        .at(0);
  }

  /// A strategy may refuse the game, or a match that its own moves did not make. Marks do not need
  /// it.
  static void if_it_can(const std::function<void()>& work) {
    try {
      work();
    } catch (const Interrupted&) {
      throw;
    } catch (const Error&) {
      return;
    }
  }

  /// Those that were written for this game, as they are by default. The general ones are solvers.
  void add_known_strategies(std::vector<Answers>& all) const {
    registry::Environment& environment = loaded_.scenario().environment();
    registry::Factory factory(environment, 0);
    const registry::Listing* game =
        environment.catalogue.find(registry::Kind::game, plan_.game.spec()["type"].to_string());
    for (const registry::Listing* listing : environment.catalogue.all()) {
      if (game == nullptr || listing->kind() != registry::Kind::strategy ||
          listing->component->view.name.view().empty() || !is_meant_for(*listing, *game))
        continue;
      if_it_can([&] {
        config::Problems unfit;
        const auto made =
            factory.make_strategy(config::Node::scalar(listing->name), plan_.game, unfit);
        if (made)
          all.push_back(answers_of(
              {.identity = made->identity(made->strategy.spec()), .strategy = made->strategy}));
      });
    }
  }

  course::CommonGround common_ground() const {
    const std::size_t count = quiz_.questions().size();
    course::CommonGround common;
    Answers last;
    for (const Quiz::Question& question : quiz_.questions()) {
      common.choices.push_back(static_cast<int>(question.moves.size()));
      last.push_back(common.choices.back() - 1);
    }
    common.fallbacks = {Answers(count, 0), last,
                        answers_of(loaded_.entries().starter(plan_.game, plan_.limits))};
    common.strategies = {common.fallbacks.back()};
    add_known_strategies(common.strategies);
    for (const auto* list : {&plan_.opponents, &plan_.entrants}) {
      for (const Entrant& one : *list) {
        if (list == &plan_.opponents || one.strategy)
          if_it_can([&] { common.strategies.push_back(answers_of(one)); });
      }
    }
    common.right = remembered("the right answers", [&] {
      std::vector<Answers> right(count);
      if_it_can([&] {
        const AnyStrategy judge = plan_.make_judge ? plan_.make_judge() : AnyStrategy();
        if (judge && judge.extension<MoveValues>() != nullptr)
          right = quiz_.best_moves(*judge.extension<MoveValues>());
      });
      return right;
    });
    return common;
  }

  /// With the answers that the fewest others gave.
  course::TwinCase case_of(const course::Twins& twins) const {
    constexpr std::size_t most_examples = 5;
    const Answers& own = answers_[twins.a];
    const auto givers = [&](std::size_t at) {
      return std::ranges::count(answers_, own[at], [&](const Answers& other) { return other[at]; });
    };
    std::set<std::pair<std::ptrdiff_t, std::size_t>> rarest;
    for (const std::size_t at : twins.telling) rarest.emplace(givers(at), at);
    course::TwinCase found{entries_[twins.a]->name,
                           entries_[twins.b]->name,
                           plan_.name,
                           twins.agreement(),
                           twins.asked,
                           static_cast<int>(twins.telling.size())};
    for (const auto& [alike, at] : rarest) {
      if (found.examples.size() == most_examples) break;
      const Quiz::Question& question = quiz_.questions()[at];
      std::vector<int> counts(question.moves.size());
      for (const Answers& other : answers_) {
        if (other[at] != course::no_answer && other[at] != own[at]) ++counts.at(other[at]);
      }
      const auto commonest = std::ranges::max_element(counts);
      const auto name_of = [&](std::size_t index) {
        return plan_.game.move_name(question.seat, question.moves.at(index));
      };
      found.examples.push_back({question.position, name_of(own[at]), static_cast<int>(alike) - 2,
                                name_of(commonest - counts.begin()), *commonest});
    }
    return found;
  }

  const LoadedScenario& loaded_;
  Context& context_;
  const tournament::Plan& plan_;
  std::vector<const Entrant*> entries_;
  store::Store& store_;
  Quiz quiz_;
  std::vector<Answers> answers_;
};

}  // namespace

std::vector<course::TwinCase> twins_among(const LoadedScenario& loaded, store::Store& store) {
  std::vector<course::TwinCase> all;
  std::set<std::string> compared;
  for (const course::Rule& rule : loaded.grading()->rules) {
    const tournament::Plan& plan = loaded.plan_called(rule.tournament);
    std::vector<const Entrant*> entries = graded_entries(*loaded.grading(), plan);
    std::string what = plan.game_identity;
    for (const Entrant* entry : entries) what += entry->identity;
    if (entries.size() < 2 || !compared.insert(what).second) continue;
    std::ranges::move(Comparison(loaded, plan, std::move(entries), store).cases(),
                      std::back_inserter(all));
  }
  std::ranges::stable_sort(all, std::greater(), [](const course::TwinCase& one) {
    return std::tuple(one.agreement, one.telling, one.same, -one.group);
  });
  std::set<std::set<std::string>> pairs;
  std::erase_if(all,
                [&](const course::TwinCase& one) { return !pairs.insert({one.a, one.b}).second; });
  return all;
}

course::Files source_files(const LoadedScenario& loaded) {
  course::Files files;
  std::set<std::pair<std::string, std::string>> written;
  std::set<std::string> taken;
  std::set<std::string> tournaments;
  for (const course::Rule& rule : loaded.grading()->rules) {
    if (!tournaments.insert(rule.tournament).second) continue;
    for (const Entrant* entrant :
         graded_entries(*loaded.grading(), loaded.plan_called(rule.tournament))) {
      const entries::Reader::Amendments& amended = loaded.entries().amendments_to(*entrant->entry);
      if (!written.emplace(entrant->name, amended.own_hash).second) continue;
      const std::string folder = course::unused_path(
          "entries/", replace_all(safe_file_name(entrant->name), " ", "_"), "/", taken);
      for (const entries::EntryFile& file : entrant->entry->files) {
        if (amended.provided.contains(file.path) || !is_students_source(file.path)) continue;
        const fs::path path = plain_path(file.path);
        files.emplace_back(
            course::unused_path(folder, path.parent_path() / path.stem(), path.extension(), taken),
            file.content);
      }
    }
  }
  return files;
}

}  // namespace agon::run
