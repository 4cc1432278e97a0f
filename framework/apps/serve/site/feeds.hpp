// Pushes to browsers. Each push is a page's whole state, so one that is missed is not missed.
#pragma once

#include <set>

#include "apps/serve/site/call.hpp"
#include "apps/serve/wire/loop.hpp"

namespace agon::serve {

class Feeds {
 public:
  explicit Feeds(Loop& loop);

  /// Answers the call with `state()`, and again after each `touch` of the topic that changes it.
  /// When `state` throws, the feed ends.
  void open(const Call& call, const std::string& topic, std::function<Value()> state);
  /// All touches within `seconds` make one push.
  void touch(const std::string& topic, double seconds = 0);
  bool is_watched(const std::string& topic) const;

 private:
  struct Feed {
    std::string key;
    std::string address;
    std::function<Value()> state;
    std::shared_ptr<Exchange> exchange;
    std::string sent;
    double sent_at = 0;
  };

  void make_room(const Call& call, std::vector<Feed>& feeds);
  void push(const std::string& topic);
  void keep_alive();

  Loop& loop_;
  std::map<std::string, std::vector<Feed>> by_topic_;
  std::map<std::string, int> count_by_address_;  ///< Too high until the next `keep_alive`.
  std::set<std::pair<std::string, double>> touched_;
};

}  // namespace agon::serve
