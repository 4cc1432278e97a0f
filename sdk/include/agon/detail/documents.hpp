// What crosses the boundary as a tree of values. Plugins of every release write and read these
// trees, so a key is never renamed or dropped, and one that is added must have a default.
#pragma once

#include <agon/value.hpp>

namespace agon {
struct GameInfo;
struct StrategyInfo;
struct TournamentRecord;
class Findings;
}  // namespace agon

namespace agon::detail {

/// Collects what the other side of the boundary writes.
class ValueWriter final : public Writer {
 public:
  Value take() { return std::move(result_); }

  void null() noexcept override;
  void boolean(bool value) noexcept override;
  void integer(std::int64_t value) noexcept override;
  void real(double value) noexcept override;
  void fraction(Text digits, double nearest) noexcept override;
  void text(Text value) noexcept override;
  void begin_list() noexcept override;
  void begin_map() noexcept override;
  void key(Text name) noexcept override;
  void end() noexcept override;

 private:
  void add(Value value);

  Value result_;
  std::vector<Value> open_;
};

/// Shows a value to the other side of the boundary. The value must outlive it.
class ValueDocument final : public Document {
 public:
  explicit ValueDocument(const Value& value) : value_(value) {}
  void write(Writer& out) const noexcept override { value_.write(out); }

 private:
  const Value& value_;
};

Value value_of(const Document& document);

Value document_of(const GameInfo& info);
Value document_of(const StrategyInfo& info);
Value document_of(const TournamentRecord& record);
/// Throws if a row does not fit its table, or a chart its columns.
Value document_of(const Findings& findings);

template <class Type>
Type from_document(const Value& document);
template <>
GameInfo from_document(const Value& document);
template <>
StrategyInfo from_document(const Value& document);
template <>
TournamentRecord from_document(const Value& document);
template <>
Findings from_document(const Value& document);

}  // namespace agon::detail
