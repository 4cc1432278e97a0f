// HTTP as the rest of the server sees it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>

namespace agon::serve {

struct Request {
  std::string method;
  std::string path;                            ///< Without any query, and not decoded.
  std::map<std::string, std::string> headers;  ///< By their names in lower case.
  std::string peer;                            ///< Its IP address.
  std::string body{};

  /// Empty if it is missing.
  std::string header(const std::string& name) const {
    const auto found = headers.find(name);
    return found == headers.end() ? "" : found->second;
  }
};

struct Response {
  int status = 200;
  std::string type{};
  std::string body{};
  std::map<std::string, std::string> headers{};
};

/// The way back to whoever sent a request. Nothing here waits, or fails if they have gone.
class Exchange {
 public:
  virtual ~Exchange() = default;
  virtual void respond(const Response& response) = 0;
  /// In place of `respond`: a response whose body goes on with each `push`.
  virtual void begin_stream(const Response& head) = 0;
  /// It replaces an earlier push that a slow reader has not begun to get.
  virtual void push(std::string text) = 0;
  virtual bool has_caught_up() const = 0;
  virtual bool is_open() const = 0;
  virtual void close() = 0;
};

/// What becomes of a request, decided before its body is read.
struct Admission {
  std::optional<Response> answer{};  ///< If there is one, the rest is not used.
  std::size_t most_bytes = 0;
  std::function<void(Request, std::shared_ptr<Exchange>)> handle{};
};
using Gate = std::function<Admission(const Request& head)>;

}  // namespace agon::serve
