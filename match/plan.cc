#include "match/plan.h"

#include <algorithm>

#include "absl/strings/str_cat.h"

namespace vierer::match {

int Plan::Games() const {
  const int wanted = games.value_or(sprt ? 100'000 : 100);
  return (wanted + Seats() - 1) / Seats() * Seats();
}

TimeControl Plan::ControlOf(int engine) const {
  if (!engines[engine].control.IsEmpty()) return engines[engine].control;
  if (!control.IsEmpty()) return control;
  return {.movetime = Milliseconds(100)};
}

Milliseconds Plan::TimeoutOf(int engine) const {
  return engines[engine].timeout.value_or(timeout);
}

std::string Plan::NameOf(int engine) const {
  const std::string& name = engines[engine].name;
  return std::ranges::count(engines, name, &EngineConfig::name) == 1
             ? name
             : absl::StrCat(name, " ", engine + 1);
}

}  // namespace vierer::match
