// The parameters that a user gave one component, as the component reads them.
#pragma once

#include <agon/boundary/host.hpp>

#include "config/shapes.hpp"
#include "registry/catalogue.hpp"

namespace agon::registry {

class Factory;

/// The keys that stand beside a component's parameters, now or in a later release, and so cannot be
/// one.
const std::vector<std::string>& reserved_keys(Kind kind);

class Arguments final : public ParamReader {
 public:
  /// `given` is a map of the parameters alone. Games and strategies among them are made in
  /// `factory`.
  Arguments(Kind kind, std::string owner, config::Node given, Factory& factory,
            config::Problems& problems);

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
  std::optional<Value> resolve(const config::Node& node, const Value& shape,
                               config::Problems& problems);
  std::optional<Value> resolve_file(const config::Node& node, config::Problems& problems);
  std::optional<Value> resolve_tournament(const config::Node& node, config::Problems& problems);

  Kind kind_;
  std::string owner_;
  config::Node given_;
  Factory& factory_;
  config::Problems& problems_;
  std::size_t earlier_problems_;
  config::Keys keys_;
  bool only_declares_ = false;
  AnyGame game_;
  Value declarations_ = Value::list();
  Value resolved_;
  std::vector<fs::path> outputs_;
};

}  // namespace agon::registry
