// Reads the position that an entry's turns start from.

#ifndef VIERER_FORMATS_GIPF_START_READER_H_
#define VIERER_FORMATS_GIPF_START_READER_H_

#include "absl/status/statusor.h"
#include "engine/gipf/position.h"
#include "formats/text/entry.h"

namespace vierer::gipf {

// From a position string or from piece lists. With neither, it is the usual
// start.
absl::StatusOr<Position> ReadStart(const text::Entry& entry);

}  // namespace vierer::gipf

#endif  // VIERER_FORMATS_GIPF_START_READER_H_
