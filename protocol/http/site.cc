#include "protocol/http/site.h"

#include <cstddef>
#include <map>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_split.h"
#include "absl/strings/strip.h"
#include "protocol/json.h"

absl::string_view EmbeddedSite();

namespace vierer::protocol::http {
namespace {

std::map<absl::string_view, absl::string_view> TextsByPath() {
  const std::vector<absl::string_view> parts =
      absl::StrSplit(EmbeddedSite(), '\0');
  std::map<absl::string_view, absl::string_view> texts;
  for (size_t i = 0; i + 1 < parts.size(); i += 2) {
    texts[parts[i]] = parts[i + 1];
  }
  return texts;
}

const char* TypeOf(absl::string_view path) {
  if (absl::EndsWith(path, ".js")) return "text/javascript; charset=utf-8";
  if (absl::EndsWith(path, ".css")) return "text/css; charset=utf-8";
  if (absl::EndsWith(path, ".svg")) return "image/svg+xml";
  return "text/html; charset=utf-8";
}

}  // namespace

std::optional<File> FindFile(absl::string_view path) {
  const auto texts = TextsByPath();
  if (path == "positions.json") {
    Json positions = Json::object();
    for (auto [full_path, text] : texts) {
      absl::string_view name = full_path;
      if (!absl::ConsumePrefix(&name, "positions/")) continue;
      positions[std::string(name)] = std::string(text);
    }
    return File{.type = "application/json", .text = Dump(positions)};
  }
  const auto found =
      texts.find(absl::StrCat("web/", path.empty() ? "index.html" : path));
  if (found == texts.end()) return std::nullopt;
  return File{.type = TypeOf(path), .text = std::string(found->second)};
}

}  // namespace vierer::protocol::http
