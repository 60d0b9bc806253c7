#include "cli/sheets.h"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <filesystem>
#include <iostream>
#include <optional>
#include <span>
#include <string>
#include <system_error>
#include <vector>

#include "absl/functional/function_ref.h"
#include "absl/status/status.h"
#include "absl/strings/str_cat.h"
#include "api/game.h"
#include "api/save.h"
#include "cli/phrases.h"
#include "engine/svg.h"
#include "engine/text/errors.h"
#include "engine/text/printable.h"
#include "workshop/miner.h"

namespace vierer::cli {
namespace {

using Page = std::span<const workshop::Problem>;

std::string DrawProblems(Page page) {
  std::vector<api::Diagram> diagrams;
  for (const auto& problem : page)
    diagrams.push_back(problem.game->GetDiagram());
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
  for (const workshop::Problem& problem : page) {
    list.body += svg::Text(
        list.width / 2, y, 32,
        absl::StrCat(problem.game->Title(), ": ", AllNames(problem.key)));
    y += kRow;
  }
  return svg::Document({list});
}

absl::Status WritePages(const std::string& stem, Page problems, size_t per_page,
                        absl::FunctionRef<std::string(Page)> draw) {
  const auto path_of = [&](int number) {
    return absl::StrCat(stem, number > 1 ? absl::StrCat("-", number) : "",
                        ".svg");
  };
  int number = 1;
  for (; !problems.empty(); ++number) {
    const Page page = problems.first(std::min(per_page, problems.size()));
    problems = problems.subspan(page.size());
    VIERER_TRY(api::SaveAtomically(path_of(number), draw(page)));
  }
  for (std::error_code unknown;
       std::filesystem::exists(path_of(number), unknown); ++number) {
    std::cerr << "vierer: " << text::Printable(path_of(number))
              << " is not of this run; delete it before you print\n";
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status CheckPlaceOfSheets(const std::optional<std::string>& first) {
  if (!first) return absl::OkStatus();
  const auto folder = std::filesystem::path(*first).parent_path() / ".";
  if (access(folder.c_str(), W_OK) == 0) return absl::OkStatus();
  return text::Error("cannot write ", *first, ": ",
                     std::generic_category().message(errno),
                     "; choose another folder");
}

absl::Status WriteSheets(const std::filesystem::path& first,
                         const std::vector<workshop::Problem>& problems) {
  const std::string stem = std::filesystem::path(first).replace_extension();
  VIERER_TRY(WritePages(stem, problems, 4, DrawProblems));
  return WritePages(stem + "-solutions", problems, 25, DrawSolutions);
}

}  // namespace vierer::cli
