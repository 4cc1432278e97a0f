// yaml-cpp's own tree accepts repeated keys and unclosed quotes, ignores merge keys and has no
// limits, so the tree is built here from its parser's events.
#include "config/yaml.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <agon/words.hpp>
#include <algorithm>
#include <map>
#include <sstream>

#include "base/text.hpp"
#include "config/problems.hpp"
#include "config/yaml_slips.hpp"

namespace agon::config {
namespace {

// Limit (Scenarios): YAML: values, with aliases written out
constexpr std::size_t most_nodes = 500'000;
// Limit (Scenarios): YAML: bytes in all texts, with aliases written out
constexpr std::size_t most_text_bytes = 32'000'000;
// Limit (Scenarios): YAML: levels
constexpr std::size_t most_depth = 64;
// Limit (Scenarios): YAML: bytes in one text
constexpr std::size_t most_scalar_bytes = 100'000;
// Limit (Scenarios): YAML: keys in a map
constexpr std::size_t most_keys = 10'000;

/// No text file holds this byte.
constexpr char question_stand_in = '\x01';

/// Within brackets the parser ends a plain text at any ?, which YAML allows there.
std::string with_questions_hidden(std::string source) {
  char last_visible = '\n';
  for (char& letter : source) {
    const bool may_mark_key = std::string_view("\n-[{,").find(last_visible) != source.npos;
    if (letter == '?' && !may_mark_key) letter = question_stand_in;
    if (letter != ' ') last_visible = letter;
  }
  return source;
}

Place place_of(const YAML::Mark& mark) { return {mark.line + 1, mark.column + 1}; }

class TreeBuilder final : public YAML::EventHandler {
 public:
  TreeBuilder(std::string_view source, Problems& problems) : source_(source), problems_(problems) {}

  Node take_root() { return std::exchange(root_, {}); }
  /// The innermost [ or { that is not yet closed.
  std::optional<Place> open_bracket() const {
    return is_in_flow() ? std::optional(open_.back().node.place) : std::nullopt;
  }

  void OnDocumentStart(const YAML::Mark&) override {}
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    finish({Node::Kind::null, null_word_at(mark), place_of(mark)}, anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    refuse_tab_before(mark);
    refuse_tag(mark, tag);
    // The parser gives the escapes \_ and \N as single bytes, which are no UTF-8.
    Node node = Node::scalar(valid_utf8(value, " "), place_of(mark));
    std::ranges::replace(node.text, question_stand_in, '?');
    node.is_quoted = tag == "!" || tag.ends_with(":str");
    if (node.text.size() > most_scalar_bytes) {
      fail(node.place,
           concat("a text is past the limit of ", grouped(most_scalar_bytes), " bytes"));
    }
    if (node.text.find('\0') != std::string::npos) fail(node.place, backslash_advice);
    node.text = composed(node.text);
    if (!node.is_quoted) {
      if (is_blank(line_before(mark))) find_bullet(node, problems_);
      take_off_curly_quotes(node, problems_);
    }
    finish(std::move(node), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) fail(place_of(mark), "an alias stands inside its own anchor");
    charge_tree(found->second, open_.size(), place_of(mark));
    finish(found->second, YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    refuse_tag(mark, tag);
    begin(Node::Kind::list, mark, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    refuse_tag(mark, tag);
    begin(Node::Kind::map, mark, anchor, style);
  }
  void OnSequenceEnd() override { end(); }
  void OnMapEnd() override { end(); }

 private:
  struct Open {
    Node node;
    YAML::anchor_t anchor = YAML::NullAnchor;
    bool is_flow = false;
  };

  [[noreturn]] void fail(Place place, std::string message) {
    problems_.add({place, std::move(message)});
    problems_.throw_if_any();
    std::terminate();
  }

  bool is_in_flow() const { return !open_.empty() && open_.back().is_flow; }

  std::string_view source_from(const YAML::Mark& mark) const {
    return source_.substr(std::min(static_cast<std::size_t>(mark.pos), source_.size()));
  }

  std::string_view line_before(const YAML::Mark& mark) const {
    if (mark.pos < mark.column || static_cast<std::size_t>(mark.pos) > source_.size()) return {};
    return source_.substr(static_cast<std::size_t>(mark.pos - mark.column),
                          static_cast<std::size_t>(mark.column));
  }

  /// The parser does not say whether a null was typed, and `null` may be somebody's name.
  std::string null_word_at(const YAML::Mark& mark) const {
    const std::string_view rest = source_from(mark).substr(0, 5);
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t\n,]}:"));
    return word == "~" || lower_case(word) == "null" ? std::string(word) : "";
  }

