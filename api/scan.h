// Reads GIPF diagrams from pictures. FileReader, in api/open.h, opens a picture
// as games; this tells what was seen, with its doubts.

#pragma once

#include <array>
#include <complex>
#include <istream>
#include <string>
#include <vector>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "api/open.h"
#include "formats/picture/image.h"
#include "formats/picture/scan.h"

namespace vierer::api {

using Image = picture::Image;
using Scan = picture::Scan;

// An error if the size is beyond the limit. The pixels are RGB, and black.
absl::StatusOr<Image> BlankImage(int64_t width, int64_t height);

// One for each board, in reading order.
std::vector<Scan> ScanImage(Image image);
// For a board that was not found. `corners` are roughly those of Scan.
absl::StatusOr<Scan> ScanImageAt(
    Image image, const std::array<std::complex<double>, 6>& corners);
// A PNG, JPEG, GIF or WebP. It is an error if it shows no board. `start` has
// been read from `bytes` already.
absl::StatusOr<std::vector<Scan>> ScanFile(std::istream& bytes,
                                           std::string start = "");

// It does not open until a person has settled what is missing or doubtful.
std::string ProblemFile(const Scan& scan);
// An error that names what is doubtful, or missing from `options`.
Opened OpenScan(const Scan& scan, const ReadOptions& options = {});

}  // namespace vierer::api
