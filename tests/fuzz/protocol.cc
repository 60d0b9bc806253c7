// Whatever a client says, each question gets exactly one answer.

#include <algorithm>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "absl/strings/match.h"
#include "absl/strings/string_view.h"
#include "protocol/server/input.h"
#include "protocol/session.h"
#include "tests/fuzz/target.h"

namespace vierer::fuzz {
namespace {

// Questions, or answers.
struct Tally {
  int ready = 0;
  int queries = 0;
  int searches = 0;

  bool operator==(const Tally&) const = default;
};

void CountQuestion(absl::string_view line, Tally& tally) {
  const std::vector<absl::string_view> all = protocol::SplitLine(line);
  const protocol::Words words = protocol::FromFirstCommand(all);
  if (words.empty()) return;
  tally.ready += words[0] == "isready";
  tally.queries += words[0] == "query";
  tally.searches += words[0] == "go" && std::ranges::count(words, "perft") == 0;
}

void CountAnswer(absl::string_view line, Tally& tally) {
  Require(line.find_first_of("\r\n") == line.npos, "an answer is one line",
          line);
  tally.ready += line == "readyok";
  tally.queries += absl::StartsWith(line, "response ");
  tally.searches += absl::StartsWith(line, "bestmove ");
}

}  // namespace

void Protocol(absl::string_view bytes) {
  Tally asked;
  Tally answered;
  {
    protocol::Session session(
        [&](absl::string_view line) { CountAnswer(line, answered); },
        {.threads = 2, .hash_megabytes = 1, .files = false});
    std::istringstream stream{std::string(bytes)};
    while (const std::optional<std::string> line = protocol::ReadLine(stream)) {
      if (!session.Hear(*line)) break;
      CountQuestion(*line, asked);
    }
  }
  Require(asked == answered, "each question gets one answer");
}

}  // namespace vierer::fuzz
