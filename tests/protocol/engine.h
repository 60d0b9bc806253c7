// The real program behind a pair of pipes, as a front end has it.

#ifndef VIERER_TESTS_PROTOCOL_ENGINE_H_
#define VIERER_TESTS_PROTOCOL_ENGINE_H_

#include <sys/types.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "absl/strings/string_view.h"

namespace vierer {

using Lines = std::vector<std::string>;

// A search that is bounded, though not within any test's life.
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

// Every method throws if the program ends or falls silent against its word.
class Engine {
 public:
  // With kPackets the output keeps the bounds of each write, and each must be
  // one line.
  enum class Wire : uint8_t { kPipe, kPackets };

  // `shell` runs before the program, in the shell that then becomes it.
  explicit Engine(Wire wire = Wire::kPipe, const std::string& shell = ":");
  // Sends `quit` and expects a clean exit, unless Wait() was called.
  ~Engine();
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;

  void SendBytes(absl::string_view bytes);
  void Send(absl::string_view lines);
  // Up to and with the next line that starts so.
  Lines Until(absl::string_view prefix);
  // Sends the lines and `isready`, and returns what comes before `readyok`.
  Lines Do(absl::string_view lines);
  // What follows "response ".
  std::string Query(absl::string_view query);
  // Sends the lines, and returns the next best move.
  std::string BestMove(absl::string_view lines);
  // All that is left, up to the end of the output.
  Lines Rest();

  void CloseInput();
  void CloseOutput();
  void Signal(int signal) const;
  // The exit status, or the signal's number negated.
  int Wait();

  std::chrono::nanoseconds ProcessorTime() const;
  double PeakMegabytes() const { return peak_megabytes_; }  // After Wait().

 private:
  std::optional<std::string> NextLine();
  // False at the end of the output.
  bool ReadMore();

  Wire wire_;
  pid_t id_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
  double peak_megabytes_ = 0;
};

}  // namespace vierer

#endif  // VIERER_TESTS_PROTOCOL_ENGINE_H_
