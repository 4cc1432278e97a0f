#include <agon/detail/documents.hpp>

namespace agon::detail {

void ValueWriter::null() noexcept { add({}); }
void ValueWriter::boolean(bool value) noexcept { add(value); }
void ValueWriter::integer(std::int64_t value) noexcept { add(value); }
void ValueWriter::real(double value) noexcept { add(value); }
void ValueWriter::text(Text value) noexcept { add(value.view()); }
void ValueWriter::begin_list() noexcept { open_.push_back(Value(Value::Kind::list, 0)); }
void ValueWriter::begin_map() noexcept { open_.push_back(Value(Value::Kind::map, 0)); }
void ValueWriter::key(Text name) noexcept { open_.back().keys_.emplace_back(name.view()); }

void ValueWriter::fraction(Text digits, double nearest) noexcept {
  add(Value::fraction(std::string(digits.view()), nearest));
}

void ValueWriter::end() noexcept {
  Value finished = std::move(open_.back());
  open_.pop_back();
  add(std::move(finished));
}

void ValueWriter::add(Value value) {
  if (open_.empty()) {
    result_ = std::move(value);
  } else {
    open_.back().items_.push_back(std::move(value));
  }
}

Value value_of(const Document& document) {
  ValueWriter writer;
  document.write(writer);
  return writer.take();
}

}  // namespace agon::detail
