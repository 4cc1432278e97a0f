#include "config/keys.hpp"

#include <agon/words.hpp>
#include <algorithm>

#include "base/text.hpp"

namespace agon::config {

Keys::Keys(const Node& map, std::string owner, Problems& problems, std::string noun)
    : map_(map),
      owner_(std::move(owner)),
      noun_(std::move(noun)),
      problems_(problems),
      taken_(map.keys.size()) {
  if (!map.is_map()) {
    problems.malformed(map, concat(owner_, " must be a map of keys, not ", map.described()));
  }
}

const Node* Keys::take(std::string_view key) {
  known_.emplace_back(key);
  const Node* value = map_.find(key);
  if (value == nullptr) return nullptr;
  taken_[static_cast<std::size_t>(value - map_.items.data())] = true;
  if (!value->is_null() || (key == "name" && !value->text.empty())) return value;
  if (value->text.empty() && key != "title" && key != "about") {
    problems_.malformed(*value, concat(key, " has no value; give it one, or remove it"));
  }
  return nullptr;
}

const Node* Keys::require(std::string_view key, std::string_view hint) {
  const std::size_t before = problems_.size();
  const Node* value = take(key);
  if (value == nullptr && map_.is_map() && problems_.size() == before) {
    problems_.malformed(map_, concat(owner_, " needs \"", key, "\": ", hint));
  }
  return value;
}

void Keys::refuse_others() {
  for (std::size_t i = 0; i < taken_.size(); ++i) {
    if (taken_[i]) continue;
    const Node& key = map_.keys[i];
    const bool is_known = std::any_of(known_.begin(), known_.end(),
                                      [&](const auto& name) { return same_name(name, key.text); });
    std::string advice = known_.empty() ? "; it has none" : suggestion(key.text, known_);
    if (map_.items[i].is_null() && key.text.find_first_of(":=") != std::string::npos) {
      advice = "; write a key, a colon, a space and the value";
    }
    problems_.malformed(
        key, is_known ? concat("the ", noun_, " ", key.described(), " is repeated; keep one")
                      : concat(owner_, " has no ", noun_, " ", key.described(), advice));
    if (problems_.are_plenty()) return;
  }
}

}  // namespace agon::config
