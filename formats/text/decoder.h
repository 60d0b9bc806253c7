// Turns a file's bytes into UTF-8. libmagic names the encoding, and iconv
// converts it.

#ifndef VIERER_FORMATS_TEXT_DECODER_H_
#define VIERER_FORMATS_TEXT_DECODER_H_

#include <string>

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"

namespace vierer::text {

class Decoder {
 public:
  // Takes whole characters off `bytes`, and returns them. The first call must
  // get at least the file's first line.
  absl::StatusOr<std::string> Decode(absl::string_view& bytes);

  // In UTF-16 a byte with the value of a line end need not be one.
  bool IsUtf16() const { return encoding_.starts_with("utf-16"); }

 private:
  std::string encoding_;
};

}  // namespace vierer::text

#endif  // VIERER_FORMATS_TEXT_DECODER_H_
