#include "log_index.hpp"

#include <algorithm>
#include <cstring>

namespace agon::solvers::cfr {

LogIndex::LogIndex() {
  const Link root;
  for (Trie& trie : tries_) {
    trie.links.make_room(1);
    trie.links.insert(&root);
  }
}

LogIndex::Node LogIndex::extend(Node node, Log events) {
  static_assert(std::has_unique_object_representations_v<Link>);
  const Node seat = node % 2;
  Trie& trie = tries_[seat];
  // Under another secret of its opponent, a seat mostly meets the same logs in the same order.
  // So the log is likely to be the next that was made, which is far quicker to check than to find.
  const std::size_t last_guess =
      std::min<std::size_t>(trie.last_used + events.size(), trie.links.size() - 1);
  for (std::uint32_t guess = trie.last_used + 1; guess <= last_guess; ++guess) {
    if (!leads_to(node, events, 2 * guess + seat)) continue;
    trie.last_used = guess;
    return 2 * guess + seat;
  }
  trie.links.make_room(events.size());
  for (const Event& event : events) {
    const Link link{node, event};
    node = 2 * trie.links.insert(&link) + seat;
  }
  trie.last_used = node / 2;
  return node;
}

bool LogIndex::leads_to(Node from, Log events, Node to) const {
  for (auto event = events.rbegin(); event != events.rend(); ++event) {
    const Link link = link_of(to);
    if (link.parent == none || std::memcmp(&link.event, &*event, sizeof(Event)) != 0) return false;
    to = link.parent;
  }
  return to == from;
}

std::uint32_t LogIndex::find_set(Seat seat, Log log) const {
  const KeyTable& links = tries_[seat].links;
  std::uint32_t entry = 0;
  for (const Event& event : log) {
    const Link link{2 * entry + seat, event};
    entry = links.find(&link);
    if (entry == none) return none;
  }
  return links.note(entry);
}

std::size_t LogIndex::bytes() const {
  std::size_t total = 0;
  for (const Trie& trie : tries_) total += trie.links.bytes_for(trie.links.size());
  return total;
}

LogIndex::Link LogIndex::link_of(Node node) const {
  Link link;
  std::memcpy(static_cast<void*>(&link), tries_[node % 2].links.key(node / 2), sizeof(link));
  return link;
}

std::vector<Event> LogIndex::log_of(Node node) const {
  std::vector<Event> log;
  for (Link link = link_of(node); link.parent != none; link = link_of(link.parent)) {
    log.push_back(link.event);
  }
  std::reverse(log.begin(), log.end());
  return log;
}

LogIndex::Since LogIndex::since_last_decision(Node node) const {
  Since since;
  for (Link link = link_of(node); link.parent != none && since.set == none;
       link = link_of(link.parent)) {
    since.events.push_back(link.event);
    since.set = set_at(link.parent);
  }
  std::reverse(since.events.begin(), since.events.end());
  return since;
}

}  // namespace agon::solvers::cfr
