#include "apps/serve/site/components.hpp"

#include <agon/words.hpp>

#include "config/yaml.hpp"

namespace agon::serve {
namespace {

bool is_path(const Value& shape) {
  return shape["kind"] == "file" || shape["kind"] == "output_path";
}

/// Without what a browser may not fill in.
Value for_visitors(Value description) {
  Value parameters = Value::list();
  bool needs_file = false;
  for (const Value& parameter : description["parameters"].items()) {
    if (!is_path(parameter["shape"])) {
      parameters.push(parameter);
    } else if (parameter["required"].as_bool()) {
      needs_file = true;
    }
  }
  return description.set("parameters", parameters).set("needs_file", needs_file);
}

}  // namespace

config::Node spec_of_form(const Value& form) {
  if (form.is_text()) return config::parse_word(form.as_text());
  config::Node spec = config::Node::from_value(form);
  for (std::size_t i = 0; i < form.size(); ++i) spec.items[i] = spec_of_form(form.at(i));
  return spec;
}

Components::Components(Site& site)
    : engine_(site.visitors, site.settings.plugins), list_(engine_.list()) {
  site.routes.get("/api/components", Who::anyone, [this](const Call& call) { call.reply(list_); });
  site.routes.get("/api/components/*/*", Who::anyone, [this](const Call& call) {
    call.reply(description(call.parts[0], call.parts[1]));
  });
}

const Value& Components::description(const std::string& kind, const std::string& name) {
  if (!descriptions_.contains({kind, name})) {
    for (const Value& one : engine_.describe(name, config::Node::empty_map())) {
      descriptions_[{one["kind"].as_text(), one["name"].as_text()}] = for_visitors(one);
    }
  }
  const auto found = descriptions_.find({kind, name});
  if (found == descriptions_.end()) throw Denied(Denied::unknown, "there is no such component");
  return found->second;
}

}  // namespace agon::serve
