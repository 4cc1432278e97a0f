// The runner's end of the protocol.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <agon/detail/bot_line.hpp>
#include <agon/detail/documents.hpp>
#include <atomic>
#include <cstdio>
#include <ctime>
#include <mutex>
#include <optional>

#include "entries/protocol/cpp_runner/messages.hpp"

namespace agon::cpp_runner {

/// Moves the protocol off the standard streams, so that the entry may use those as it likes.
class Channel final : public detail::BotLine {
 public:
  Channel() {
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
  }

  bool receive(std::string& message) {
    std::size_t size = 0;
    if (std::fread(&size, sizeof size, 1, in_) != 1) return false;
    message.resize(size);
    return std::fread(message.data(), 1, size, in_) == size;
  }
  /// What follows belongs to the host's message of this id.
  void begin(std::int64_t id) {
    id_ = id;
    numbers_ = 0;
    deadline_.reset();
  }
  void answer(Value members) {
    std::fflush(stdout);
    std::fprintf(out_, "%s\n", members.append("id", id_).to_json().c_str());
    std::fflush(out_);
  }
  void set_view(const void* view) { view_ = view; }

  std::int64_t turn_id() const noexcept override { return id_; }
  bool is_deciding(const Situation& situation) const noexcept override {
    return situation.view == view_;
  }
  std::int64_t fresh_number() noexcept override { return ++numbers_; }
  Status imagine(std::int64_t turn_id, const Document& request, Writer& out) noexcept override {
    return guard([&] {
      if (turn_id != id_) throw Refusal("this match was imagined at an earlier turn");
      const std::lock_guard lock(mutex_);
      const Value told = ask("imagine", detail::value_of(request));
      if (told.has("error")) throw Refusal(told["error"].as_text());
      told.write(out);
    });
  }
  double seconds_left() noexcept override {
    const std::lock_guard lock(mutex_);
    if (!deadline_) ask("time", Value::map());
    return std::max(0.0, *deadline_ - seconds_worked());
  }

 private:
  static double seconds_worked() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

  Value ask(const char* what, Value request) {
    answer(std::move(request.append("ask", what)));
    std::string message;
    if (!receive(message)) std::_Exit(0);
    Value told = Unpacker(message).value();
    deadline_ = seconds_worked() + told["seconds_left"].as_double();
    return told;
  }

  std::FILE* in_ = fdopen(dup(STDIN_FILENO), "r");
  std::FILE* out_ = fdopen(dup(STDOUT_FILENO), "w");
  std::mutex mutex_;
  std::int64_t id_ = 0;
  std::atomic<std::int64_t> numbers_ = 0;
  std::optional<double> deadline_;
  const void* view_ = nullptr;
};

}  // namespace agon::cpp_runner
