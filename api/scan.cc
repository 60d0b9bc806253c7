#include "api/scan.h"

#include <cstddef>
#include <sstream>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "base/errors.h"
#include "formats/gipf/field_values.h"
#include "formats/picture/decode.h"
#include "formats/picture/file_type.h"
#include "formats/picture/problem_text.h"
#include "formats/picture/scanner.h"
#include "formats/text/lines.h"

namespace vierer::api {
namespace {

using Corners = std::array<std::complex<double>, 6>;

// Each turns right from the one before, and all lie in or near the image.
bool AreCornersOfBoard(const Corners& corners, const Image& image) {
  constexpr double kShortestSide = 8;
  for (size_t i = 0; i < corners.size(); ++i) {
    const auto side = corners[(i + 1) % 6] - corners[i];
    for (size_t other = i + 2; other < i + 6; ++other) {
      if (!((std::conj(side) * (corners[other % 6] - corners[i])).imag() > 0))
        return false;
    }
    if (std::abs(side) < kShortestSide ||
        std::abs(corners[i]) > 2.0 * (image.width + image.height)) {
      return false;
    }
  }
  return true;
}

absl::StatusOr<Image> ReadImage(std::istream& bytes, std::string file) {
  const auto is_worth_reading = [&] {
    return file.size() < picture::kSignatureBytes ||
           picture::IsDecodable(picture::FileType(file));
  };
  for (std::string more;
       is_worth_reading() && !(more = text::ReadSome(bytes)).empty();) {
    file += more;
    if (file.size() > size_t{picture::kMaxFileMegabytes} << 20)
      return base::Error("picture-file-too-large", picture::kMaxFileMegabytes);
  }
  if (bytes.bad()) return base::Error("read-failed");
  VIERER_TRY(picture::CheckType(file));
  return picture::Decode(file);
}

// Everything that a person must still say, in one message.
absl::Status CheckComplete(const Scan& scan, const ReadOptions& options) {
  if (scan.is_sideways) return base::Error("picture-sideways");
  if (!scan.doubtful.empty()) {
    return base::Error("picture-doubtful", absl::StrJoin(scan.doubtful, " "),
                       scan.doubtful.size());
  }
  const bool lacks_reserves = !scan.reserves && !options.reserve;
  const bool lacks_rules = !picture::HasGipfPiece(scan) && !options.rules;
  const auto reserves = base::Message("picture-lacks-reserves");
  const auto rules = base::Message("picture-lacks-gipfs");
  if (lacks_reserves && lacks_rules)
    return base::Error("picture-lacks-both", reserves, rules);
  if (lacks_reserves || lacks_rules)
    return base::Error(lacks_reserves ? reserves : rules);
  if (!scan.reserves || !options.reserve) return absl::OkStatus();
  const auto given = gipf::ParseCounts(*options.reserve);
  if (!given.ok() || *given == *scan.reserves) return absl::OkStatus();
  return base::At("--reserve",
                  base::Error("picture-has-other-reserves", (*scan.reserves)[0],
                              (*scan.reserves)[1]));
}

}  // namespace

absl::StatusOr<Image> BlankImage(int64_t width, int64_t height) {
  VIERER_TRY(picture::CheckSize(width, height));
  return Image(width, height);
}

std::vector<Scan> ScanImage(Image image) {
  return picture::ScanBoards(std::move(image));
}

absl::StatusOr<Scan> ScanImageAt(Image image, const Corners& corners) {
  if (!AreCornersOfBoard(corners, image)) return base::Error("bad-corners");
  return picture::ScanBoardAt(std::move(image), corners);
}

absl::StatusOr<std::vector<Scan>> ScanFile(std::istream& bytes,
                                           std::string start) {
  VIERER_TRY_ASSIGN(Image image, ReadImage(bytes, std::move(start)));
  std::vector<Scan> scans = ScanImage(std::move(image));
  if (scans.empty()) return base::Error("picture-has-no-board");
  return scans;
}

std::string ProblemFile(const Scan& scan) {
  return absl::StrCat(picture::HasGipfPiece(scan)
                          ? ""
                          : "// No GIPF piece was seen. For the basic game, "
                            "add \"Rules: basic\"\n",
                      picture::ProblemText(scan));
}

Opened OpenScan(const Scan& scan, const ReadOptions& options) {
  VIERER_TRY(CheckComplete(scan, options));
  std::istringstream text(ProblemFile(scan));
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): it has an entry.
  Opened game = *FileReader(text, options).Next();
  if (game.ok()) return game;
  // The lines of that text mean nothing to somebody who has only the picture.
  const base::Message fault = base::MessageOf(game.status());
  const std::vector<base::Message> places = fault.Places();
  if (places.empty() || places.front().GetCode() != "line") return game;
  return base::Error("picture-against-rules", fault.Without(places.front()));
}

}  // namespace vierer::api
