// Bytes that the host writes for its own small programs, which are built with it.
#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace agon::entries {

class Packer {
 public:
  template <class Plain>
  Packer& plain(const Plain& value) {
    bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    return *this;
  }
  template <class Plain>
  Packer& items(std::span<const Plain> items) {
    return text({reinterpret_cast<const char*>(items.data()), items.size_bytes()});
  }
  Packer& text(std::string_view text) {
    plain(text.size()).bytes_ += text;
    return *this;
  }
  Packer& texts(const std::vector<std::string>& texts) {
    plain(texts.size());
    for (const std::string& each : texts) text(each);
    return *this;
  }
  std::string take() { return std::move(bytes_); }

 private:
  std::string bytes_;
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  template <class Plain>
  Plain plain() {
    Plain value{};
    const std::string_view bytes = next(sizeof value);
    std::memcpy(&value, bytes.data(), bytes.size());
    return value;
  }
  template <class Plain>
  void append_items(std::vector<Plain>& items) {
    for (Unpacker each(text()); !each.rest_.empty();) items.push_back(each.plain<Plain>());
  }
  std::string_view text() { return next(plain<std::size_t>()); }
  std::vector<std::string> texts() {
    std::vector<std::string> texts(plain<std::size_t>());
    for (std::string& each : texts) each = text();
    return texts;
  }

 private:
  std::string_view next(std::size_t size) {
    if (size > rest_.size()) throw std::length_error("a packed message is cut short");
    const std::string_view part = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return part;
  }

  std::string_view rest_;
};

}  // namespace agon::entries