  void refuse_tab_before(const YAML::Mark& mark) {
    if (!is_in_flow() && is_indented_with_tab(line_before(mark))) fail(place_of(mark), tab_advice);
  }

  /// Or else `! (a > b)` would lose its first word in silence. The parser's own tag for a quoted
  /// scalar is "!", and for anything else "?".
  void refuse_tag(const YAML::Mark& mark, std::string_view tag) {
    if (tag == "?" || (tag == "!" && !source_from(mark).starts_with('!'))) return;
    for (const char* harmless : {"str", "int", "float", "bool", "seq", "map"}) {
      if (tag == concat("tag:yaml.org,2002:", harmless)) return;
    }
    fail(place_of(mark), "in YAML a value that starts with ! is a tag; put the value in quotes");
  }

  void charge(const Node& node, std::size_t depth, Place at) {
    text_bytes_ += node.text.size();
    if (depth > most_depth) fail(at, concat("nested past the limit of ", most_depth, " levels"));
    if (++nodes_ > most_nodes || text_bytes_ > most_text_bytes) {
      fail(at, concat("past the limit of ", grouped(most_nodes), " values or ",
                      grouped(most_text_bytes), " bytes, with every alias written out"));
    }
  }

  void charge_tree(const Node& node, std::size_t depth, Place at) {
    charge(node, depth, at);
    for (const Node& key : node.keys) charge(key, depth, at);
    for (const Node& item : node.items) charge_tree(item, depth + 1, at);
  }

  void begin(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor,
             YAML::EmitterStyle::value style) {
    const bool is_flow = is_in_flow() || style == YAML::EmitterStyle::Flow;
    if (!is_flow) refuse_tab_before(mark);
    open_.push_back({{.kind = kind, .place = place_of(mark)}, anchor, is_flow});
    charge(open_.back().node, open_.size(), place_of(mark));
  }

  void end() {
    Open closed = std::move(open_.back());
    open_.pop_back();
    if (closed.is_flow) find_split_numbers(closed.node, problems_);
    if (closed.node.is_map()) {
      find_repeated_keys(closed.node);
      merge(closed.node);
    }
    finish(std::move(closed.node), closed.anchor);
  }

  void find_repeated_keys(const Node& map) {
    std::map<std::string_view, int> first_lines;
    for (const Node& key : map.keys) {
      const auto [first, is_new] = first_lines.emplace(key.text, key.place.line);
      if (is_new || key.text == "<<") continue;
      problems_.malformed(key, concat("the key ", key.described(), " is repeated from line ",
                                      first->second, "; keep one of them"));
    }
  }

  [[noreturn]] void refuse_large_merge(const Node& map) {
    fail(map.place, concat("a merge is past the limit of ", most_merged_keys, " keys"));
  }

