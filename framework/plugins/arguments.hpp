// The parameters that a user gave one component, as the component reads them.
#pragma once

#include <agon/boundary/host.hpp>

#include "input/shapes.hpp"
#include "plugins/catalogue.hpp"

namespace agon::plugins {

class Workshop;

/// The keys that stand beside a component's parameters, now or in a later release, and so cannot be
/// one.
const std::vector<std::string>& reserved_keys(Kind kind);

class Arguments final : public ParamReader {
 public:
  /// `given` is a map of the parameters alone. Games and strategies among them are made in
  /// `workshop`.
  Arguments(Kind kind, std::string owner, input::Node given, Workshop& workshop,
            input::Problems& problems);

  Status read(const Document& declaration, Writer& value) noexcept override;
  void reject(Text name, Text why) noexcept override;
  bool ok() const noexcept override;

  /// Makes `ok` false from the start, so that the component does no more than declare.
  void only_declare() { only_declares_ = true; }
  /// Accepts the keys of parameters that a component did not get to read before it gave up.
  void declare_all(const Value& declarations);
  void refuse_others() { keys_.refuse_others(); }
  const Value& declarations() const { return declarations_; }
  /// `type` and every parameter, null if it is unset. A file is a map of its `name` and `sha256`.
  const Value& resolved() const { return resolved_; }
  /// The files that the component was told to write.
  const std::vector<fs::path>& outputs() const { return outputs_; }

 private:
  Value read_declared(const Value& declaration);
  std::optional<Value> resolve(const input::Node& node, const Value& shape,
                               input::Problems& problems);
  std::optional<Value> resolve_file(const input::Node& node, input::Problems& problems);
  std::optional<Value> resolve_tournament(const input::Node& node, input::Problems& problems);

  Kind kind_;
  std::string owner_;
  input::Node given_;
  Workshop& workshop_;
  input::Problems& problems_;
  std::size_t earlier_problems_;
  input::Keys keys_;
  bool only_declares_ = false;
  AnyGame game_;
  Value declarations_ = Value::list();
  Value resolved_;
  std::vector<fs::path> outputs_;
};

}  // namespace agon::plugins
