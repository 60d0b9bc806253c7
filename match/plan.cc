#include "match/plan.h"

#include <algorithm>
#include <string>

#include "absl/strings/str_cat.h"
#include "match/engine_config.h"
#include "match/time_control.h"

namespace vierer::match {

int Plan::Games() const {
  const int wanted = games.value_or(sprt ? 100'000 : 100);
  return (wanted + Seats() - 1) / Seats() * Seats();
}

TimeControl Plan::ControlOf(int entrant) const {
  if (!entrants[entrant].control.IsEmpty()) return entrants[entrant].control;
  if (!control.IsEmpty()) return control;
  return {.movetime = Milliseconds(100)};
}

Milliseconds Plan::TimeoutOf(int entrant) const {
  return entrants[entrant].timeout.value_or(timeout);
}

std::string Plan::NameOf(int entrant) const {
  const std::string& name = entrants[entrant].name;
  return std::ranges::count(entrants, name, &EngineConfig::name) == 1
             ? name
             : absl::StrCat(name, " ", entrant + 1);
}

}  // namespace vierer::match