  void merge(Node& map) {
    std::vector<Node> sources;
    for (std::size_t i = 0; i < map.keys.size();) {
      if (map.keys[i].text != "<<") {
        ++i;
        continue;
      }
      if (map.keys.size() > most_merged_keys) refuse_large_merge(map);
      for (const Node* source : map.items[i].as_items()) sources.push_back(*source);
      map.keys.erase(map.keys.begin() + static_cast<std::ptrdiff_t>(i));
      map.items.erase(map.items.begin() + static_cast<std::ptrdiff_t>(i));
    }
    for (const Node& source : sources) {
      if (!source.is_map()) problems_.malformed(source, "<< can merge only maps");
      if (source.keys.size() + map.keys.size() > most_merged_keys) refuse_large_merge(map);
      for (std::size_t i = 0; i < source.keys.size(); ++i) {
        if (map.find(source.keys[i].text) != nullptr) continue;
        map.keys.push_back(source.keys[i]);
        map.items.push_back(source.items[i]);
      }
    }
  }

  void finish(Node node, YAML::anchor_t anchor) {
    charge(node, open_.size(), node.place);
    if (anchor != YAML::NullAnchor) {
      charge_tree(node, open_.size(), node.place);
      anchors_[anchor] = node;
    }
    if (open_.empty()) {
      root_ = std::move(node);
      return;
    }
    Node& parent = open_.back().node;
    if (parent.is_map() && parent.keys.size() == parent.items.size()) {
      if (node.is_list() || node.is_map()) fail(node.place, "a key must be plain text");
      if (parent.keys.size() == most_keys) {
        fail(node.place, concat("a map is past the limit of ", grouped(most_keys), " keys"));
      }
      parent.keys.push_back(Node::scalar(std::move(node.text), node.place));
      return;
    }
    if (parent.is_map() && node.is_null() && node.text.empty())
      node.place = parent.keys.back().place;
    parent.items.push_back(std::move(node));
  }

  // Limit (Scenarios): YAML: keys in a map that merges others with `<<`
  static constexpr std::size_t most_merged_keys = 200;

  std::string_view source_;
  Problems& problems_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Node> anchors_;
  Node root_;
  std::size_t nodes_ = 0;
  std::size_t text_bytes_ = 0;
};

Node only_document(YAML::Parser& parser, TreeBuilder& builder, Problems& problems) {
  // On a stray comma the parser yields empty documents for ever.
  constexpr int most_empty_documents = 8;
  Node document;
  for (int empty = 0; parser.HandleNextDocument(builder);) {
    Node next = builder.take_root();
    if (next.is_null()) {
      if (++empty < most_empty_documents) continue;
      problems.malformed(next, "this is not valid YAML: a stray character, such as a comma");
      break;
    }
    if (!document.is_null()) {
      problems.malformed(next,
                         "a second document starts here; remove the --- above it, or mend "
                         "the indentation, or give it a file of its own");
      break;
    }
    document = std::move(next);
  }
  return document;
}

}  // namespace

Node parse_yaml(std::string_view bytes, const std::string& file) {
  Problems problems(file);
  std::string source = with_plain_spaces(decode_text(bytes));
  if (const auto place = find_binary(source)) {
    problems.add({*place, "this is not a text file; save it as plain text"});
    problems.throw_if_any();
  }
  // The parser lets a quote run to the end of the file, but not past the end of a document.
  source += source.ends_with('\n') ? "...\n" : "\n...\n";
  std::istringstream stream(with_questions_hidden(source));
  TreeBuilder builder(source, problems);
  Node document;
  try {
    YAML::Parser parser(stream);
    document = only_document(parser, builder, problems);
  } catch (const YAML::Exception& error) {
    problems.add(
        explain_syntax_error(source, place_of(error.mark), error.msg, builder.open_bracket()));
  }
  problems.throw_if_any();
  return document;
}

Node parse_word(std::string_view bytes) {
  const std::string text(trimmed(with_plain_spaces(decode_text(bytes))));
  if (text.empty()) return {};
  if (std::string_view("[{\"'").find(text.front()) != std::string_view::npos)
    return parse_yaml(text);
  if (text == "~" || lower_case(text) == "null") return {Node::Kind::null, text};
  Node node = Node::scalar(composed(text));
  Problems problems;
  take_off_curly_quotes(node, problems);
  problems.throw_if_any();
  return node;
}

}  // namespace agon::config
