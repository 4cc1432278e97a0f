// What people are shown of a game tree: its picture, and its rules in words.
#pragma once

#include <agon/decision.hpp>
#include <agon/gambit.hpp>
#include <agon/games/efg.hpp>

namespace agon::efg {

/// `knowledge` is by an information set's number, from 1; empty if the sets have only numbers.
void draw_picture(const gambit::GameTree& tree, bool has_secrets,
                  std::span<const std::string> knowledge, const Decision<View>& seen,
                  Picture& table);
std::string rules_in_words(const gambit::GameTree& tree, bool has_secrets);

}  // namespace agon::efg
