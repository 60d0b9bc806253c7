#include "train/picture/tally.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

#include "absl/strings/ascii.h"
#include "absl/strings/string_view.h"
#include "formats/picture/lattice.h"
#include "formats/picture/scanner.h"

namespace vierer::train {
namespace {

// Without the reserves nothing tells the reader which way is up, so the pieces
// are compared where they are in the picture.
bool HasRightPieces(const picture::Scan& scan, const Scene& scene) {
  constexpr absl::string_view kLetters = ".wbWB";
  std::string letters;
  for (const char sign : scan.board) {
    if (absl::ascii_isdigit(sign)) letters.append(sign - '0', '.');
    if (absl::ascii_isalpha(sign)) letters += sign;
  }
  const Xy top = scene.frame.Inverse()(scan.corners[0]) /
                 picture::Corner(0, picture::kRingOfDots);
  const double sixths = std::round(std::arg(top) / picture::kSixthTurn);
  const bool may_be_turned =
      !scan.reserves && std::abs(TiltOf(scene.frame)) > 0.5;
  const picture::Homography turn =
      picture::Turned({}, may_be_turned ? sixths : 0);
  const auto points = picture::PointsWithin(picture::kRingOfSpots);
  for (size_t read = 0; read < points.size(); ++read) {
    const size_t drawn =
        picture::SpotNearest(turn(picture::PlaceOf(points[read])));
    if (letters[read] != kLetters[scene.pieces[drawn]]) return false;
  }
  return true;
}

}  // namespace

void Tally::Add(const Scene& scene, uint64_t name) {
  const std::vector<picture::Scan> scans = picture::ScanBoards(scene.image);
  const auto is_sure = [](const picture::Scan& scan) {
    return scan.doubtful.empty();
  };
  if (scene.kind == Scene::Kind::kNoBoard || scans.size() > 1) {
    if (std::ranges::any_of(scans, is_sure)) wrong.push_back(name);
    return;
  }
  const bool shows_reserves = scene.kind != Scene::Kind::kAnyStyle;
  with_reserves += shows_reserves ? 1 : 0;
  obscured += scene.visible != scene.pieces ? 1 : 0;
  if (scans.empty()) {
    ++not_found;
    return;
  }
  const picture::Scan& scan = scans.front();
  const bool has_wrong_reserves =
      scan.reserves && (!shows_reserves || scan.reserves != scene.reserves);
  reserves_read += scan.reserves && !has_wrong_reserves ? 1 : 0;
  if (has_wrong_reserves || (is_sure(scan) && !HasRightPieces(scan, scene))) {
    wrong.push_back(name);
  } else {
    ++(is_sure(scan) ? whole : doubted);
  }
}

}  // namespace vierer::train
