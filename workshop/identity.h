// What tells one match from another, so that their games are never mixed.

#ifndef VIERER_WORKSHOP_IDENTITY_H_
#define VIERER_WORKSHOP_IDENTITY_H_

#include <string>

#include "workshop/openings.h"
#include "workshop/plan.h"

namespace vierer::workshop {

// A line for each thing that shapes the games. The engines' programs are among
// them, by a checksum: one that was rebuilt is another engine.
std::string SettingsOf(const Plan& plan, const Starts& starts);

// "matches/new-old-5f3a09c1", the same for the same settings.
std::string DefaultFolder(const Plan& plan, const std::string& settings);

}  // namespace vierer::workshop

#endif  // VIERER_WORKSHOP_IDENTITY_H_
