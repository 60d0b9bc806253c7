// A picture's file is decoded or refused, and any pixels can be read.

#include <cstddef>
#include <utility>

#include "absl/strings/string_view.h"
#include "api/scan.h"
#include "formats/picture/decode.h"
#include "tests/fuzz/target.h"

namespace vierer::fuzz {

void Picture(absl::string_view bytes) {
  auto image = picture::Decode(bytes);
  if (!Accepted(image.status())) return;
  Require(image->bytes.size() == size_t{3} * image->width * image->height,
          "a picture has three bytes for each pixel");
  // A large one would only make the fuzzer slow.
  if (image->bytes.size() > 100'000) return;
  for (const api::Scan& scan : api::ScanImage(*std::move(image))) {
    Accepted(api::OpenScan(scan).status());
  }
}

}  // namespace vierer::fuzz
