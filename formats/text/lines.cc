#include "formats/text/lines.h"

#include <algorithm>
#include <array>
#include <utility>

#include "absl/strings/ascii.h"
#include "absl/strings/str_cat.h"
#include "absl/strings/str_replace.h"
#include "base/errors.h"

namespace vierer::text {
namespace {

constexpr absl::string_view kLineEnds = "\r\n";

// A terminal's colours, such as ESC [ 1 ; 32 m, which its logs hold.
std::string WithoutColours(absl::string_view text) {
  std::string plain;
  for (size_t start = 0; (start = text.find("\x1b[")) != text.npos;) {
    const size_t end = text.find_first_not_of("0123456789;", start + 2);
    const bool is_colour = end != text.npos && text[end] == 'm';
    plain.append(text.data(), is_colour ? start : start + 2);
    text.remove_prefix(is_colour ? end + 1 : start + 2);
  }
  return plain.append(text.data(), text.size());
}

absl::Status LineTooLong() { return base::Error("line-too-long"); }

}  // namespace

std::string Cleaned(absl::string_view text) {
  if (std::ranges::all_of(text, absl::ascii_isprint)) return std::string(text);
  std::string plain;
  for (const char byte : WithoutColours(text)) {
    // U+0080 to U+009F are control characters too, and U+00A0 is a blank.
    if (plain.ends_with('\xc2') && static_cast<unsigned char>(byte) <= 0xa0) {
      plain.back() = ' ';
    } else {
      plain += byte != '\t' && absl::ascii_iscntrl(byte) ? ' ' : byte;
    }
  }
  return absl::StrReplaceAll(plain, {{"\ufeff", ""},
                                     {"\u200b", ""},
                                     {"\u200e", ""},
                                     {"\u2002", " "},
                                     {"\u2003", " "},
                                     {"\u2009", " "},
                                     {"\u202f", " "},
                                     {"\u3000", " "}});
}

std::string ReadSome(std::istream& bytes) {
  std::array<char, 8192> buffer;
  if (!bytes.get(buffer[0])) return "";
  return {buffer.begin(),
          buffer.begin() + 1 + bytes.readsome(&buffer[1], buffer.size() - 1)};
}

const Line* LineReader::Peek(size_t ahead) {
  while (lines_.size() <= ahead && !ended_) ReadMore();
  return ahead < lines_.size() ? &lines_[ahead] : nullptr;
}

Line LineReader::Take() {
  Line line = std::move(lines_.front());
  lines_.pop_front();
  entry_bytes_ += sizeof(line) + line.text.size();
  if (entry_bytes_ > kMaxEntryBytes) {
    lines_.clear();
    Fail(line.number, base::Error("entry-too-long"));
  }
  return line;
}

bool LineReader::IsReady(size_t ahead) {
  while (lines_.size() <= ahead && !ended_ && bytes_.rdbuf()->in_avail() > 0)
    ReadMore();
  return lines_.size() > ahead || ended_ || !undecoded_.empty() ||
         !unfinished_.empty();
}

void LineReader::AddBytes(absl::string_view fresh) {
  ended_ = fresh.empty();
  absl::StrAppend(&undecoded_, fresh);
  absl::Status status;
  if (bytes_.bad()) {
    status = base::Error("read-failed");
  } else if (ended_ || decoder_.IsUtf16() ||
             fresh.find_first_of(kLineEnds) != fresh.npos) {
    status = DecodeLines();
  }
  if (undecoded_.size() > kMaxLineBytes) status.Update(LineTooLong());
  if (ended_ && !undecoded_.empty())
    status.Update(base::Error("damaged-encoding"));
  if (!status.ok()) return Fail(count_ + 1, status);
  if (ended_ && !unfinished_.empty()) EndLine();
}

absl::Status LineReader::DecodeLines() {
  absl::string_view rest = undecoded_;
  for (size_t taken = 1; taken > 0 && !rest.empty();) {
    const size_t end = rest.find_first_of(kLineEnds);
    if (end == rest.npos && !ended_ && !decoder_.IsUtf16()) break;
    // Four bytes hold any character, so that one is never left half taken.
    absl::string_view piece =
        end == rest.npos ? rest
                         : rest.substr(0, end + (decoder_.IsUtf16() ? 4 : 1));
    const size_t offered = piece.size();
    VIERER_TRY_ASSIGN(const std::string text, decoder_.Decode(piece));
    VIERER_TRY(AddText(text));
    taken = offered - piece.size();
    rest.remove_prefix(taken);
  }
  undecoded_ = std::string(rest);
  return absl::OkStatus();
}

absl::Status LineReader::AddText(absl::string_view text) {
  for (const char byte : text) {
    const bool follows_return = std::exchange(after_return_, byte == '\r');
    if (byte == '\0') return base::Error("null-byte");
    if (byte == '\r' || byte == '\n') {
      if (byte == '\r' || !follows_return) EndLine();
    } else if (unfinished_.size() < kMaxLineBytes) {
      unfinished_ += byte;
    } else {
      return LineTooLong();
    }
  }
  return absl::OkStatus();
}

void LineReader::EndLine() {
  Line& line = lines_.emplace_back(
      Line{.number = ++count_, .text = Cleaned(unfinished_)});
  line.is_indented = line.text.starts_with(' ') || line.text.starts_with('\t');
  absl::StripAsciiWhitespace(&line.text);
  unfinished_.clear();
}

void LineReader::Fail(int64_t line, const absl::Status& error) {
  failure_ = base::AtLine(line, error);
  ended_ = true;
}

}  // namespace vierer::text
