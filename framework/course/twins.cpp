#include "course/twins.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <set>

namespace agon::course {
namespace {

/// Fewer shared oddities than this are as likely to be one idea that two people had.
constexpr int least_telling = 8;
/// All others must be so many times as far away as the furthest in a ring. Bots that differ only in
/// a constant lie close together, but leave no such gap.
constexpr int least_gap = 3;

int differences(const Answers& a, const Answers& b) {
  int count = 0;
  const std::int32_t* other = b.data();
  for (const std::int32_t *one = a.data(), *end = one + a.size(); one != end; ++one, ++other)
    count += *one != *other ? 1 : 0;
  return count;
}

using Ring = std::set<std::size_t>;

/// Each small set around this entry that a gap parts from the rest.
std::vector<Ring> rings_around(std::size_t own, const std::vector<std::size_t>& present,
                               const std::vector<Answers>& entries) {
  std::vector<std::pair<int, std::size_t>> others;
  for (const std::size_t other : present) {
    if (other != own) others.emplace_back(differences(entries[own], entries[other]), other);
  }
  std::ranges::sort(others);
  std::vector<Ring> rings;
  Ring ring{own};
  for (std::size_t i = 0; ring.size() < largest_ring(present.size()); ++i) {
    ring.insert(others[i].second);
    if (others[i + 1].first >= least_telling + least_gap * others[i].first) rings.push_back(ring);
  }
  return rings;
}

/// What is left of the shared answers after the model and the fallback that explain most of them.
std::vector<std::size_t> unexplained(const Answers& answers, const std::vector<std::size_t>& shared,
                                     const std::vector<const Answers*>& models,
                                     const CommonGround& common) {
  // What a bot does every time is its plan, and no fallback.
  std::vector<Answers> fallbacks = common.fallbacks;
  std::erase(fallbacks, answers);
  std::vector<std::size_t> fewest = shared;
  for (const Answers* model : models) {
    std::vector<std::size_t> left = shared;
    std::erase_if(left, [&](std::size_t at) { return (*model)[at] == answers[at]; });
    if (left.size() < fewest.size()) fewest = left;
    for (const Answers& fallback : fallbacks) {
      // Of two moves, the one that the model does not make would always be some fallback's.
      const auto stays = [&](std::size_t at) {
        return common.choices[at] < 3 || fallback[at] != answers[at];
      };
      if (std::ranges::count_if(left, stays) >= std::ssize(fewest)) continue;
      fewest.clear();
      std::ranges::copy_if(left, std::back_inserter(fewest), stays);
    }
  }
  return fewest;
}

std::optional<Twins> weigh(std::size_t a, std::size_t b, const Ring& ring,
                           const std::vector<Answers>& entries, const CommonGround& common) {
  Twins twins = side_by_side(a, b, entries);
  std::vector<std::size_t> shared;
  for (std::size_t at = 0; at < entries[a].size(); ++at) {
    const std::int32_t answer = entries[a][at];
    if (answer != no_answer && answer == entries[b][at] &&
        std::ranges::count(common.right[at], answer) == 0)
      shared.push_back(at);
  }
  std::vector<const Answers*> models;
  for (std::size_t other = 0; other < entries.size(); ++other) {
    if (!ring.contains(other)) models.push_back(&entries[other]);
  }
  for (const Answers& strategy : common.strategies) models.push_back(&strategy);
  twins.telling = unexplained(entries[a], shared, models, common);
  if (std::ssize(twins.telling) < least_telling + twins.asked - twins.alike) return std::nullopt;
  return twins;
}

}  // namespace

Twins side_by_side(std::size_t a, std::size_t b, const std::vector<Answers>& entries) {
  Twins twins{std::min(a, b), std::max(a, b), 0, 0, {}};
  for (std::size_t at = 0; at < entries[a].size(); ++at) {
    if (entries[a][at] == no_answer && entries[b][at] == no_answer) continue;
    ++twins.asked;
    twins.alike += entries[a][at] == entries[b][at] ? 1 : 0;
  }
  return twins;
}

std::size_t largest_ring(std::size_t entries) {
  if (entries < 7) return entries < 3 ? 1 : 2;
  const auto by_root = 2 + static_cast<std::size_t>(std::sqrt(static_cast<double>(entries)) / 2);
  return std::clamp<std::size_t>((entries - 1) / 5, 3, by_root);
}

std::vector<Twins> find_twins(const std::vector<Answers>& entries,
                              const std::function<CommonGround()>& common_ground) {
  std::vector<std::size_t> present;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (std::ranges::count(entries[i], no_answer) < std::ssize(entries[i])) present.push_back(i);
  }
  std::optional<CommonGround> common;
  std::map<std::pair<std::size_t, std::size_t>, Twins> found;
  for (const std::size_t a : present) {
    for (const Ring& ring : rings_around(a, present, entries)) {
      if (!common) common = common_ground();
      for (const std::size_t b : ring) {
        const std::pair pair(std::min(a, b), std::max(a, b));
        if (a == b || found.contains(pair)) continue;
        if (auto twins = weigh(a, b, ring, entries, *common)) found[pair] = std::move(*twins);
      }
    }
  }
  std::vector<Twins> all;
  for (auto& [pair, twins] : found) all.push_back(std::move(twins));
  std::ranges::stable_sort(all, std::greater(), [](const Twins& one) {
    return std::pair(one.agreement(), one.telling.size());
  });
  return all;
}

}  // namespace agon::course
