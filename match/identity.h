// What distinguishes one match from another, so that their games are never
// mixed.

#ifndef VIERER_MATCH_IDENTITY_H_
#define VIERER_MATCH_IDENTITY_H_

#include <string>

#include "match/openings.h"
#include "match/plan.h"

namespace vierer::match {

// One line for each setting that affects the games. That includes a checksum of
// each engine's program, so a rebuilt engine counts as a different one.
std::string SettingsOf(const Plan& plan, const Starts& starts);

// "matches/new-old-5f3a09c1", the same for the same settings.
std::string DefaultFolder(const Plan& plan, const std::string& settings);

}  // namespace vierer::match

#endif  // VIERER_MATCH_IDENTITY_H_
