#include "apps/serve/wire/connection.hpp"

#include <agon/words.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/status.hpp>
#include <limits>

#include "apps/serve/wire/loop.hpp"
#include "base/text.hpp"

namespace agon::serve {
namespace {

namespace http = boost::beast::http;
using Fault = boost::system::error_code;

// Limit (Server): bytes in a request's headers
constexpr std::uint32_t most_header_bytes = 16'384;
// Limit (Server): seconds to send a request's headers, to send its body, or to take an answer
constexpr double most_transfer_seconds = 60;
constexpr double no_deadline = std::numeric_limits<double>::infinity();

std::string head_of(const Response& response) {
  std::string head = concat("HTTP/1.1 ", response.status, " ",
                            http::obsolete_reason(http::int_to_status(response.status)), "\r\n");
  if (!response.type.empty()) head += "Content-Type: " + response.type + "\r\n";
  for (const auto& [name, value] : response.headers) {
    head += name + ": " + on_one_line(value) + "\r\n";
  }
  return head;
}

Response too_large(std::size_t most_bytes) {
  const std::string why = concat("that is past the limit of ",
                                 grouped(static_cast<std::int64_t>(most_bytes)), " bytes");
  return {413, "application/json", Value::map({{"error", why}}).to_json()};
}

}  // namespace

Connection::Connection(boost::asio::ip::tcp::socket socket, const Gate& gate)
    : socket_(std::move(socket)), gate_(gate) {
  Fault ignored;
  peer_ = socket_.remote_endpoint(ignored).address().to_string();
  // NOLINTNEXTLINE(bugprone-unused-return-value): it is `ignored`.
  socket_.set_option(boost::asio::ip::tcp::no_delay(true), ignored);
}

void Connection::read_head() {
  deadline_ = steady_seconds() + most_transfer_seconds;
  parser_.emplace();
  parser_->header_limit(most_header_bytes);
  parser_->body_limit(std::numeric_limits<std::uint64_t>::max());
  http::async_read_header(socket_, received_, *parser_,
                          [self = shared_from_this()](Fault fault, std::size_t) {
                            fault ? self->close() : self->admit();
                          });
}

void Connection::admit() {
  const auto& head = parser_->get();
  const std::string_view target = head.target();
  Request request{std::string(head.method_string()),
                  std::string(target.substr(0, target.find('?'))),
                  {},
                  peer_};
  for (const auto& field : head) {
    std::string& value = request.headers[lower_case(field.name_string())];
    value.append(value.empty() ? "" : ", ").append(field.value());
  }
  Admission admission = gate_(request);
  if (admission.answer) return respond(*admission.answer);
  if (parser_->content_length().value_or(0) > admission.most_bytes) {
    return respond(too_large(admission.most_bytes));
  }
  // A chunk's own header has no limit, and no browser sends chunks.
  if (parser_->chunked()) return respond({411, "text/plain", "Send a Content-Length.\n"});
  read_body(std::move(request), std::move(admission));
}

void Connection::read_body(Request request, Admission admission) {
  deadline_ = steady_seconds() + most_transfer_seconds;
  http::async_read(socket_, received_, *parser_,
                   [self = shared_from_this(), request = std::move(request),
                    handle = std::move(admission.handle)](Fault fault, std::size_t) mutable {
                     if (fault) return self->close();
                     self->deadline_ = no_deadline;
                     request.body = std::move(self->parser_->get().body());
                     handle(std::move(request), self);
                   });
}

void Connection::respond(const Response& response) {
  stays_open_ = parser_->is_done() && parser_->keep_alive();
  const bool has_body = parser_->get().method() != http::verb::head;
  write(concat(head_of(response), "Content-Length: ", response.body.size(),
               stays_open_ ? "" : "\r\nConnection: close", "\r\n\r\n") +
        (has_body ? response.body : ""));
}

void Connection::begin_stream(const Response& head) {
  is_stream_ = true;
  write(head_of(head) + "Connection: close\r\n\r\n" + head.body);
  discard_until_closed();
}

void Connection::push(std::string text) {
  if (writing_.empty()) return write(std::move(text));
  next_push_ = std::move(text);
}

void Connection::write(std::string text) {
  deadline_ = steady_seconds() + most_transfer_seconds;
  writing_ = std::move(text);
  boost::asio::async_write(socket_, boost::asio::buffer(writing_),
                           [self = shared_from_this()](Fault fault, std::size_t) {
                             std::string().swap(self->writing_);
                             if (fault) return self->close();
                             if (!self->next_push_.empty()) {
                               self->write(std::exchange(self->next_push_, {}));
                             } else if (self->is_stream_) {
                               self->deadline_ = no_deadline;
                             } else if (self->stays_open_) {
                               self->read_head();
                             } else {
                               // To close on unread bytes would throw our answer away.
                               ::shutdown(self->socket_.native_handle(), SHUT_WR);
                               self->discard_until_closed();
                             }
                           });
}

void Connection::discard_until_closed() {
  received_.clear();
  socket_.async_read_some(received_.prepare(4096),
                          [self = shared_from_this()](Fault fault, std::size_t) {
                            fault ? self->close() : self->discard_until_closed();
                          });
}

void Connection::close() {
  Fault ignored;
  // NOLINTNEXTLINE(bugprone-unused-return-value): it is `ignored`.
  socket_.close(ignored);
}

}  // namespace agon::serve
