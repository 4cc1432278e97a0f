#include <agon/words.hpp>

#include "bridge/bridge.hpp"
#include "bridge/interpreter.hpp"

namespace agon::python {
namespace {

std::string text_of(py::handle object) { return py::str(object); }

Value fraction_value(py::handle number) {
  return Value::fraction(text_of(number), py::float_(py::reinterpret_borrow<py::object>(number)));
}

Value integer_value(const py::int_& number) {
  int overflow = 0;
  const std::int64_t value = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
  return overflow == 0 ? Value(value) : fraction_value(number);
}

Value value_at_depth(py::handle object, int depth) {
  if (constexpr int deepest = 200; depth > deepest) {
    throw Refusal(concat("a value is nested past the limit of ", deepest, " levels"));
  }
  if (object.is_none()) return {};
  if (py::isinstance<py::bool_>(object)) return object.ptr() == Py_True;
  if (py::isinstance<py::str>(object)) return std::string(py::reinterpret_borrow<py::str>(object));
  if (py::isinstance<py::int_>(object)) return integer_value(object.cast<py::int_>());
  if (py::isinstance<py::float_>(object)) return PyFloat_AsDouble(object.ptr());
  if (py::hasattr(object, "tolist")) return value_at_depth(object.attr("tolist")(), depth + 1);
  if (py::hasattr(object, "denominator")) return fraction_value(object);
  if (py::hasattr(object, "__fspath__")) return text_of(object.attr("__fspath__")());
  if (py::hasattr(object, "keys")) {
    Value map = Value::map();
    for (const py::handle key : object.attr("keys")()) {
      map.append(text_of(key), value_at_depth(object[key], depth + 1));
    }
    return map;
  }
  if (!py::hasattr(object, "__len__") || !py::isinstance<py::iterable>(object)) {
    throw Refusal(concat("expected a number, text, list or dict, not ", text_of(py::repr(object))));
  }
  Value list = Value::list();
  for (const py::handle item : object) list.push(value_at_depth(item, depth + 1));
  return list;
}

py::object python_text(const std::string& text) {
  PyObject* const made = PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace");
  if (made == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(made);
}

}  // namespace

Value to_value(py::handle object) { return value_at_depth(object, 0); }

py::object to_python(const Value& value) {
  switch (value.kind()) {
    case Value::Kind::null: return py::none();
    case Value::Kind::boolean: return py::bool_(value.as_bool());
    case Value::Kind::integer: return py::int_(value.as_integer());
    case Value::Kind::real: return py::float_(value.as_double());
    case Value::Kind::text: return python_text(value.as_text());
    case Value::Kind::fraction:
      return py::module_::import("fractions").attr("Fraction")(value.to_string());
    case Value::Kind::list: {
      py::list list;
      for (const Value& item : value.items()) list.append(to_python(item));
      return list;
    }
    case Value::Kind::map: break;
  }
  py::dict map;
  for (std::size_t i = 0; i < value.size(); ++i) {
    map[python_text(value.keys()[i])] = to_python(value.at(i));
  }
  return map;
}

}  // namespace agon::python
