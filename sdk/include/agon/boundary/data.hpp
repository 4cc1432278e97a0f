// The plain data in which libraries talk to each other. Nothing here owns memory or throws.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace agon {

/// Borrowed UTF-8 text, laid out alike under every standard library. Valid during the call.
struct Text {
  const char* data = "";
  std::size_t size = 0;

  constexpr Text() = default;
  constexpr Text(std::string_view text) : data(text.data()), size(text.size()) {}
  constexpr Text(const char* text) : Text(std::string_view(text)) {}
  Text(const std::string& text) : data(text.data()), size(text.size()) {}
  constexpr std::string_view view() const { return {data, size}; }
};

/// Borrowed items, laid out alike under every standard library. Valid during the call.
template <class T>
struct Span {
  T* data = nullptr;
  std::size_t size = 0;

  constexpr Span() = default;
  constexpr Span(T* first, std::size_t count) : data(first), size(count) {}
  constexpr Span(std::span<T> items) : data(items.data()), size(items.size()) {}
  constexpr std::span<T> view() const { return {data, size}; }
};

/// What an exception becomes at the boundary. Valid until the thread's next failure.
struct Failure {
  enum class Kind : std::int32_t { error, refusal, interrupted };
  Kind kind = Kind::error;
  Text message;
  const void* origin = nullptr;  ///< An address inside the library at fault.
};

/// Null when the call succeeded.
using Status = const Failure*;

/// Receives a tree of values. Inside a map, `key` comes before each value.
class Writer {
 public:
  virtual void null() noexcept = 0;
  virtual void boolean(bool value) noexcept = 0;
  virtual void integer(std::int64_t value) noexcept = 0;
  virtual void real(double value) noexcept = 0;
  /// An exact number of any size in lowest terms, such as "-7/258", and the nearest double.
  virtual void fraction(Text digits, double nearest) noexcept = 0;
  virtual void text(Text value) noexcept = 0;
  virtual void begin_list() noexcept = 0;
  virtual void begin_map() noexcept = 0;
  virtual void key(Text name) noexcept = 0;
  virtual void end() noexcept = 0;

 protected:
  ~Writer() = default;
};

/// A tree of values on the other side of the boundary. Readers skip keys they do not know.
class Document {
 public:
  virtual void write(Writer& out) const noexcept = 0;

 protected:
  ~Document() = default;
};

}  // namespace agon
