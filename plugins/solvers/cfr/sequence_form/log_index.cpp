#include "log_index.hpp"

#include <algorithm>
#include <cstring>

namespace agon::solvers::cfr {

LogIndex::LogIndex() {
  const Link root;
  links_.make_room(1);
  links_.insert(&root);
}

LogIndex::Node LogIndex::extend(Node node, Log events) {
  static_assert(std::has_unique_object_representations_v<Link>);
  // Under another secret of its opponent, a seat mostly meets the same logs in the same order.
  // So the log is likely to be the next that was made, which is far quicker to check than to find.
  const std::size_t last_guess =
      std::min<std::size_t>(last_used_ + events.size(), links_.size() - 1);
  for (std::uint32_t guess = last_used_ + 1; guess <= last_guess; ++guess) {
    if (!leads_to(node, events, guess)) continue;
    last_used_ = guess;
    return guess;
  }
  links_.make_room(events.size());
  for (const Event& event : events) {
    const Link link{node, event};
    node = links_.insert(&link);
  }
  last_used_ = node;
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

std::uint32_t LogIndex::find_set(Log log) const {
  std::uint32_t entry = 0;
  for (const Event& event : log) {
    const Link link{entry, event};
    entry = links_.find(&link);
    if (entry == none) return none;
  }
  return links_.note(entry);
}

LogIndex::Link LogIndex::link_of(Node node) const {
  Link link;
  std::memcpy(static_cast<void*>(&link), links_.key(node), sizeof(link));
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
