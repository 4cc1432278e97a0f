// Entering Python from any thread, and leaving it with C++'s exceptions.
#pragma once

#include <pybind11/pybind11.h>

#include <agon/error.hpp>
#include <memory>

namespace agon::python {

namespace py = pybind11;

/// Holds the GIL, and keeps the host's other threads out even while Python lends it out. So one
/// call ends before the next begins, and `random` can be seeded for it.
class Inside {
 public:
  Inside();
  Inside(const Inside&) = delete;
  Inside& operator=(const Inside&) = delete;
  ~Inside();

 private:
  PyGILState_STATE gil_;
};

/// One of scripts/, by its name. Only inside.
py::object script(const char* name);
/// Lets `import agon` work where the package itself is not in use. Only inside.
void stand_in_for_package();

[[noreturn]] void throw_as_own(const py::error_already_set& error, const void* origin);

/// `origin` tells the host which plugin to name if Python raises an exception. It is never inlined,
/// or the SDK's flattened match loops would each swallow all of pybind11.
template <class Work>
[[gnu::noinline]] auto in_python(const void* origin, Work work) {
  const Inside inside;
  try {
    return work();
  } catch (const py::error_already_set& error) {
    throw_as_own(error, origin);
  }
}

struct DeleteInside {
  template <class Type>
  void operator()(Type* owner) const {
    if (Py_IsInitialized() == 0) return;
    const Inside inside;
    delete owner;
  }
};

/// For what owns Python objects. It may be destroyed on any thread, or after the interpreter.
template <class Type>
using Held = std::unique_ptr<Type, DeleteInside>;

}  // namespace agon::python
