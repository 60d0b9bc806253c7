// Writes a file so that no crash, kill or full disk can leave half of it.

#ifndef VIERER_API_SAVE_H_
#define VIERER_API_SAVE_H_

#include <filesystem>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"

namespace vierer::api {

struct SaveOptions {
  // If false, a file of that name stays, and the error is kAlreadyExists.
  bool replace = true;
  // This lists the folder. To save very many files in one folder, turn it off
  // and call RemoveStaleTemporaryFiles() once.
  bool remove_stale_files = true;
};

// Afterwards the file holds `text`, or after an error what it held before. A
// symbolic link is followed, and the file's permissions stay.
absl::Status SaveAtomically(const std::filesystem::path& path,
                            absl::string_view text,
                            const SaveOptions& options = {});

// A save writes a temporary file first, which a kill leaves behind. This
// removes those in `folder`, but none of a save that is still running.
void RemoveStaleTemporaryFiles(const std::filesystem::path& folder);

}  // namespace vierer::api

#endif  // VIERER_API_SAVE_H_
