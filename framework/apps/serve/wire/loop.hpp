// The server's one thread. All callbacks run on it, one at a time, so none may take long.
#pragma once

#include <chrono>

#include "apps/serve/wire/http.hpp"
#include "base/context.hpp"

namespace agon::serve {

/// Seconds on a clock that never jumps.
inline double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Lines of text to and from a socket. No callback comes once it is destroyed.
class Channel {
 public:
  virtual ~Channel() = default;
  /// One at a time: the other side must have answered the last.
  virtual void send(std::string line) = 0;
};

class Loop {
 public:
  explicit Loop(Context& context);
  ~Loop();

  /// Returns the port. Throws Refusal if the address cannot be had.
  int listen(const std::string& address, int port, Gate gate);
  void after(double seconds, std::function<void()> work);
  void every(double seconds, const std::function<void()>& work);
  /// It owns the socket. `hear` gets each line, and nothing when the other side has closed.
  std::unique_ptr<Channel> channel(int socket,
                                   std::function<void(std::optional<std::string>)> hear);
  /// Until the context's stop. What a callback throws is logged.
  void run();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

bool is_ip_address(const std::string& text);

}  // namespace agon::serve
