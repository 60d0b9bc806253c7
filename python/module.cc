// The module vierer._core.

#include "api/open.h"
#include "python/bindings.h"
#include "python/errors.h"

namespace vierer::python {
namespace {

void RaiseFailure(const std::exception_ptr& exception, void* /*payload*/) {
  try {
    std::rethrow_exception(exception);
  } catch (const Failure& failure) {
    const nb::object error =
        nb::module_::import_("vierer._errors")
            .attr("engine_error")(failure.what(), failure.code);
    PyErr_SetObject(error.type().ptr(), error.ptr());
  }
}

}  // namespace
}  // namespace vierer::python

NB_MODULE(_core, module) {
  namespace python = vierer::python;
  // Objects that a daemon thread still holds at the end are no fault.
  nanobind::set_leak_warnings(false);
  nanobind::register_exception_translator(python::RaiseFailure);
  module.attr("VERSION") = VIERER_VERSION;
  module.def("variants", vierer::api::VariantNames);
  python::BindGame(module);
  python::BindSearches(module);
}
