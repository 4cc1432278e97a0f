#include "apps/serve/site/feeds.hpp"

#include <agon/words.hpp>
#include <algorithm>

namespace agon::serve {
namespace {

// Limit (Server): open tabs of one page with one link; the oldest makes room
constexpr int most_feeds_by_key = 8;
// Limit (Server): live pages open from one address
constexpr int most_feeds_by_address = 3'000;
/// Proxies close what is silent for a minute, and a page starts anew after 25 seconds.
constexpr double most_silence_seconds = 8;

std::string event_of(const Value& state) { return "data: " + state.to_json() + "\n\n"; }

/// A page counts down to deadlines by it.
std::string clock_event() { return concat(":", steady_seconds(), "\n\n"); }

}  // namespace

Feeds::Feeds(Loop& loop) : loop_(loop) {
  loop_.every(2, [this] { keep_alive(); });
}

void Feeds::make_room(const Call& call, std::vector<Feed>& feeds) {
  std::erase_if(feeds, [](const Feed& feed) { return !feed.exchange->is_open(); });
  if (!call.key.empty() && std::ranges::count(feeds, call.key, &Feed::key) >= most_feeds_by_key) {
    std::ranges::find(feeds, call.key, &Feed::key)->exchange->close();
  } else if (!call.is_host && ++count_by_address_[call.address] > most_feeds_by_address) {
    throw Denied(Denied::too_often, "too many pages are open from your address");
  }
}

void Feeds::open(const Call& call, const std::string& topic, std::function<Value()> state) {
  const std::string first = event_of(state());
  std::vector<Feed>& feeds = by_topic_[topic];
  make_room(call, feeds);
  feeds.push_back(
      {call.key, call.address, std::move(state), call.begin_stream(), first, steady_seconds()});
  feeds.back().exchange->push(clock_event() + first);
}

void Feeds::touch(const std::string& topic, double seconds) {
  if (!by_topic_.contains(topic) || !touched_.emplace(topic, seconds).second) return;
  loop_.after(seconds, [this, topic, seconds] {
    touched_.erase({topic, seconds});
    push(topic);
  });
}

bool Feeds::is_watched(const std::string& topic) const {
  const auto found = by_topic_.find(topic);
  return found != by_topic_.end() && std::ranges::any_of(found->second, [](const Feed& feed) {
           return feed.exchange->is_open();
         });
}

void Feeds::push(const std::string& topic) {
  for (Feed& feed : by_topic_[topic]) {
    if (!feed.exchange->is_open()) continue;
    try {
      std::string event = event_of(feed.state());
      if (event == feed.sent) continue;
      feed.sent = std::move(event);
      feed.sent_at = steady_seconds();
      feed.exchange->push(feed.sent);
    } catch (const std::exception&) {
      // The page comes back, and is then told why.
      feed.exchange->close();
    }
  }
}

void Feeds::keep_alive() {
  const double now = steady_seconds();
  count_by_address_.clear();
  for (auto& [topic, feeds] : by_topic_) {
    std::erase_if(feeds, [](const Feed& feed) { return !feed.exchange->is_open(); });
    for (Feed& feed : feeds) {
      ++count_by_address_[feed.address];
      if (now - feed.sent_at < most_silence_seconds || !feed.exchange->has_caught_up()) continue;
      feed.sent_at = now;
      feed.exchange->push(clock_event());
    }
  }
  std::erase_if(by_topic_, [](const auto& topic) { return topic.second.empty(); });
}

}  // namespace agon::serve
