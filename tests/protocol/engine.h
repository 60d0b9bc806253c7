// The real program behind a pair of pipes, as a front end has it.

#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"
#include "base/descriptor.h"
#include "base/posix/process.h"

namespace vierer {

using Lines = std::vector<std::string>;

// A search with a limit that no test reaches.
inline constexpr char kLongSearch[] = "go movetime 100000000";
// The mover wins with his second turn, or in GIPF with his first.
inline constexpr char kNgWinInTwo[] = "7/7/7/7/2bb3/2aa3 a 2";
inline constexpr char kGipfWinInOne[] = "W3/5/6/wwwB3/6/5/4 w 3 3 standard";
inline constexpr char kNgFinished[] = "position fen 1212121";

// The position string of an empty board of 256 by 256.
std::string LargestBoard(int players = 2);
// The word after `key`, or "".
std::string WordAfter(absl::string_view key, absl::string_view line);
Lines Starting(absl::string_view prefix, const Lines& lines);

// Every method throws if the program ends early or does not answer.
class Engine {
 public:
  // With kPackets, each write of the program arrives separately, and must be
  // exactly one line.
  enum class Wire : uint8_t { kPipe, kPackets };

  // `shell` runs before the program, in the shell that then becomes it.
  explicit Engine(Wire wire = Wire::kPipe, const std::string& shell = ":");
  // Sends `quit` and expects a clean exit, unless Wait() was called.
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  void SendBytes(absl::string_view bytes);
  void Send(absl::string_view lines);
  // Reads up to and including the next line that starts with `prefix`.
  Lines Until(absl::string_view prefix);
  // Sends the lines and `isready`, and returns what comes before `readyok`.
  Lines Do(absl::string_view lines);
  // What follows "response ".
  std::string Query(absl::string_view query);
  // Sends the lines, and returns the next best move.
  std::string BestMove(absl::string_view lines);
  // All that is left, up to the end of the output.
  Lines Rest();

  void CloseInput() { input_ = base::Descriptor(); }
  void CloseOutput() { output_ = base::Descriptor(); }
  void Signal(int signal) const { process_.Signal(signal); }
  // The exit status, or the signal's number negated.
  int Wait();

  std::chrono::nanoseconds ProcessorTime() const;
  double PeakMegabytes() {
    return process_.Wait().peak_megabytes;
  }  // After Wait().

 private:
  std::optional<std::string> NextLine();
  // False at the end of the output.
  bool ReadMore();

  Wire wire_;
  base::Process process_;
  base::Descriptor input_;
  base::Descriptor output_;
  std::string unread_;
};

}  // namespace vierer
