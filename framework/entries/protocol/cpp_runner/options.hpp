#pragma once

#include <agon/boundary/host.hpp>
#include <agon/detail/documents.hpp>
#include <agon/words.hpp>

#include "config/shapes.hpp"

namespace agon::cpp_runner {

/// An entrant's `options` as its strategy's parameters. Those that it does not read are ignored,
/// since a whole class may be given the same ones.
class Options final : public ParamReader {
 public:
  explicit Options(const Value& given) : given_(config::Node::from_value(given)) {}

  Status read(const Document& declaration, Writer& out) noexcept override {
    return guard([&] {
      const Value declared = detail::value_of(declaration);
      const std::string& name = declared["name"].as_text();
      std::optional<Value> value;
      if (const config::Node* node = given_.find(name); node != nullptr && !node->is_null()) {
        value = config::ShapeReader(problems_).read(*node, declared["shape"], name);
      } else if (declared["required"].as_bool()) {
        reject(name, "this option is required");
      }
      value.value_or(declared["default"]).write(out);
    });
  }
  void reject(Text name, Text why) noexcept override {
    problems_.rejected(given_, concat(name.view(), name.size > 0 ? ": " : "", why.view()));
  }
  bool ok() const noexcept override { return problems_.empty(); }

  void throw_if_bad() const { problems_.throw_if_any(); }

 private:
  config::Node given_;
  config::Problems problems_;
};

}  // namespace agon::cpp_runner
