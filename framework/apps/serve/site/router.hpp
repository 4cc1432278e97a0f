// Which request goes where, and the guards that each must pass first.
#pragma once

#include "apps/serve/site/call.hpp"
#include "apps/serve/site/keys.hpp"
#include "apps/serve/site/rate.hpp"

namespace agon::serve {

/// `key` is any that this server made. Whose it is, the route must find out.
enum class Who : std::uint8_t { anyone, key, host };

// Limit (Server): bytes in a request, uploads aside
inline constexpr std::size_t most_request_bytes = 65'536;

class Router {
 public:
  /// It answers through the call, at once or later. What it throws is the answer too.
  using Handler = std::function<void(const Call&)>;

  /// It sees a request's key before a large body is read, and throws to turn it away.
  using Doorman = std::function<void(const std::string& key)>;

  /// `url` is as in Settings.
  Router(const Keys& keys, const std::string& url);

  /// A path is like "/api/rooms/*/data". Nothing but a POST may change anything.
  void get(const std::string& path, Who who, Handler handler);
  void post(const std::string& path, Who who, Handler handler,
            std::size_t most_bytes = most_request_bytes, Doorman doorman = {});
  /// The same for everyone.
  void file(const std::string& path, std::string type, std::string content);

  Admission admit(const Request& head);

 private:
  struct Route {
    std::string method;
    std::vector<std::string> pattern;
    Who who;
    Handler handler;
    std::size_t most_bytes;
    Doorman doorman{};
  };

  Admission admit_or_throw(const Request& head);
  void require_our_name(const Request& head) const;
  void require_our_page(const Request& head) const;
  std::string address_of(const Request& head) const;

  const Keys& keys_;
  std::string public_origin_;
  std::vector<std::string> names_;
  std::vector<Route> routes_;
  std::map<std::string, Response> files_;
  Rate by_key_;
  Rate by_address_;
};

}  // namespace agon::serve
