// vierer scan

#include "api/scan.h"

#include <iostream>
#include <memory>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/errors.h"
#include "cli/commands/batch.h"
#include "cli/commands/commands.h"
#include "cli/options.h"
#include "cli/output/json.h"
#include "protocol/json.h"

namespace vierer::cli {
namespace {

int Scan(const CommonOptions& options) {
  bool any_bad = false;
  int count = 0;
  const auto refuse = [&](absl::string_view name, const absl::Status& error) {
    any_bad = true;
    Report(options, base::At(name, error));
  };
  const auto read = [&](absl::string_view name, std::istream& bytes) {
    const absl::StatusOr<std::vector<api::Scan>> scans = api::ScanFile(bytes);
    if (!scans.ok()) return refuse(name, scans.status());
    for (const api::Scan& scan : *scans) {
      ++count;
      if (options.json) {
        PrintLine(protocol::ScanJson(scan));
        continue;
      }
      // A title separates two problems when the output is read back.
      if (options.input.files.size() > 1 || scans->size() > 1) {
        std::cout << (count > 1 ? "\n" : "") << "Title: Problem " << count
                  << '\n';
      }
      std::cout << api::ProblemFile(scan);
    }
  };
  for (const std::string& path : options.input.files) {
    const absl::Status opened = WithInputFile(path, read);
    if (!opened.ok()) refuse(path, opened);
    if (!std::cout.flush()) break;
  }
  return ExitStatus(any_bad);
}

}  // namespace

Command ScanCommand() {
  const auto options = std::make_shared<CommonOptions>();
  return {.name = "scan",
          .help = "Write a picture of a GIPF diagram as a problem file",
          .flags = {{"files",
                     "PICTURE",
                     "PNG, JPEG, GIF or WebP; - for stdin",
                     &options->input.files,
                     {.required = true}},
                    {"--json", "", "One JSON object for each board",
                     &options->json}},
          .options = options,
          .run = [options] { return Scan(*options); },
          .footer = "Example:\n  vierer scan puzzle.gif > puzzle.txt"};
}

}  // namespace vierer::cli
