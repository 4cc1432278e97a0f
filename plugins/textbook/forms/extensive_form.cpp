#include "extensive_form.hpp"

#include <agon/walk.hpp>
#include <algorithm>
#include <unordered_map>

#include "advice.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): a tree: nodes
constexpr std::size_t most_tree_nodes = 500'000;
// Limit (Textbook): a tree: moves deep
constexpr std::size_t most_tree_depth = 2000;

constexpr std::size_t most_labels = 6;

/// The labels that the ways to all of a set's nodes share, the last few of them.
std::string shared_labels(const ExtensiveForm& tree, std::vector<std::size_t> nodes) {
  std::vector<std::string> labels;
  while (std::ranges::find(nodes, 0) == nodes.end() && labels.size() <= most_labels) {
    const std::string& label = tree.nodes[nodes.front()].label;
    const auto has_it = [&](std::size_t node) { return tree.nodes[node].label == label; };
    if (std::ranges::all_of(nodes, has_it)) {
      labels.insert(labels.begin(), labels.size() == most_labels ? "…" : label);
    }
    for (std::size_t& node : nodes) node = tree.nodes[node].parent;
  }
  return joined(labels);
}

void name_sets(ExtensiveForm& tree, bool is_whole) {
  std::map<std::pair<std::size_t, std::string>, int> uses;
  for (ExtensiveForm::InformationSet& set : tree.sets) {
    if (set.name.empty() && is_whole) set.name = shared_labels(tree, set.nodes);
    if (set.name.empty()) set.name = set.after.set == ExtensiveForm::none ? "first" : "later";
    const int use = ++uses[{set.seat, set.name}];
    if (use > 1) set.name += concat(" #", use);
  }
}

class TreeReader {
 public:
  TreeReader(const AnyGame& game, std::vector<AnyStrategy> strategies, Seat free_seat)
      : game_(game),
        strategies_(std::move(strategies)),
        free_seat_(free_seat),
        walk_(game, everyone),
        odds_(game),
        tree_{.seats = static_cast<std::size_t>(game.seats())},
        pasts_(tree_.seats) {
    if (game.info().perfect_recall) return;
    throw Refusal(concat("a seat of this ", game.name(),
                         " forgets what it knew or did, so it cannot follow a plan; ",
                         other_ways(game)));
  }

  ExtensiveForm read() {
    walk_.start(game_.start());
    tree_.nodes.emplace_back();
    visit(0);
    name_sets(tree_, strategies_.empty());
    return std::move(tree_);
  }

  Behaviour stated;

 private:
  struct Past {
    ExtensiveForm::Choice choice;
    std::size_t log_length = 0;
  };

  void visit(std::size_t node) {
    if (tree_.nodes.size() > most_tree_nodes || walk_.depth() > most_tree_depth) refuse_size();
    if (walk_.open().is_over()) {
      const std::span<const Ratio> payoffs = walk_.payoffs();
      tree_.nodes[node].payoffs.assign(payoffs.begin(), payoffs.end());
      return;
    }
    const Seat seat = walk_.chooser();
    if (seat == no_seat) {
      walk_.offer_outcomes();
    } else if (strategies_.empty() || seat == free_seat_) {
      return decide(node, seat);
    } else {
      walk_.offer(odds_.read(strategies_[seat], walk_.situation()));
    }
    const std::int64_t total = walk_.total_weight();
    while (walk_.has_next()) {
      const auto [move, weight] = walk_.offered()[walk_.next_index()];
      descend(node, seat == no_seat ? outcome_name(move) : game_.move_name(seat, move),
              Exact(weight, total));
    }
  }

  void decide(std::size_t node, Seat seat) {
    const Situation situation = walk_.situation();
    const std::size_t set = set_of(situation);
    tree_.nodes[node].set = set;
    tree_.sets[set].nodes.push_back(node);
    walk_.offer_listed_moves();
    const Past before = pasts_[seat];
    while (walk_.has_next()) {
      pasts_[seat] = {{set, walk_.next_index()}, situation.log.size};
      descend(node, tree_.sets[set].moves[walk_.next_index()], 1);
    }
    pasts_[seat] = before;
  }

