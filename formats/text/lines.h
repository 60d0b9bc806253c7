// Reads a file line by line, as clean UTF-8.

#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <istream>
#include <string>

#include "absl/status/status.h"
#include "absl/strings/string_view.h"
#include "formats/text/decoder.h"

namespace vierer::text {

inline constexpr size_t kMaxLineBytes = 1 << 20;
inline constexpr size_t kMaxEntryBytes = 8 << 20;

struct Line {
  int64_t number = 0;  // From 1.
  std::string text;    // Without blanks at its ends.
  bool is_indented = false;
};

// `text` without a terminal's colour codes and invisible characters. Control
// characters other than the tab, and exotic blanks, become blanks.
std::string Cleaned(absl::string_view text);

// Waits for one byte, and takes what has come with it. Empty at the end.
std::string ReadSome(std::istream& bytes);

// Lines end in LF, CR LF or CR. The reader waits for no more input than the
// line that is asked for, so it can serve a pipe.
class LineReader {
 public:
  // `start` has been read from `bytes` already.
  explicit LineReader(std::istream& bytes, absl::string_view start = "")
      : bytes_(bytes) {
    if (!start.empty()) AddBytes(start);
  }

  // The next line, or one after it. Null at the end, and after a failure.
  const Line* Peek(size_t ahead = 0);
  // Requires that Peek() gives a line.
  Line Take();
  // True if that line has begun to arrive, or the input has ended.
  bool IsReady(size_t ahead = 0);

  // Starts anew to count towards kMaxEntryBytes.
  void StartEntry() { entry_bytes_ = 0; }
  // Why the input ended early, if it did.
  const absl::Status& Failure() const { return failure_; }

 private:
  void ReadMore() { AddBytes(ReadSome(bytes_)); }
  // Empty at the end.
  void AddBytes(absl::string_view fresh);
  absl::Status DecodeLines();
  absl::Status AddText(absl::string_view text);
  void EndLine();
  void Fail(int64_t line, const absl::Status& error);

  std::istream& bytes_;
  Decoder decoder_;
  std::string undecoded_;
  std::string unfinished_;  // The start of the next line.
  std::deque<Line> lines_;
  int64_t count_ = 0;
  size_t entry_bytes_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
  absl::Status failure_;
};

}  // namespace vierer::text
