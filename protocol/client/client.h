// The front end's side of UGI: drives another engine, one request at a time.

#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "base/child_process.h"

namespace vierer::protocol {

// An option that the engine advertises, and the values that it takes.
struct AdvertisedOption {
  std::string name;
  std::string type;
  std::optional<int64_t> minimum;
  std::optional<int64_t> maximum;
  std::vector<std::string> choices;

  // Nothing unless the line is "option name ...".
  static std::optional<AdvertisedOption> Read(absl::string_view line);

  // Checks the value, since most engines silently ignore a wrong one. Returns
  // it as the engine spells it.
  absl::StatusOr<std::string> Accept(absl::string_view value) const;
};

// Errors are those of ChildProcess, and two more:
//   InvalidArgument     the engine lacks an option, or refuses its value
//   FailedPrecondition  it refuses a game or a position, or gives no move
class Client {
 public:
  explicit Client(std::unique_ptr<base::ChildProcess> engine)
      : engine_(std::move(engine)) {}

  // Call it first.
  absl::Status Handshake(const base::Wait& wait);
  // In any letter case. Null if the engine has no such option.
  const AdvertisedOption* FindOption(absl::string_view name) const;

  // These three return once the engine is ready again, so that their work is
  // not charged to the next search.
  absl::Status SetOption(absl::string_view name, absl::string_view value,
                         const base::Wait& wait);
  absl::Status NewGame(const base::Wait& wait);
  absl::Status SetPosition(absl::string_view start,
                           const std::vector<std::string>& moves,
                           const base::Wait& wait);

  // The move, as the engine wrote it. `limits` are the words after "go".
  absl::StatusOr<std::string> Go(absl::string_view limits,
                                 const base::Wait& wait);

  // The same in two steps, for a search that is cut short.
  absl::Status Start(absl::string_view limits, const base::Wait& wait);
  absl::StatusOr<std::string> Stop(const base::Wait& wait);

  // The last exact score of the best line in that search, in hundredths. A mate
  // is above all others, and its length need not be exact.
  std::optional<int> LatestScore() const { return score_; }

  // Gives the engine until the deadline to end by itself.
  void Quit(const base::Wait& wait);

 private:
  // Sends the command, and returns the first line that begins with the word
  // `answer`.
  absl::StatusOr<std::string> Ask(absl::string_view command,
                                  absl::string_view answer,
                                  const base::Wait& wait);
  absl::StatusOr<std::string> AskForMove(absl::string_view command,
                                         const base::Wait& wait);
  // Sends the command and `isready`, and waits for `readyok`.
  absl::Status SendAndSync(absl::string_view command, const base::Wait& wait);

  std::unique_ptr<base::ChildProcess> engine_;
  std::vector<AdvertisedOption> options_;
  std::string engine_error_;  // The first error that the last Ask() read.
  std::optional<int> score_;
};

}  // namespace vierer::protocol
