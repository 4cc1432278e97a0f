// A request that has passed the guards.
#pragma once

#include <agon/params.hpp>
#include <agon/value.hpp>

#include "apps/serve/site/denied.hpp"
#include "apps/serve/wire/http.hpp"

namespace agon::serve {

/// A copy may answer later. Only the first answer counts.
class Call {
 public:
  Call(std::string body, std::shared_ptr<Exchange> exchange);

  std::vector<std::string> parts;  ///< What stood at each `*` of the route's path.
  std::string key;                 ///< Empty unless this server made it.
  std::string address;             ///< A whole hall may share one.
  bool is_host = false;

  const std::string& body() const;
  /// The body, and members of it. Each throws Refusal if the browser sent something else.
  const Value& json() const;
  std::string text(std::string_view name, std::size_t most_bytes) const;
  std::int64_t integer(std::string_view name, Range<std::int64_t> range) const;
  /// A secret that a browser has made up, by which a request that is sent twice is known.
  std::string device() const;
  bool flag(std::string_view name) const { return json()[name] == Value(true); }

  void reply(const Value& json = Value::map()) const;
  /// It gets those of the usual headers that it lacks.
  void reply_with(Response response) const;
  void refuse(const std::exception& error) const;
  /// Runs `work`, and refuses with what that throws.
  void attempt(const std::function<void()>& work) const;
  /// In place of an answer.
  std::shared_ptr<Exchange> begin_stream() const;

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

/// With the headers that keep other sites and foreign scripts away.
Response secured(Response response);
Response response_for(const std::exception& error);

}  // namespace agon::serve
