#include "efg_file.hpp"

#include <filesystem>
#include <fstream>

namespace agon::textbook {
namespace {

namespace fs = std::filesystem;

/// The file's comment, on its second line.
constexpr std::string_view saved_by_agon = "\"Saved by agon, which may save over it.\"";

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

void require_room_for_tree(const std::string& path) {
  std::error_code ignored;
  if (fs::path(path).has_filename() && !fs::exists(path, ignored)) return;
  if (!fs::is_regular_file(path, ignored)) {
    throw Refusal(concat("cannot save to ", path, ", which is not a file; give a name like a.efg"));
  }
  std::string start(4096, ' ');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  if (fs::file_size(path, ignored) == 0 || start.find(saved_by_agon) != std::string::npos) return;
  throw Refusal(concat("saving would overwrite ", path,
                       ", which is not a tree that agon saved; choose another name"));
}

void save_tree(const ExtensiveForm& tree, std::string_view title, const std::string& path) {
  require_room_for_tree(path);
  std::error_code ignored;
  fs::create_directories(fs::absolute(path).parent_path(), ignored);
  std::ofstream out(path, std::ios::binary);
  std::vector<std::string> players;
  for (std::size_t seat = 0; seat < tree.seats; ++seat) {
    players.push_back(efg_text(concat("seat ", seat)));
  }
  out << concat("EFG 2 R ", efg_text(title), " { ", joined(players, " "), " }\n", saved_by_agon,
                "\n\n");
  write_nodes(tree, out);
  out.close();
  if (out.good()) return;
  throw Refusal(concat("cannot write ", path, ": ", std::generic_category().message(errno),
                       "; save it somewhere else"));
}

}  // namespace agon::textbook
