#pragma once

#include <agon/error.hpp>

namespace agon::serve {

/// A refusal that is not for bad input. The reasons are numbered as HTTP numbers them.
class Denied : public Refusal {
 public:
  enum Reason { forbidden = 403, unknown = 404, too_late = 409, too_often = 429, busy = 503 };

  Denied(Reason reason, const std::string& message) : Refusal(message), reason(reason) {}

  Reason reason;
};

}  // namespace agon::serve
