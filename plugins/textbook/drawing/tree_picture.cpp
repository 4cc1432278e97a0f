#include "tree_picture.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "forms/wording.hpp"
#include "trees/responses.hpp"

namespace agon::textbook {
namespace {

// Limit (Textbook): `tree`: rows that are drawn
constexpr std::size_t most_drawn_rows = 150;
// Limit (Textbook): `tree`: moves deep that are drawn
constexpr std::size_t most_drawn_depth = 16;

/// All lengths are in pixels.
class TreePainter {
  using Node = ExtensiveForm::Node;
  using Point = Figure::Point;
  using Style = Figure::Style;

 public:
  TreePainter(const ExtensiveForm& tree, const Behaviour* play, bool is_exact)
      : tree_(tree), play_(play), is_exact_(is_exact), depths_(tree.nodes.size()) {
    for (std::size_t node = 1; node < depths_.size(); ++node) {
      depths_[node] = depths_[tree.nodes[node].parent] + 1;
    }
    if (play != nullptr) reach_ = reach_of(tree, *play);
    while (depth_ < most_drawn_depth && rows_at(depth_ + 1) <= most_drawn_rows) ++depth_;
  }

  std::optional<Figure> paint() {
    if (depth_ == 0) return std::nullopt;
    lay_out();
    draw_sets();
    for (const auto& [node, at] : places_) {
      if (node != 0) draw_branch(node);
      draw_node(node);
    }
    figure_.caption = concat(
        "A circle is a decision of that seat", has_draws_ ? ", and a diamond a draw of chance" : "",
        ". Payoffs are in the seats' order.", is_cut_ ? " The tree goes on at each …" : "");
    fit_to_pixels();
    return std::move(figure_);
  }

 private:
  static constexpr double row_height = 30;
  static constexpr double radius = 11;
  /// A branch slopes for this long, and then runs level under its label.
  static constexpr double slope = 34;
  static constexpr double letter_width = 7.4;
  static constexpr std::size_t longest_label = 44;
  static constexpr int lanes = 4;
  static constexpr double lane_width = 5;

  bool ends_a_row(std::size_t node, std::size_t depth) const {
    return depths_[node] == depth || (depths_[node] < depth && tree_.nodes[node].children.empty());
  }

  std::size_t rows_at(std::size_t depth) const {
    std::size_t rows = 0;
    for (std::size_t node = 0; node < depths_.size(); ++node) rows += ends_a_row(node, depth);
    return rows;
  }

  /// How likely the way to `node` is to be taken from its parent. Nothing if that is left open.
  std::optional<Exact> chance_of(std::size_t node) const {
    const Node& parent = tree_.nodes[tree_.nodes[node].parent];
    if (parent.set == ExtensiveForm::none) return tree_.nodes[node].chance;
    if (play_ == nullptr || (*play_)[parent.set].empty()) return std::nullopt;
    const Mixture& mixture = (*play_)[parent.set];
    const auto played =
        mixture.find(std::ranges::lower_bound(parent.children, node) - parent.children.begin());
    return played == mixture.end() ? 0 : played->second;
  }

  std::string label_of(std::size_t node) const {
    const std::optional<Exact> chance = chance_of(node);
    const std::string& label = tree_.nodes[node].label;
    if (!chance || *chance == 0 || *chance == 1) return label;
    const bool is_draw = tree_.nodes[tree_.nodes[node].parent].set == ExtensiveForm::none;
    return concat(label, " (", readable(*chance, is_exact_ || is_draw), ")");
  }

  bool is_shared(std::size_t node) const {
    const std::size_t set = tree_.nodes[node].set;
    return set != ExtensiveForm::none && tree_.sets[set].nodes.size() > 1;
  }

  void lay_out() {
    std::vector<double> columns(depth_ + 1);
    double y = 0;
    for (std::size_t node = 0; node < depths_.size(); ++node) {
      if (depths_[node] > depth_) continue;
      places_[node].y = ends_a_row(node, depth_) ? y -= row_height : 0;
      if (node == 0) continue;
      const double letters = std::min(label_of(node).size(), longest_label);
      const double width =
          slope + letter_width * letters + radius + 6 + (is_shared(node) ? lanes * lane_width : 0);
      columns[depths_[node]] = std::max(columns[depths_[node]], width);
    }
    for (std::size_t depth = 1; depth <= depth_; ++depth) columns[depth] += columns[depth - 1];
    for (auto place = places_.rbegin(); place != places_.rend(); ++place) {
      auto& [node, at] = *place;
      at.x = columns[depths_[node]];
      if (ends_a_row(node, depth_)) continue;
      const std::vector<std::size_t>& children = tree_.nodes[node].children;
      at.y = (places_.at(children.front()).y + places_.at(children.back()).y) / 2;
    }
  }

  static Point towards(Point from, Point to, double length) {
    const double part = length / std::hypot(to.x - from.x, to.y - from.y);
    return {std::lerp(from.x, to.x, part), std::lerp(from.y, to.y, part)};
  }

  bool is_on_path(std::size_t node) const { return play_ != nullptr && reach_[node] > 0; }

