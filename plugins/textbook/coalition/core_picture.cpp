#include "core_picture.hpp"

#include <agon/figure.hpp>
#include <algorithm>

#include "forms/wording.hpp"

namespace agon::textbook {
namespace {

using Shares = std::vector<Exact>;

/// The most that a player can get while the other two get their pair's worth.
Exact ceiling_of(const Worths& worths, std::size_t player) {
  return worths.values.back() - worths.values[7 ^ (1U << player)];
}

/// Starts from the triangle in which each gets at least its own worth, and cuts each pair's
/// objections off it. The corners stay in order round the core.
std::vector<Shares> core_corners(const Worths& worths, std::vector<Shares> corners) {
  for (std::size_t player = 0; player < 3; ++player) {
    const Exact ceiling = ceiling_of(worths, player);
    std::vector<Shares> kept;
    const auto keep = [&](const Shares& corner) {
      if (std::ranges::find(kept, corner) == kept.end()) kept.push_back(corner);
    };
    for (std::size_t i = 0; i < corners.size(); ++i) {
      Shares from = corners[i];
      const Shares& to = corners[(i + 1) % corners.size()];
      if (from[player] <= ceiling) keep(from);
      if ((from[player] <= ceiling) == (to[player] <= ceiling)) continue;
      const Exact part = (ceiling - from[player]) / (to[player] - from[player]);
      for (std::size_t j = 0; j < 3; ++j) from[j] += part * (to[j] - from[j]);
      keep(from);
    }
    corners = std::move(kept);
  }
  return corners;
}

Figure core_figure(const Sharing& sharing, const std::vector<Shares>& triangle,
                   const std::vector<Shares>& corners, bool is_exact) {
  const Worths& worths = *sharing.worths;
  const auto point = [&](const Shares& shares) {
    const auto gain = [&](std::size_t i) { return (shares[i] - worths.alone(i)).to_double(); };
    return Figure::shares(gain(0), gain(1), gain(2));
  };
  const auto words = [&](const Exact& one) {
    return is_exact ? readable(one) : decimal(one.to_double(), 2);
  };
  const auto corner_name = [&](std::size_t i) {
    return concat(sharing.players[i], " gets ", words(triangle[i][i]));
  };
  Figure figure{
      .name = "core",
      .title = corners.empty() ? "The core is empty" : "The core",
      .caption =
          "In the triangle, each player gets at least what it can get alone. Beyond a "
          "dashed line, towards the third player's corner, a pair gets less than it can."};
  std::vector<Figure::Point> outline;
  for (const Shares& corner : corners) outline.push_back(point(corner));
  if (outline.size() > 2) figure.polygon(outline).means("the core");
  figure.triangle(corner_name(0), corner_name(1), corner_name(2));
  for (std::size_t player = 0; player < 3; ++player) {
    const Exact ceiling = ceiling_of(worths, player);
    if (ceiling < worths.alone(player) || ceiling >= triangle[player][player]) continue;
    std::vector<Figure::Point> ends;
    for (const std::size_t other : {(player + 1) % 3, (player + 2) % 3}) {
      Shares end = triangle[other];
      end[other] -= ceiling - end[player];
      end[player] = ceiling;
      ends.push_back(point(end));
    }
    figure.line(ends, Figure::Style::dashed);
    const std::size_t pair = 7 ^ (1U << player);
    const std::array sides{Figure::Side::below, Figure::Side::right, Figure::Side::left};
    // Each line is named on another side of the triangle, unless that end is in a corner.
    const bool is_edge = ceiling == worths.alone(player);
    figure.label(
        is_edge ? Figure::Point{(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2} : ends[0],
        concat(sharing.name_of(pair), ": ", words(worths.values[pair])),
        sides[(player + (is_edge ? 1 : 0)) % 3], Figure::Style::faint);
  }
  if (outline.size() == 2) figure.line(outline, Figure::Style::bold).means("the core");
  if (outline.size() == 1) figure.title = "The core is one point, the nucleolus";
  figure.dot(point(sharing.contributions.shapley), Figure::Style::bold)
      .coloured(1)
      .means("Shapley value");
  figure.dot(point(*sharing.nucleolus)).coloured(2).means("nucleolus");
  return figure;
}

}  // namespace

void show_core(const Sharing& sharing, bool is_exact, Findings& findings) {
  const Worths& worths = *sharing.worths;
  const Shares alone{worths.alone(0), worths.alone(1), worths.alone(2)};
  const Exact surplus = worths.values.back() - alone[0] - alone[1] - alone[2];
  if (surplus < 0) return;
  std::vector<Shares> triangle(3, alone);
  for (std::size_t player = 0; player < 3; ++player) triangle[player][player] += surplus;
  const std::vector<Shares> corners = core_corners(worths, triangle);
  if (surplus > 0) findings.figure(core_figure(sharing, triangle, corners, is_exact));
  if (corners.empty()) return;
  Table& table =
      findings.table({.name = "core", .title = "The corners of the core", .columns = {"corner"}});
  table.columns.insert(table.columns.end(), sharing.players.begin(), sharing.players.end());
  for (std::size_t i = 0; i < corners.size(); ++i) {
    std::vector<Value>& row = table.rows.emplace_back(1, i + 1);
    for (const Exact& share : corners[i]) row.push_back(cell_of(share, is_exact));
  }
}

}  // namespace agon::textbook
