// Turns a picture's file into pixels, by the usual library of each format.
// The site has none of them, since the browser decodes there.

#pragma once

#include "absl/status/statusor.h"
#include "absl/strings/string_view.h"
#include "formats/picture/image.h"

namespace vierer::picture {

// PNG, JPEG, GIF or WebP, as RGB on white. A JPEG is turned as its EXIF says,
// and of an animated GIF this is the first frame.
absl::StatusOr<Image> Decode(absl::string_view file);

}  // namespace vierer::picture