  void descend(std::size_t parent, std::string label, const Exact& chance) {
    tree_.nodes[parent].children.push_back(tree_.nodes.size());
    tree_.nodes.push_back({.parent = parent, .label = std::move(label), .chance = chance});
    walk_.descend();
    visit(tree_.nodes.size() - 1);
    walk_.ascend();
  }

  std::size_t set_of(const Situation& situation) {
    const Past& past = pasts_[situation.seat];
    const Log news = situation.log.view().subspan(past.log_length);
    const std::span<const Move> moves = situation.moves.view();
    const std::array<std::size_t, 4> head{static_cast<std::size_t>(situation.seat), past.choice.set,
                                          past.choice.move, moves.size()};
    std::string key;
    for (const auto bytes : {std::as_bytes(std::span<const std::size_t>(head)),
                             std::as_bytes(moves), std::as_bytes(news)}) {
      key.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    }
    const auto [place, is_new] = sets_.try_emplace(std::move(key), tree_.sets.size());
    if (!is_new) return place->second;

    auto& set = tree_.sets.emplace_back(head[0], past.choice);
    for (const Move move : moves) set.moves.push_back(game_.move_name(situation.seat, move));
    // A typed tree has its author's word for it.
    const Value knows = game_.describe_view(situation.view)["knows"];
    if (knows.is_text() && walk_.depth() > 0) set.name = knows.as_text();
    if (strategies_.empty()) return place->second;
    // Where the others' strategies prune the tree, its nodes share labels that the seat never saw.
    if (set.name.empty()) set.name = log_in_words(situation.log.view());
    note_stated_play(situation);
    return place->second;
  }

  std::string log_in_words(Log log) const {
    std::vector<std::string> labels(log.size() > most_labels ? 1 : 0, "…");
    for (const Event& event : log.last(std::min(log.size(), most_labels))) {
      const auto moved = event.as<Moved>();
      labels.push_back(moved ? game_.move_name(event.seat, moved->move) : fields_in_words(event));
    }
    std::erase(labels, "");
    return joined(labels);
  }

  void note_stated_play(const Situation& situation) {
    const std::span<const WeightedMove> odds = odds_.read(strategies_[situation.seat], situation);
    std::int64_t total = 0;
    for (const WeightedMove& one : odds) total += one.weight;
    Mixture& mixture = stated.emplace_back();
    for (std::size_t move = 0; move < odds.size(); ++move) {
      if (odds[move].weight > 0) mixture[move] = Exact(odds[move].weight, total);
    }
  }

  /// From the first event that tells of it, as "king" or "value 3".
  std::string outcome_name(Move outcome) const {
    Position next = walk_.position();
    Transcript told;
    game_.apply(next, outcome, &told);
    const std::string words = told.lines.empty() ? "" : fields_in_words(told.lines[0].event);
    return words.empty() ? concat("outcome ", outcome) : words;
  }

  std::string fields_in_words(const Event& told) const {
    const Value event = game_.describe_event(told);
    std::vector<std::string> words;
    for (std::size_t i = 0; i < event.size(); ++i) {
      const std::string& key = event.keys()[i];
      if (key == "event" || key == "seat") continue;
      words.push_back(event.at(i).is_text() ? event.at(i).as_text()
                                            : concat(key, " ", event.at(i)));
    }
    return joined(words, " ");
  }

  [[noreturn]] void refuse_size() const {
    throw Refusal(concat("a tree is laid out up to ", grouped(most_tree_nodes), " nodes and ",
                         grouped(most_tree_depth), " moves deep, and this ", game_.name(),
                         " has more; ", other_ways(game_)));
  }

  const AnyGame& game_;
  std::vector<AnyStrategy> strategies_;
  Seat free_seat_;
  Walk walk_;
  StatedOdds odds_;
  ExtensiveForm tree_;
  std::vector<Past> pasts_;
  std::unordered_map<std::string, std::size_t> sets_;
};

}  // namespace

ExtensiveForm read_extensive_form(const AnyGame& game) {
  return TreeReader(game, {}, no_seat).read();
}

ExtensiveForm read_tree_against(const AnyGame& game, const std::vector<AnyStrategy>& strategies,
                                Seat seat, Behaviour& stated) {
  TreeReader reader(game, strategies, seat);
  ExtensiveForm tree = reader.read();
  stated = std::move(reader.stated);
  return tree;
}

}  // namespace agon::textbook
