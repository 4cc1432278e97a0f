#include "apps/serve/site/call.hpp"

#include <agon/words.hpp>

#include "apps/serve/wire/json.hpp"

namespace agon::serve {
namespace {

Response json_response(int status, const Value& json) {
  return {status, "application/json", json.to_json()};
}

}  // namespace

Response secured(Response response) {
  response.headers.insert(
      {{"Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; "
        "img-src 'self' data:; connect-src 'self'; frame-src 'self'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"},
       {"Cross-Origin-Opener-Policy", "same-origin"},
       {"Cross-Origin-Resource-Policy", "same-origin"},
       {"Referrer-Policy", "same-origin"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
  return response;
}

Response response_for(const std::exception& error) {
  int status = dynamic_cast<const Refusal*>(&error) != nullptr ? 400 : 500;
  if (const auto* denied = dynamic_cast<const Denied*>(&error)) status = denied->reason;
  return secured(json_response(status, Value::map({{"error", error.what()}})));
}

struct Call::Shared {
  std::string body;
  std::shared_ptr<Exchange> exchange;  ///< Null once it is answered.
  std::optional<Value> json{};
};

Call::Call(std::string body, std::shared_ptr<Exchange> exchange)
    : shared_(new Shared{std::move(body), std::move(exchange)}) {}

const std::string& Call::body() const { return shared_->body; }

const Value& Call::json() const {
  if (!shared_->json) shared_->json = parse_json(body());
  if (!shared_->json->is_map()) throw Refusal("expected a JSON object");
  return *shared_->json;
}

std::string Call::text(std::string_view name, std::size_t most_bytes) const {
  const Value& given = json()[name];
  if (!given.is_text()) throw Refusal(concat(name, ": expected text"));
  if (given.as_text().size() > most_bytes) {
    throw Refusal(concat(name, " is past the limit of ", most_bytes, " bytes"));
  }
  return given.as_text();
}

std::int64_t Call::integer(std::string_view name, Range<std::int64_t> range) const {
  const Value& given = json()[name];
  if (given.kind() != Value::Kind::integer || given.as_integer() < range.lowest ||
      given.as_integer() > range.highest) {
    throw Refusal(
        concat(name, ": expected a whole number from ", range.lowest, " to ", range.highest));
  }
  return given.as_integer();
}

std::string Call::device() const {
  std::string secret = text("device", 100);
  if (secret.size() < 16) throw Refusal("device: expected a secret of 16 characters or more");
  return secret;
}

void Call::reply(const Value& json) const { reply_with(json_response(200, json)); }

void Call::reply_with(Response response) const {
  if (const auto exchange = std::exchange(shared_->exchange, nullptr)) {
    exchange->respond(secured(std::move(response)));
  }
}

void Call::refuse(const std::exception& error) const { reply_with(response_for(error)); }

void Call::attempt(const std::function<void()>& work) const {
  try {
    work();
  } catch (const std::exception& error) {
    refuse(error);
  }
}

std::shared_ptr<Exchange> Call::begin_stream() const {
  shared_->exchange->begin_stream(
      secured({200, "text/event-stream", "", {{"X-Accel-Buffering", "no"}}}));
  return std::exchange(shared_->exchange, nullptr);
}

}  // namespace agon::serve
