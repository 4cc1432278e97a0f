// Dotted paths into results: `payoffs.0`, `mine.mean_payoff`, `sweep.12.value`.
// A name may itself hold dots, so every way of splitting a path is tried.
#pragma once

#include <agon/findings.hpp>
#include <optional>

namespace agon::config {

std::optional<Value> follow(const Value& tree, std::string_view path);
/// TABLE.ROWKEY….COLUMN, where the row keys are the leading cells of just one row.
std::optional<Value> follow_into_tables(const Findings& findings, std::string_view path);
/// Some of the paths that exist, for suggestions.
std::vector<std::string> known_paths(const Value& tree, const Findings& findings);

/// Each way to take a head off a path, the longest first: for a.b that is (a.b, "") and (a, b).
std::vector<std::pair<std::string_view, std::string_view>> splits_of(std::string_view path);

}  // namespace agon::config
