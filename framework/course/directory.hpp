// Finds people as a lecturer names them: by id, or by the words of their name in any order.
#pragma once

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
    names_.push_back(name);
  }

  std::vector<Person*> with_id(const std::string& id) const { return found_in(by_id_, id); }
  std::vector<Person*> named(std::string_view name) const {
    return found_in(by_name_, intake::person_words(name));
  }
  std::vector<Person*> called(const std::string& typed) const {
    return by_id_.contains(typed) ? with_id(typed) : named(typed);
  }
  const std::vector<std::string>& names() const { return names_; }

 private:
  template <class Map>
  static std::vector<Person*> found_in(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found != map.end() ? found->second : std::vector<Person*>();
  }

  std::map<std::string, std::vector<Person*>> by_id_;
  std::map<std::vector<std::string>, std::vector<Person*>> by_name_;
  std::vector<std::string> names_;
};

}  // namespace agon::course
