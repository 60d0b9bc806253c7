#include "base/child_process.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "absl/strings/str_cat.h"
#include "base/errors.h"
#include "base/message.h"
#include "base/words.h"

namespace vierer::base {

using std::chrono::milliseconds;

absl::StatusOr<std::unique_ptr<ChildProcess>> ChildProcess::Start(
    const std::vector<std::string>& command) {
  if (command.empty()) return Error("command-empty");
  std::unique_ptr<ChildProcess> child(new ChildProcess);
  VIERER_TRY_ASSIGN(child->program_, PipedProgram::Start(command));
  return child;
}

absl::Status ChildProcess::Write(absl::string_view line, const Wait& wait) {
  answered_ = 0;
  const std::string bytes = absl::StrCat(line, "\n");
  for (absl::string_view rest = bytes; !rest.empty();) {
    VIERER_TRY(Exchange(rest, wait));
  }
  return absl::OkStatus();
}

absl::StatusOr<std::string> ChildProcess::Read(const Wait& wait) {
  size_t end = buffer_.find('\n', taken_);
  while (end == std::string::npos) {
    buffer_.erase(0, std::exchange(taken_, 0));
    const size_t held = buffer_.size();
    if (held > kMaxLineBytes)
      return Error(Message("output-line-too-long", kMaxLineBytes >> 20),
                   absl::StatusCode::kResourceExhausted);
    if (!program_->HasOpenOutput()) return Ended();
    absl::string_view no_input;
    VIERER_TRY(Exchange(no_input, wait));
    end = buffer_.find('\n', held);
  }
  std::string line = buffer_.substr(taken_, end - taken_);
  taken_ = end + 1;
  if (line.ends_with('\r')) line.pop_back();
  return line;
}

absl::Status ChildProcess::Exchange(absl::string_view& input,
                                    const Wait& wait) {
  constexpr milliseconds kStopCheckInterval(50);
  if (wait.stop.stop_requested())
    return Error(Message("stopped"), absl::StatusCode::kCancelled);
  if (std::max(answered_, buffer_.size()) > kMaxAnswerBytes) {
    return Error(Message("too-much-output", kMaxAnswerBytes >> 20),
                 absl::StatusCode::kResourceExhausted);
  }
  const auto left = std::chrono::ceil<milliseconds>(
      wait.deadline - std::chrono::steady_clock::now());
  if (left <= milliseconds(0)) {
    return Error(
        input.empty() ? Message("no-answer") : Message("input-not-read"),
        absl::StatusCode::kDeadlineExceeded);
  }
  const size_t held = buffer_.size();
  const std::optional<size_t> written = program_->Exchange(
      input, buffer_, last_errors_, std::min(left, kStopCheckInterval));
  answered_ += buffer_.size() - held;
  KeepLastErrors();
  if (!written) return Ended();
  input.remove_prefix(*written);
  return absl::OkStatus();
}

void ChildProcess::KeepLastErrors() {
  constexpr size_t kKept = 200;
  if (last_errors_.size() > kKept) {
    last_errors_.erase(0, last_errors_.size() - kKept);
  }
}

absl::Status ChildProcess::Ended() {
  // The pipes close a moment before the exit status is known.
  const std::optional<int64_t> status =
      program_->WaitForExit(milliseconds(500));
  Message message = Message("pipe-closed");
  if (status) {
    message = *status >= 0 ? Message("exit-status", *status)
                           : Message("exit-signal", -*status);
  }
  program_->Exchange("", buffer_, last_errors_, milliseconds(0));
  KeepLastErrors();
  const std::vector<absl::string_view> lines = Words(last_errors_, "\r\n");
  if (!lines.empty()) message = Message("saying", message, lines.back());
  return Error(message, absl::StatusCode::kUnavailable);
}

}  // namespace vierer::base
