// Finds people as a lecturer names them: by id, or by the words of their name in any order.
#pragma once

#include <agon/words.hpp>
#include <map>
#include <string>
#include <vector>

#include "entries/intake/names.hpp"

namespace agon::course {

template <class Person>
class Directory {
 public:
  void add(Person& person, const std::string& name, const std::string& id) {
    if (!id.empty()) by_id_[id].push_back(&person);
    if (!name.empty()) by_name_[intake::person_words(name)].push_back(&person);
    people_.emplace_back(name, id);
  }

  std::vector<Person*> with_id(const std::string& id) const { return found_in(by_id_, id); }
  std::vector<Person*> named(std::string_view name) const {
    return found_in(by_name_, intake::person_words(name));
  }
  std::vector<Person*> called(const std::string& typed) const {
    return by_id_.contains(typed) ? with_id(typed) : named(typed);
  }
  /// Namesakes come with their ids.
  std::vector<std::string> names() const {
    std::vector<std::string> names;
    for (const auto& [name, id] : people_)
      names.push_back(id.empty() || named(name).size() < 2 ? name : concat(name, " (", id, ")"));
    return names;
  }
  std::vector<std::string> ids_of(std::string_view name) const {
    const auto words = intake::person_words(name);
    std::vector<std::string> ids;
    for (const auto& [other, id] : people_) {
      if (!id.empty() && intake::person_words(other) == words) ids.push_back(id);
    }
    return ids;
  }

 private:
  template <class Map>
  static std::vector<Person*> found_in(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found != map.end() ? found->second : std::vector<Person*>();
  }

  std::map<std::string, std::vector<Person*>> by_id_;
  std::map<std::vector<std::string>, std::vector<Person*>> by_name_;
  std::vector<std::pair<std::string, std::string>> people_;
};

}  // namespace agon::course
