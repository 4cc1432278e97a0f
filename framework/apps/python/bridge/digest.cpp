#include "bridge/digest.hpp"

#include <agon/random.hpp>
#include <bit>
#include <cstring>

namespace agon::python {
namespace {

class Digester {
 public:
  Digester() = default;
  explicit Digester(const Digest& start) : low_(Digest::Hash()(start)), high_(start.words[2]) {}

  void add_word(std::uint64_t word) {
    low_ = mix(low_ + word + 0x9e3779b97f4a7c15);
    high_ = mix(high_ ^ low_) + word;
    low_ ^= high_;
  }

  void add(py::handle object) {
    PyObject* const raw = object.ptr();
    int overflow = 0;
    if (PyLong_CheckExact(raw)) {
      const std::int64_t number = PyLong_AsLongLongAndOverflow(raw, &overflow);
      if (overflow == 0) return add_tagged('i', static_cast<std::uint64_t>(number));
    }
    if (raw == Py_None || PyBool_Check(raw))
      return add_tagged('c', raw == Py_None ? 2 : raw == Py_True);
    if (PyFloat_CheckExact(raw)) {
      return add_tagged('f', std::bit_cast<std::uint64_t>(PyFloat_AS_DOUBLE(raw) + 0.0));
    }
    if (PyUnicode_CheckExact(raw)) {
      const auto size = static_cast<std::size_t>(PyUnicode_GetLength(raw)) * PyUnicode_KIND(raw);
      return add_bytes(PyUnicode_KIND(raw), PyUnicode_DATA(raw), size);
    }
    if (PyBytes_CheckExact(raw)) {
      return add_bytes('b', PyBytes_AS_STRING(raw), static_cast<std::size_t>(PyBytes_Size(raw)));
    }
    if (Py_EnterRecursiveCall(" in a state") != 0) throw py::error_already_set();
    const std::unique_ptr<Digester, void (*)(Digester*)> leave(
        this, [](Digester*) { Py_LeaveRecursiveCall(); });
    add_members(object);
  }

  Digest result() const {
    return {{static_cast<std::uint32_t>(low_ >> 32), static_cast<std::uint32_t>(low_),
             static_cast<std::uint32_t>(high_)}};
  }

 private:
  void add_tagged(std::uint64_t tag, std::uint64_t word) {
    add_word(tag);
    add_word(word);
  }

  void add_bytes(std::uint64_t tag, const void* bytes, std::size_t size) {
    add_tagged(tag, size);
    for (std::size_t at = 0; at < size; at += sizeof(std::uint64_t)) {
      std::uint64_t word = 0;
      std::memcpy(&word, static_cast<const char*>(bytes) + at, std::min(sizeof word, size - at));
      add_word(word);
    }
  }

  void add_members(py::handle object) {
    PyObject* const raw = object.ptr();
    if (PyTuple_CheckExact(raw) || PyList_CheckExact(raw)) {
      add_tagged('t', static_cast<std::uint64_t>(PySequence_Fast_GET_SIZE(raw)));
      for (Py_ssize_t i = 0; i < PySequence_Fast_GET_SIZE(raw); ++i) {
        add(PySequence_Fast_GET_ITEM(raw, i));
      }
    } else if (PyDict_CheckExact(raw)) {
      add_tagged('d', py::len(object));
      for (const auto& [key, value] : py::reinterpret_borrow<py::dict>(object)) {
        add(key);
        add(value);
      }
    } else if (PyAnySet_Check(raw)) {
      // A sum, since equal sets may be gone through in any order.
      std::array<std::uint64_t, 2> sum{};
      for (const py::handle item : object) {
        Digester one;
        one.add(item);
        sum = {sum[0] + one.low_, sum[1] + one.high_};
      }
      add_tagged('s', sum[0]);
      add_word(sum[1]);
    } else {
      static const py::handle parts = py::object(script("agon_values").attr("parts")).release();
      add_word('o');
      add(parts(object));
    }
  }

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

PyObject* digest_of(PyObject*, PyObject* object) {
  try {
    Digester digester;
    digester.add(object);
    return digester.result().to_bytes().release().ptr();
  } catch (py::error_already_set& error) {
    error.restore();
    return nullptr;
  }
}

}  // namespace

Digest Digest::with(std::uint64_t word) const {
  Digester digester(*this);
  digester.add_word(word);
  return digester.result();
}

Digest Digest::from_bytes(py::handle bytes) {
  Digest digest;
  std::memcpy(digest.words.data(), PyBytes_AS_STRING(bytes.ptr()), sizeof digest.words);
  return digest;
}

py::bytes Digest::to_bytes() const {
  return {reinterpret_cast<const char*>(words.data()), sizeof words};
}

py::object digest_function() {
  static PyMethodDef definition{"digest", digest_of, METH_O, nullptr};
  return py::reinterpret_steal<py::object>(PyCFunction_New(&definition, nullptr));
}

}  // namespace agon::python
