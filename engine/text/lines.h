// Reads bytes as lines of UTF-8, whatever the editor that saved them.

#ifndef VIERER_ENGINE_TEXT_LINES_H_
#define VIERER_ENGINE_TEXT_LINES_H_

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>

#include "absl/status/statusor.h"

namespace vierer::text {

inline constexpr size_t kMaxLineBytes = 1 << 20;

struct Line {
  int64_t number = 0;  // From 1.
  std::string text;
  bool is_remark = false;  // It is empty because it held only a comment.
};

// Takes UTF-8, UTF-16 and Latin-1 (as Windows-1252), with or without a byte
// order mark, and lines that end in LF, CRLF or CR. Exotic blanks and control
// characters other than the tab become blanks, and colour codes go. It never
// reads past the line that it returns, so it serves a pipe line by line.
class LineReader {
 public:
  explicit LineReader(std::istream& bytes) : bytes_(bytes) {}

  // The next line, or nothing at the end. An error is the end too.
  std::optional<absl::StatusOr<Line>> Next();

 private:
  enum class Encoding : uint8_t { kUnknown, kBytes, kUtf16Le, kUtf16Be };

  void DetectEncoding();
  int NextByte();
  // Appends one code unit to `raw` and returns it, or EOF.
  int NextUnit(std::string& raw);
  absl::StatusOr<std::string> ReadText();
  absl::StatusOr<std::string> Decode(std::string raw) const;

  std::istream& bytes_;
  std::string read_ahead_;
  Encoding encoding_ = Encoding::kUnknown;
  int64_t number_ = 0;
  bool after_return_ = false;
  bool ended_ = false;
};

}  // namespace vierer::text

#endif  // VIERER_ENGINE_TEXT_LINES_H_
