// The parts of the module vierer._core. vierer/_core.pyi has their types, and
// the Python files beside it have the documentation.

#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include "api/open.h"

namespace vierer::python {

namespace nb = nanobind;

void BindGame(nb::module_& module);
void BindSearches(nb::module_& module);

// A variant's name, a size such as "8x7", or anything that --position takes.
api::Opened OpenAnything(const std::string& text,
                         const api::ReadOptions& options);

// A NumPy array that takes over the values.
template <typename Value>
nb::object ArrayOf(std::vector<Value> values,
                   std::initializer_list<size_t> shape) {
  using Values = std::vector<Value>;
  auto* const owned = new Values(std::move(values));
  const nb::capsule owner(
      owned, [](void* all) noexcept { delete static_cast<Values*>(all); });
  return nb::ndarray<nb::numpy, Value>(owned->data(), shape, owner).cast();
}

}  // namespace vierer::python
