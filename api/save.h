// Writes a file so that no crash, kill or full disk can leave half of it.
// base/files.h describes these.

#ifndef VIERER_API_SAVE_H_
#define VIERER_API_SAVE_H_

#include "base/files.h"

namespace vierer::api {

using base::RemoveStaleTemporaryFiles;
using base::SaveAtomically;
using base::SaveOptions;

}  // namespace vierer::api

#endif  // VIERER_API_SAVE_H_
