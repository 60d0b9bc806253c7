// What tells one match from another, so that their games are never mixed.

#ifndef VIERER_MATCH_IDENTITY_H_
#define VIERER_MATCH_IDENTITY_H_

#include <string>

#include "match/openings.h"
#include "match/plan.h"

namespace vierer::match {

// A line for each thing that shapes the games. The engines' programs are among
// them, by a checksum: one that was rebuilt is another engine.
std::string SettingsOf(const Plan& plan, const Starts& starts);

// "matches/new-old-5f3a09c1", the same for the same settings.
std::string DefaultFolder(const Plan& plan, const std::string& settings);

}  // namespace vierer::match

#endif  // VIERER_MATCH_IDENTITY_H_
