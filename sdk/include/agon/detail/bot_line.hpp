// Between agon/bot.hpp in a C++ entry's library, and the runner that loads it.
#pragma once

#include <agon/boundary/strategy.hpp>
#include <agon/value.hpp>

namespace agon::detail {

class BotLine {
 public:
  virtual std::int64_t turn_id() const noexcept = 0;
  virtual bool is_deciding(const Situation& situation) const noexcept = 0;
  /// From 1 at each turn.
  virtual std::int64_t fresh_number() noexcept = 0;
  /// As in docs/protocol.md, but with moves as numbers, and the view as its bytes.
  virtual Status imagine(std::int64_t turn_id, const Document& request, Writer& out) noexcept = 0;
  virtual double seconds_left() noexcept = 0;

 protected:
  ~BotLine() = default;
};

using BotFinish = Status(const Situation& end, Span<const Ratio> payoffs) noexcept;

inline std::vector<Ratio> ratios_in(const Value& list) {
  std::vector<Ratio> ratios;
  for (const Value& item : list.items()) ratios.push_back(item.as_ratio());
  return ratios;
}

}  // namespace agon::detail
