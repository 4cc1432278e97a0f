// One browser's connection. Only this folder includes it.
#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include "apps/serve/wire/http.hpp"

namespace agon::serve {

class Connection final : public Exchange, public std::enable_shared_from_this<Connection> {
 public:
  Connection(boost::asio::ip::tcp::socket socket, const Gate& gate);

  void read_head();
  /// When the other side has taken too long. Infinite while it is we who have yet to speak.
  double deadline() const { return deadline_; }

  void respond(const Response& response) override;
  void begin_stream(const Response& head) override;
  void push(std::string text) override;
  bool has_caught_up() const override { return writing_.empty(); }
  bool is_open() const override { return socket_.is_open(); }
  void close() override;

 private:
  using Parser = boost::beast::http::request_parser<boost::beast::http::string_body>;

  void admit();
  void read_body(Request request, Admission admission);
  void write(std::string text);
  void discard_until_closed();

  boost::asio::ip::tcp::socket socket_;
  const Gate& gate_;
  std::string peer_;
  boost::beast::flat_buffer received_;
  std::optional<Parser> parser_;
  std::string writing_;
  std::string next_push_;
  double deadline_ = 0;
  bool is_stream_ = false;
  bool stays_open_ = false;
};

}  // namespace agon::serve
