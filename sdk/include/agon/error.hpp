// Exceptions on either side of the boundary, and their passage across it as a Status.
#pragma once

#include <agon/boundary/data.hpp>
#include <stdexcept>
#include <string>

namespace agon {

/// Something went wrong in a plugin or the machine. Any other exception counts as one too.
class Error : public std::runtime_error {
 public:
  /// `origin` is an address inside the library at fault; by default, the one that throws.
  explicit Error(const std::string& message, const void* origin = nullptr)
      : std::runtime_error(message), origin_(origin) {}
  const void* origin() const { return origin_; }

 private:
  const void* origin_;
};

/// The user asked for something that cannot be done. Say why, and what would work.
class Refusal : public Error {
 public:
  using Error::Error;
};

/// The user has stopped the run. Let it pass.
class Interrupted : public Error {
 public:
  Interrupted() : Error("interrupted") {}
};

namespace detail {
Status failure_from_current_exception() noexcept;
[[noreturn]] void throw_failure(const Failure& failure);
}  // namespace detail

/// Runs `work` on the answering side of the boundary.
template <class Work>
Status guard(Work&& work) noexcept {
  try {
    work();
    return nullptr;
  } catch (...) {
    return detail::failure_from_current_exception();
  }
}

/// Turns a failure back into its exception on the calling side.
inline void check(Status status) {
  if (status != nullptr) [[unlikely]] {
    detail::throw_failure(*status);
  }
}

}  // namespace agon