  void draw_branch(std::size_t node) {
    const Node& parent = tree_.nodes[tree_.nodes[node].parent];
    const Point from = places_.at(tree_.nodes[node].parent);
    const Point to = places_.at(node);
    const Point bend{from.x + slope, to.y};
    const bool is_draw = parent.set == ExtensiveForm::none;
    const bool is_chosen = play_ == nullptr || (!is_draw && chance_of(node) > 0);
    const Style style = is_on_path(node) ? Style::bold : (is_chosen ? Style::solid : Style::faint);
    const double gap = tree_.nodes[node].children.empty() ? 0 : radius;
    Figure::Shape& branch = figure_.line(
        {towards(from, bend, is_draw ? radius * 0.75 : radius), bend, {to.x - gap, to.y}}, style);
    if (style == Style::bold) branch.means("the equilibrium's path");
    if (style == Style::solid && play_ != nullptr) branch.means("would be chosen");
    figure_.label({bend.x - 3, bend.y + 1}, label_of(node), Figure::Side::above_right,
                  style == Style::faint ? Style::faint : Style::solid);
  }

  void draw_node(std::size_t index) {
    const Node& node = tree_.nodes[index];
    const Point at = places_.at(index);
    if (node.children.empty()) {
      std::vector<std::string> payoffs;
      for (const Exact& payoff : node.payoffs) payoffs.push_back(readable(payoff));
      figure_.dot(at);
      figure_.label(at, joined(payoffs), Figure::Side::right,
                    is_on_path(index) ? Style::bold : Style::solid);
      return;
    }
    const bool is_draw = node.set == ExtensiveForm::none;
    has_draws_ |= is_draw;
    const int corners = is_draw ? 4 : 24;
    std::vector<Point> outline;
    for (int corner = 0; corner <= corners; ++corner) {
      const double angle = 2 * std::numbers::pi * corner / corners;
      outline.push_back({at.x + radius * std::cos(angle), at.y + radius * std::sin(angle)});
    }
    figure_.line(std::move(outline));
    if (!is_draw) figure_.label(at, concat(tree_.sets[node.set].seat, letters_[node.set]));
    if (depths_[index] < depth_) return;
    is_cut_ = true;
    figure_.label({at.x + radius, at.y}, "…", Figure::Side::right);
  }

  bool is_any_between(Point high, Point low) const {
    return std::ranges::any_of(places_, [&](const auto& place) {
      return place.second.x == high.x && place.second.y < high.y && place.second.y > low.y;
    });
  }

  /// A link that would run through other nodes passes them on the left, in a lane of its set's.
  void draw_sets() {
    std::map<double, int> lanes_taken;
    std::vector<int> lettered(tree_.seats);
    for (std::size_t index = 0; index < tree_.sets.size(); ++index) {
      std::vector<Point> members;
      for (const std::size_t node : tree_.sets[index].nodes) {
        if (places_.contains(node)) members.push_back(places_.at(node));
      }
      if (members.size() < 2) continue;
      const int letter = lettered[tree_.sets[index].seat]++;
      if (letter < 26) letters_[index] = std::string(1, static_cast<char>('a' + letter));
      const int lane = lanes_taken[members.front().x]++ % lanes;
      for (std::size_t i = 1; i < members.size(); ++i) {
        const Point high = members[i - 1];
        const Point low = members[i];
        std::vector<Point> link{high, low};
        if (high.x == low.x && is_any_between(high, low)) {
          const double x = high.x - radius - lane_width * (lane + 1);
          link = {high, {x, high.y - row_height * 0.6}, {x, low.y + row_height * 0.6}, low};
        }
        link.front() = towards(high, link[1], radius);
        link.back() = towards(low, link[link.size() - 2], radius);
        figure_.line(std::move(link), Style::dashed)
            .means("an information set: the seat cannot tell these apart");
      }
    }
  }

  void fit_to_pixels() {
    Point least = places_.at(0);
    Point most = least;
    for (const Figure::Shape& shape : figure_.shapes) {
      for (const auto [x, y] : shape.points) {
        least = {std::min(least.x, x), std::min(least.y, y)};
        most = {std::max(most.x, x), std::max(most.y, y)};
      }
    }
    figure_.width = std::max(most.x - least.x, most.y - least.y);
  }

  const ExtensiveForm& tree_;
  const Behaviour* play_;
  bool is_exact_;
  std::vector<std::size_t> depths_;
  std::vector<Exact> reach_;
  std::size_t depth_ = 0;
  std::map<std::size_t, Point> places_;         ///< Of the nodes that are drawn.
  std::map<std::size_t, std::string> letters_;  ///< By set.
  bool has_draws_ = false;
  bool is_cut_ = false;
  Figure figure_{.name = "tree", .title = "The game's tree", .is_crowded = true};
};

}  // namespace

std::optional<Figure> tree_picture(const ExtensiveForm& tree, const Behaviour* play,
                                   bool is_exact) {
  return TreePainter(tree, play, is_exact).paint();
}

}  // namespace agon::textbook
