// Whether a match has changed anything that an entry made as it was loaded.
#pragma once

#include <link.h>

#include <cstring>
#include <map>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

namespace agon::cpp_runner {

/// A copy of a library's statics, and of the blocks that `new` gave out while it was loading.
class Footprint {
 public:
  /// Call it before the library is loaded.
  void begin() { state_ = State::recording; }

  void end(const char* library) {
    state_ = State::idle;
    std::pair search{this, library};
    dl_iterate_phdr(
        [](dl_phdr_info* object, std::size_t, void* context) {
          const auto [self, name] = *static_cast<decltype(search)*>(context);
          if (std::strcmp(object->dlpi_name, name) == 0) self->add_statics(*object);
          return 0;
        },
        &search);
    for (const auto& [start, size] : blocks_) copies_.emplace_back(start, size);
    state_ = State::watching;
  }

  bool has_changed() const {
    bool differs = is_freed_;
    for (auto copy = copies_.begin(); const auto& [start, size] : blocks_) {
      differs = differs || std::memcmp(start, (copy++)->data(), size) != 0;
    }
    return differs;
  }

  void note_new(const void* block, std::size_t size) {
    if (state_ != State::recording || is_noting_) return;
    note([&] { blocks_[static_cast<const char*>(block)] = size; });
  }

  void note_delete(const void* block) {
    const auto* start = static_cast<const char*>(block);
    if (state_ == State::recording && !is_noting_) note([&] { blocks_.erase(start); });
    if (state_ == State::watching && blocks_.contains(start)) is_freed_ = true;
  }

 private:
  enum class State : std::uint8_t { idle, recording, watching };

  /// The list's own memory is no part of it.
  void note(const auto& change) {
    const std::lock_guard lock(mutex_);
    is_noting_ = true;
    change();
    is_noting_ = false;
  }

  void add_statics(const dl_phdr_info& object) {
    for (int index = 0; index < object.dlpi_phnum; ++index) {
      const auto& segment = object.dlpi_phdr[index];
      if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) != 0) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
        blocks_[reinterpret_cast<const char*>(object.dlpi_addr + segment.p_vaddr)] =
            segment.p_memsz;
      }
    }
  }

  static inline thread_local bool is_noting_ = false;
  State state_ = State::idle;
  bool is_freed_ = false;
  std::mutex mutex_;
  std::map<const char*, std::size_t> blocks_;
  std::vector<std::string> copies_;
};

}  // namespace agon::cpp_runner
