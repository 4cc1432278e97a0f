#pragma once

#include <agon/agon.hpp>
#include <iosfwd>

#include <agon/saving.hpp>

namespace agon::solvers::cfr {

inline constexpr FileKind checkpoint_kind{"agon.checkpoint", "checkpoint"};

/// A solver's work in a file, as its bytes lie in memory. The same calls write it and read it.
class Archive {
 public:
  using Keep = std::function<void(Archive&)>;
  /// `subject` says what is being solved, and how.
  static void write(const std::string& path, const Value& subject, const Keep& keep);
  /// Does nothing if there is no such file. Refuses one that is damaged, or of another subject.
  static void read(const std::string& path, const Value& subject, const Keep& keep);

  bool is_reading() const { return in_ != nullptr; }
  template <class Item>
  void items(std::span<Item> items) {
    static_assert(std::is_trivially_copyable_v<Item>);
    bytes(std::as_writable_bytes(items));
  }
  template <class Item>
  void item(Item& item) {
    items(std::span(&item, 1));
  }
  /// With its length.
  template <class Item>
  void list(std::vector<Item>& list) {
    list.resize(count(list.size(), sizeof(Item)));
    items(std::span(list));
  }
  /// Of things that follow, and take at least `each` bytes.
  std::size_t count(std::size_t count, std::size_t each);
  /// A number that the reader knows too.
  void fixed(std::uint64_t number);

 private:
  explicit Archive(const std::string& path) : path_(path) {}
  void bytes(std::span<std::byte> bytes);
  [[noreturn]] void fail(std::string_view cause) const;

  const std::string& path_;
  std::istream* in_ = nullptr;
  std::ostream* out_ = nullptr;
  std::uint64_t bytes_left_ = 0;
  std::uint64_t hash_ = 0;
};

}  // namespace agon::solvers::cfr
