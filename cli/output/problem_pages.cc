#include "cli/output/problem_pages.h"

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <span>
#include <system_error>

#include "absl/functional/function_ref.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/string_view.h"
#include "absl/strings/strip.h"
#include "api/views.h"
#include "base/errors.h"
#include "base/files.h"
#include "base/message.h"
#include "base/words.h"
#include "cli/errors.h"
#include "cli/output/phrases.h"
#include "formats/svg.h"

namespace vierer::cli {
namespace {

namespace fs = std::filesystem;

using Page = std::span<const analysis::Problem>;

constexpr absl::string_view kExtension = ".svg";
constexpr absl::string_view kSolutions = "-solutions";

std::string DrawProblems(Page page) {
  std::vector<api::Diagram> diagrams;
  for (const auto& problem : page)
    diagrams.push_back(api::DiagramOf(*problem.game));
  return svg::Document(diagrams);
}

std::string DrawSolutions(Page page) {
  constexpr double kRow = 40;
  api::Diagram list = {.width = 1000,
                       .height = kRow * page.size(),
                       .body = "",
                       .title = "Solutions",
                       .caption = ""};
  double y = kRow / 2;
  for (const analysis::Problem& problem : page) {
    list.body += svg::Text(list.width / 2, y, 32,
                           absl::StrCat(problem.game->record().title, ": ",
                                        AllNames(problem.key)));
    y += kRow;
  }
  return svg::Document({list});
}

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
      found = std::max(found.value_or(""), stem.parent_path() / name);
  }
  return found;
}

absl::Status WritePages(const std::string& stem, Page problems, size_t per_page,
                        absl::FunctionRef<std::string(Page)> draw) {
  for (int number = 1; !problems.empty(); ++number) {
    const Page page = problems.first(std::min(per_page, problems.size()));
    problems = problems.subspan(page.size());
    VIERER_TRY(base::SaveAtomically(
        absl::StrCat(stem, number > 1 ? absl::StrCat("-", number) : "",
                     kExtension),
        draw(page), {.replace = false, .remove_stale_files = number == 1}));
  }
  return absl::OkStatus();
}

absl::Status WriteAllPages(const std::string& stem, Page problems) {
  VIERER_TRY(WritePages(stem, problems, 4, DrawProblems));
  return WritePages(absl::StrCat(stem, kSolutions), problems, 25,
                    DrawSolutions);
}

std::string StemOf(absl::string_view first) {
  return std::string(absl::StripSuffix(first, kExtension));
}

}  // namespace

absl::Status CheckProblemPagesPath(const std::optional<std::string>& first) {
  if (!first) return absl::OkStatus();
  const fs::path folder = fs::path(*first).parent_path() / ".";
  if (const std::error_code error = base::CheckWritable(folder)) {
    return base::Error("cannot-write", *first, error.message());
  }
  if (const std::optional<fs::path> page = ExistingPage(StemOf(*first))) {
    return base::Error(base::Message("pages-exist", page->string()),
                       absl::StatusCode::kAlreadyExists);
  }
  return absl::OkStatus();
}

absl::Status WriteProblemPages(const std::string& first,
                               const std::vector<analysis::Problem>& problems) {
  if (problems.empty()) return absl::OkStatus();
  for (int attempt = 1;; ++attempt) {
    const std::string stem = absl::StrCat(
        StemOf(first), attempt > 1 ? absl::StrCat("_", attempt) : "");
    if (ExistingPage(stem)) continue;
    const absl::Status written = WriteAllPages(stem, problems);
    if (absl::IsAlreadyExists(written)) continue;
    if (written.ok() && attempt > 1) {
      PrintError(base::Message("pages-renamed", first, stem, kExtension));
    }
    return written;
  }
}

}  // namespace vierer::cli
