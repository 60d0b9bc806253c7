// Writes a file so that no crash, kill or full disk can leave half of it.
// base/files.h describes these.

#pragma once

#include "base/files.h"

namespace vierer::api {

using base::RemoveStaleTemporaryFiles;
using base::SaveAtomically;
using base::SaveOptions;

}  // namespace vierer::api
