#include "efg_file.hpp"

#include <agon/saving.hpp>
#include <ostream>

namespace agon::textbook {
namespace {

/// The file's comment, on its second line.
constexpr FileKind tree_kind{"Saved by agon", "tree that agon saved"};

std::string efg_text(std::string_view text) {
  std::string written = "\"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') written += '\\';
    written += letter;
  }
  return written + '"';
}

void write_nodes(const ExtensiveForm& tree, std::ostream& out) {
  std::vector<int> sets_of_seat(tree.seats);
  std::vector<int> numbers;
  for (const ExtensiveForm::InformationSet& set : tree.sets) {
    numbers.push_back(++sets_of_seat[set.seat]);
  }
  int draws = 0;
  int ends = 0;
  for (const ExtensiveForm::Node& node : tree.nodes) {
    std::vector<std::string> items;
    if (node.children.empty()) {
      for (const Exact& payoff : node.payoffs) items.push_back(payoff.to_string());
      out << concat("t \"\" ", ++ends, " \"\" { ", joined(items), " }\n");
    } else if (node.set == ExtensiveForm::none) {
      for (const std::size_t child : node.children) {
        items.push_back(concat(efg_text(tree.nodes[child].label), " ", tree.nodes[child].chance));
      }
      out << concat("c \"\" ", ++draws, " \"\" { ", joined(items, " "), " } 0\n");
    } else {
      const ExtensiveForm::InformationSet& set = tree.sets[node.set];
      for (const std::string& move : set.moves) items.push_back(efg_text(move));
      out << concat("p \"\" ", set.seat + 1, " ", numbers[node.set], " ", efg_text(set.name), " { ",
                    joined(items, " "), " } 0\n");
    }
  }
}

}  // namespace

void require_room_for_tree(const std::string& path) { require_place_for(path, tree_kind); }

void save_tree(const ExtensiveForm& tree, std::string_view title, const std::string& path) {
  std::vector<std::string> players;
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    players.push_back(efg_text(concat("seat ", seat)));
  }
  replace_file(path, tree_kind, [&](std::ostream& out) {
    out << concat("EFG 2 R ", efg_text(title), " { ", joined(players, " "), " }\n",
                  efg_text(tree_kind.type), "\n\n");
    write_nodes(tree, out);
  });
}

}  // namespace agon::textbook
