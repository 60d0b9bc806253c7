// Tells text that is meant for this game, be it wrong, from another game's.

#ifndef VIERER_ENGINE_NG_RECOGNITION_H_
#define VIERER_ENGINE_NG_RECOGNITION_H_

#include "absl/strings/string_view.h"
#include "engine/text/sheets.h"

namespace vierer::ng {

text::Look LookOf(absl::string_view line);

bool LooksLikeBoardFile(const text::Sheet& sheet);

}  // namespace vierer::ng

#endif  // VIERER_ENGINE_NG_RECOGNITION_H_
