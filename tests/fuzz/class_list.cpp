#include "course/class_list.hpp"

#include "targets.hpp"

namespace agon::fuzz {

void class_list(std::string_view bytes) {
  const std::vector<course::Listed> people = course::read_class_list(bytes);
  require(!people.empty(), "a class has a student");
  for (const course::Listed& person : people) {
    require(!person.name.empty(), "a student has a name");
    require((person.name + person.id + person.email).find('\n') == std::string::npos,
            "a student takes one line");
  }
}

}  // namespace agon::fuzz
