#include "apps/serve/site/router.hpp"

#include <unistd.h>

#include <agon/words.hpp>
#include <algorithm>
#include <array>

#include "apps/serve/wire/loop.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

namespace agon::serve {
namespace {

// A link has an allowance of its own, so nobody can use up that of others at the same address.
// Limit (Server): requests with one link, at once
constexpr int most_requests_by_key = 100;
// Limit (Server): requests with one link, each second
constexpr int most_requests_by_key_a_second = 20;
// Limit (Server): requests without a link from one address, at once
constexpr int most_requests_by_address = 3'000;
// Limit (Server): requests without a link from one address, each second
constexpr int most_requests_by_address_a_second = 100;

/// "example.org" of "example.org:80", and "::1" of "[::1]:80".
std::string without_port(const std::string& host) {
  if (host.starts_with('[')) return host.substr(1, host.find(']') - 1);
  return host.substr(0, host.find(':'));
}

std::optional<std::vector<std::string>> parts_in(const std::vector<std::string>& path,
                                                 const std::vector<std::string>& pattern) {
  if (path.size() != pattern.size()) return std::nullopt;
  std::vector<std::string> parts;
  for (std::size_t i = 0; i < path.size(); ++i) {
    if (pattern[i] == "*") {
      parts.push_back(path[i]);
    } else if (pattern[i] != path[i]) {
      return std::nullopt;
    }
  }
  return parts;
}

}  // namespace

Router::Router(const Keys& keys, const std::string& url)
    : keys_(keys),
      by_key_(most_requests_by_key, most_requests_by_key_a_second),
      by_address_(most_requests_by_address, most_requests_by_address_a_second) {
  std::array<char, 256> machine{};
  gethostname(machine.data(), machine.size() - 1);
  names_ = {"localhost", lower_case(machine.data()), lower_case(machine.data()) + ".local"};
  if (url.empty()) return;
  const std::vector<std::string> parts = split(lower_case(url), '/');
  public_origin_ = parts.at(0) + "//" + parts.at(2);
  names_.push_back(without_port(parts.at(2)));
}

void Router::get(const std::string& path, Who who, Handler handler) {
  routes_.push_back({"GET", split(path, '/'), who, std::move(handler), 0});
}

void Router::post(const std::string& path, Who who, Handler handler, std::size_t most_bytes,
                  Doorman doorman) {
  routes_.push_back(
      {"POST", split(path, '/'), who, std::move(handler), most_bytes, std::move(doorman)});
}

void Router::file(const std::string& path, std::string type, std::string content) {
  const std::string tag = '"' + sha256(content).substr(0, 16) + '"';
  files_[path] = secured(
      {200, std::move(type), std::move(content), {{"ETag", tag}, {"Cache-Control", "no-cache"}}});
}

// Another site can point its own name at this machine, and would then count as this site.
void Router::require_our_name(const Request& head) const {
  const std::string name = without_port(lower_case(head.header("host")));
  if (is_ip_address(name) || std::ranges::count(names_, name) != 0) return;
  throw Denied(Denied::forbidden,
               "this server does not go by that name; its host can give it one with --url");
}

void Router::require_our_page(const Request& head) const {
  const std::string origin = lower_case(head.header("origin"));
  const std::string host = lower_case(head.header("host"));
  const std::string site = head.header("sec-fetch-site");
  const bool is_ours = origin.empty() || origin == public_origin_ || origin == "http://" + host ||
                       origin == "https://" + host;
  if (is_ours && (site.empty() || site == "same-origin" || site == "none")) return;
  throw Denied(Denied::forbidden, "only this server's own pages may ask that");
}

std::string Router::address_of(const Request& head) const {
  const bool is_proxy = !public_origin_.empty() && (head.peer == "127.0.0.1" || head.peer == "::1");
  const std::string chain = head.header("x-forwarded-for");
  const std::string last(trimmed(std::string_view(chain).substr(chain.rfind(',') + 1)));
  return is_proxy && is_ip_address(last) ? last : head.peer;
}

Admission Router::admit(const Request& head) {
  try {
    return admit_or_throw(head);
  } catch (const std::exception& error) {
    return {response_for(error)};
  }
}

Admission Router::admit_or_throw(const Request& head) {
  require_our_name(head);
  const auto file = files_.find(head.path);
  if (file != files_.end() && (head.method == "GET" || head.method == "HEAD")) {
    const bool is_known = head.header("if-none-match").ends_with(file->second.headers.at("ETag"));
    return {is_known ? Response{304, "", "", file->second.headers} : file->second};
  }

  require_our_page(head);
  std::string key = replace_all(head.header("authorization"), "Bearer ", "");
  if (!keys_.is_ours(key)) key.clear();
  const std::string address = address_of(head);
  key.empty() ? by_address_.spend(address) : by_key_.spend(key);
  const bool is_host = keys_.is_hosts(key);

  const std::vector<std::string> path = split(head.path, '/');
  for (const Route& route : routes_) {
    const auto parts = route.method == head.method ? parts_in(path, route.pattern) : std::nullopt;
    if (!parts) continue;
    if (route.who == Who::host && !is_host) {
      throw Denied(Denied::forbidden, "that takes the host's link, which agon serve prints");
    }
    if (route.who == Who::key && key.empty()) {
      throw Denied(Denied::forbidden, "this link is incomplete, or is another server's");
    }
    if (route.doorman) route.doorman(key);
    const auto handle = [=, &route](Request request, std::shared_ptr<Exchange> exchange) {
      Call call(std::move(request.body), std::move(exchange));
      call.parts = *parts;
      call.key = key;
      call.address = address;
      call.is_host = is_host;
      call.attempt([&] { route.handler(call); });
    };
    return {std::nullopt, route.most_bytes, handle};
  }
  throw Denied(Denied::unknown, "there is no such page");
}

}  // namespace agon::serve
