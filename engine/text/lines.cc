#include "engine/text/lines.h"

#include <iconv.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <utility>

#include "absl/status/statusor.h"
#include "absl/strings/ascii.h"
#include "absl/strings/str_replace.h"
#include "absl/strings/string_view.h"
#include "engine/text/errors.h"

namespace vierer::text {
namespace {

std::optional<std::string> ToUtf8(const char* encoding, std::string& raw) {
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<intptr_t>(converter) == -1) return std::nullopt;
  std::string text(3 * raw.size(), '\0');
  char* in = raw.data();
  char* out = text.data();
  size_t in_left = raw.size();
  size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

// A terminal's colours, such as ESC [ 1 ; 32 m, which its logs hold.
std::string WithoutColours(absl::string_view text) {
  std::string plain;
  for (size_t start = 0;
       (start = text.find("\x1b[")) != absl::string_view::npos;) {
    const size_t end = text.find_first_not_of("0123456789;", start + 2);
    const bool is_colour = end != absl::string_view::npos && text[end] == 'm';
    plain.append(text.data(), is_colour ? start : start + 2);
    text.remove_prefix(is_colour ? end + 1 : start + 2);
  }
  return plain.append(text.data(), text.size());
}

std::string WithPlainBlanks(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return c != '\t' && absl::ascii_iscntrl(c); }, ' ');
  return absl::StrReplaceAll(text, {{"\ufeff", ""},
                                    {"\u200b", ""},
                                    {"\u00a0", " "},
                                    {"\u2009", " "},
                                    {"\u202f", " "}});
}

}  // namespace

std::optional<absl::StatusOr<Line>> LineReader::Next() {
  if (ended_) return std::nullopt;
  if (encoding_ == Encoding::kUnknown) DetectEncoding();
  ++number_;
  absl::StatusOr<std::string> text = ReadText();
  if (!text.ok()) {
    ended_ = true;
    return AtLine(number_, text.status());
  }
  if (ended_ && text->empty()) return std::nullopt;
  return Line{.number = number_,
              .text = WithPlainBlanks(WithoutColours(*text))};
}

// UTF-16 shows in its byte order mark, or in the zero half of a first letter.
void LineReader::DetectEncoding() {
  const int first = bytes_.get();
  const int second = first == EOF ? EOF : bytes_.peek();
  if (first != EOF) read_ahead_.push_back(static_cast<char>(first));
  if ((first == 0xff && second == 0xfe) || second == 0) {
    encoding_ = Encoding::kUtf16Le;
  } else if ((first == 0xfe && second == 0xff) || first == 0) {
    encoding_ = Encoding::kUtf16Be;
  } else {
    encoding_ = Encoding::kBytes;
  }
}

int LineReader::NextByte() {
  if (read_ahead_.empty()) return bytes_.get();
  return static_cast<unsigned char>(std::exchange(read_ahead_, {}).front());
}

int LineReader::NextUnit(std::string& raw) {
  const int first = NextByte();
  if (first == EOF) return EOF;
  raw.push_back(static_cast<char>(first));
  if (encoding_ == Encoding::kBytes) return first;
  const int second = NextByte();
  if (second == EOF) return EOF;
  raw.push_back(static_cast<char>(second));
  return encoding_ == Encoding::kUtf16Le ? first | (second << 8)
                                         : second | (first << 8);
}

absl::StatusOr<std::string> LineReader::ReadText() {
  std::string raw;
  while (raw.size() <= kMaxLineBytes) {
    const size_t length = raw.size();
    const int unit = NextUnit(raw);
    const bool follows_return = std::exchange(after_return_, unit == '\r');
    if (unit == 0) return Error("this is not text; save it as plain text");
    if (unit == EOF) {
      ended_ = true;
      if (bytes_.bad()) return Error("the file cannot be read any further");
      return Decode(std::move(raw));
    }
    if (unit == '\r' || unit == '\n') {
      raw.resize(length);
      if (unit == '\r' || !follows_return) return Decode(std::move(raw));
    }
  }
  return Error("the line is longer than the limit of 1 MB; break it up");
}

absl::StatusOr<std::string> LineReader::Decode(std::string raw) const {
  std::optional<std::string> text;
  if (encoding_ == Encoding::kBytes) {
    if (std::ranges::all_of(raw, absl::ascii_isascii)) return raw;
    text = ToUtf8("UTF-8", raw);
    if (!text) text = ToUtf8("WINDOWS-1252", raw);
  } else {
    text =
        ToUtf8(encoding_ == Encoding::kUtf16Le ? "UTF-16LE" : "UTF-16BE", raw);
  }
  if (!text) return Error("the text's encoding is damaged; save it as UTF-8");
  return *std::move(text);
}

}  // namespace vierer::text
