#include "apps/serve/wire/loop.hpp"

#include <sys/resource.h>

#include <agon/words.hpp>
#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <cmath>

#include "apps/serve/wire/connection.hpp"

namespace agon::serve {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;

// Limit (Server): connections at once; the one that has kept the server waiting longest makes room
constexpr rlim_t most_connections = 8'000;
// Limit (Server): bytes in a worker's answer
constexpr std::size_t most_answer_bytes = 32'000'000;

std::size_t room_for_connections() {
  constexpr rlim_t other_files = 128;
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min(files.rlim_max, most_connections + other_files);
  setrlimit(RLIMIT_NOFILE, &files);
  return std::max(files.rlim_cur, 2 * other_files) - other_files;
}

class SocketChannel final : public Channel {
 public:
  using Hear = std::function<void(std::optional<std::string>)>;

  SocketChannel(asio::io_context& io, int socket, Hear hear)
      : state_(new State{{io, asio::local::stream_protocol(), socket}, std::move(hear)}) {
    read(state_);
  }
  ~SocketChannel() override {
    error_code ignored;
    // NOLINTNEXTLINE(bugprone-unused-return-value): it is `ignored`.
    state_->socket.close(ignored);
  }

  void send(std::string line) override {
    const auto text = std::make_shared<std::string>(std::move(line) + '\n');
    asio::async_write(state_->socket, asio::buffer(*text),
                      [text, state = state_](error_code, std::size_t) {});
  }

 private:
  struct State {
    asio::local::stream_protocol::socket socket;
    Hear hear;
    std::string received{};
  };

  static void read(const std::shared_ptr<State>& state) {
    asio::async_read_until(state->socket, asio::dynamic_buffer(state->received, most_answer_bytes),
                           '\n', [state](error_code fault, std::size_t size) {
                             if (!state->socket.is_open()) return;
                             if (fault) return state->hear(std::nullopt);
                             std::string line = state->received.substr(0, size - 1);
                             state->received.erase(0, size);
                             read(state);
                             state->hear(std::move(line));
                           });
  }

  std::shared_ptr<State> state_;
};

}  // namespace

struct Loop::Parts {
  Context& context;
  asio::io_context io{1};
  asio::ip::tcp::acceptor acceptor{io};
  Gate gate{};
  std::vector<std::shared_ptr<Connection>> connections{};
  std::size_t room = room_for_connections();

  void accept(Loop& loop) {
    acceptor.async_accept([this, &loop](error_code fault, asio::ip::tcp::socket socket) {
      if (fault) return loop.after(0.1, [this, &loop] { accept(loop); });
      accept(loop);
      if (connections.size() >= room) sweep();
      if (connections.size() >= room) {
        const auto& slowest = *std::ranges::min_element(connections, {}, &Connection::deadline);
        if (std::isinf(slowest->deadline())) return;
        slowest->close();
      }
      connections.emplace_back(new Connection(std::move(socket), gate))->read_head();
    });
  }

  /// A connection that nothing else holds will never be answered.
  void sweep() {
    std::erase_if(connections, [now = steady_seconds()](const auto& connection) {
      if (connection->deadline() < now) connection->close();
      return !connection->is_open() || connection.use_count() == 1;
    });
  }
};

Loop::Loop(Context& context) : parts_(new Parts{context}) {}

Loop::~Loop() = default;

int Loop::listen(const std::string& address, int port, Gate gate) {
  if (!is_ip_address(address)) {
    throw Refusal(concat("--listen takes an IP address, such as 0.0.0.0 for every network of this ",
                         "machine, not \"", address, "\""));
  }
  try {
    parts_->acceptor = asio::ip::tcp::acceptor(
        parts_->io, {asio::ip::make_address(address), static_cast<std::uint16_t>(port)});
  } catch (const boost::system::system_error& error) {
    throw Refusal(concat("cannot listen on ", address, ", port ", port, ": ",
                         error.code().message(), "; choose another with --port or --listen"));
  }
  parts_->gate = std::move(gate);
  parts_->accept(*this);
  every(1, [this] { parts_->sweep(); });
  return parts_->acceptor.local_endpoint().port();
}

void Loop::after(double seconds, std::function<void()> work) {
  const auto timer = std::make_shared<asio::steady_timer>(
      parts_->io, std::chrono::microseconds(std::llround(seconds * 1e6)));
  timer->async_wait([timer, work = std::move(work)](error_code) { work(); });
}

void Loop::every(double seconds, const std::function<void()>& work) {
  after(seconds, [this, seconds, work] {
    every(seconds, work);
    work();
  });
}

std::unique_ptr<Channel> Loop::channel(int socket,
                                       std::function<void(std::optional<std::string>)> hear) {
  return std::make_unique<SocketChannel>(parts_->io, socket, std::move(hear));
}

void Loop::run() {
  while (!parts_->context.stop.is_requested()) {
    try {
      parts_->io.run_for(std::chrono::milliseconds(100));
    } catch (const std::exception& error) {
      parts_->context.log(Level::warning, error.what());
    }
  }
}

bool is_ip_address(const std::string& text) {
  error_code fault;
  asio::ip::make_address(text, fault);
  return !fault;
}

}  // namespace agon::serve
