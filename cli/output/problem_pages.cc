#include "cli/output/problem_pages.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <system_error>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "base/environment.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/message.h"
#include "base/words.h"
#include "cli/errors.h"
#include "formats/svg_pages.h"

namespace vierer::cli {
namespace {

namespace fs = std::filesystem;

constexpr absl::string_view kExtension = ".svg";
constexpr absl::string_view kSolutions = "-solutions";

// A file that a run with this stem may write, however many pages it has.
std::optional<fs::path> ExistingPage(const fs::path& stem) {
  std::optional<fs::path> found;
  std::error_code error;
  for (fs::directory_iterator entry(stem.parent_path() / ".", error);
       !error && entry != fs::directory_iterator(); entry.increment(error)) {
    const std::string name = entry->path().filename().string();
    absl::string_view rest = name;
    if (!absl::ConsumePrefix(&rest, stem.filename().string()) ||
        !absl::ConsumeSuffix(&rest, kExtension)) {
      continue;
    }
    absl::ConsumePrefix(&rest, kSolutions);
    const bool is_page = rest.empty() || (absl::ConsumePrefix(&rest, "-") &&
                                          base::ParseCount(rest));
    if (is_page)
      found = std::max(found.value_or(""),
                       stem.parent_path() / entry->path().filename());
  }
  return found;
}

absl::Status WritePages(const std::string& stem,
                        const std::vector<std::string>& pages) {
  for (size_t i = 0; i < pages.size(); ++i) {
    VIERER_TRY(base::SaveAtomically(
        base::PathOf(absl::StrCat(stem, i > 0 ? absl::StrCat("-", i + 1) : "",
                                  kExtension)),
        pages[i], {.replace = false, .remove_stale_files = i == 0}));
  }
  return absl::OkStatus();
}

absl::Status WriteAllPages(const std::string& stem,
                           const std::vector<PrintedProblem>& problems) {
  std::vector<api::Diagram> diagrams;
  std::vector<svg::Section> solutions;
  for (const PrintedProblem& problem : problems) {
    diagrams.push_back(problem.diagram);
    solutions.push_back(problem.solution);
  }
  VIERER_TRY(WritePages(stem, svg::Pages(diagrams)));
  return WritePages(absl::StrCat(stem, kSolutions), svg::Pages(solutions));
}

std::string StemOf(absl::string_view first) {
  return std::string(absl::StripSuffix(first, kExtension));
}

}  // namespace

bool NamesPages(const std::string& argument) {
  return base::IsOneOf(base::Fold(argument.substr(argument.rfind('.') + 1)),
                       "svg pdf png");
}

absl::Status CheckPagesName(const std::string& first) {
  return absl::EndsWith(first, kExtension) ? absl::OkStatus()
                                           : base::Error("needs-svg-name");
}

absl::Status CheckProblemPagesPath(const std::optional<std::string>& first) {
  if (!first) return absl::OkStatus();
  const fs::path folder = base::PathOf(*first).parent_path() / ".";
  if (const std::error_code error = base::CheckWritable(folder)) {
    return base::Error("cannot-write", *first, error.message());
  }
  if (const std::optional<fs::path> page =
          ExistingPage(base::PathOf(StemOf(*first)))) {
    return base::Error(base::Message("pages-exist", page->string()),
                       absl::StatusCode::kAlreadyExists);
  }
  return absl::OkStatus();
}

absl::Status WriteProblemPages(const std::string& first,
                               const std::vector<PrintedProblem>& problems) {
  if (problems.empty()) return absl::OkStatus();
  for (int attempt = 1;; ++attempt) {
    const std::string stem = absl::StrCat(
        StemOf(first), attempt > 1 ? absl::StrCat("_", attempt) : "");
    if (ExistingPage(base::PathOf(stem))) continue;
    const absl::Status written = WriteAllPages(stem, problems);
    if (absl::IsAlreadyExists(written)) continue;
    if (written.ok() && attempt > 1) {
      PrintError(base::Message("pages-renamed", first, stem, kExtension));
    }
    return written;
  }
}

}  // namespace vierer::cli
