#include "formats/picture/scanner.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

#include "engine/gipf/board.h"
#include "engine/gipf/position.h"
#include "engine/gipf/position_string.h"
#include "formats/picture/board_finder.h"
#include "formats/picture/lattice.h"
#include "formats/picture/reserve_reader.h"
#include "formats/picture/spot_reader.h"

namespace vierer::picture {
namespace {

// The same board, with another corner as its top.
std::vector<SpotReading> TurnedSpots(const std::vector<SpotReading>& spots,
                                     int sixths) {
  std::vector<SpotReading> turned;
  for (const gipf::Point point : PointsWithin(kRingOfSpots)) {
    turned.push_back(spots[SpotNearest(Turned({}, sixths)(PlaceOf(point)))]);
  }
  return turned;
}

Scan ScanOf(const std::vector<SpotReading>& spots, const Homography& frame) {
  const std::vector<gipf::Point> points = PointsWithin(kRingOfSpots);
  Scan scan;
  gipf::Position pieces;  // White is to move.
  for (size_t i = 0; i < points.size(); ++i) {
    const SpotClass kind = spots[i].likeliest;
    const gipf::Bits spot = points[i].Mask();
    if (kind == kWhiteSingle || kind == kWhiteGipf) pieces.mine |= spot;
    if (kind == kBlackSingle || kind == kBlackGipf) pieces.theirs |= spot;
    if (kind == kWhiteGipf || kind == kBlackGipf) pieces.gipfs |= spot;
    if (spots[i].is_doubtful) scan.doubtful.push_back(points[i].Name());
  }
  const std::string position = gipf::PositionString(pieces);
  scan.board = position.substr(0, position.find(' '));
  for (int i = 0; i < 6; ++i) scan.corners[i] = frame(Corner(i, kRingOfDots));
  return scan;
}

// The reserves' numbers tell which corner is the top. Without them it is the
// uppermost.
Scan ScanAnyWayUp(const Pyramid& picture, const Networks& networks,
                  const FoundBoard& board) {
  constexpr double kMostTilt = 0.4;
  std::vector<SpotReading> spots = ReadSpots(picture, networks, board);
  for (const int sixths : {0, 1, 5, 3, 2, 4}) {
    const Homography frame = Turned(board.frame, sixths);
    const ReserveReading reserves = ReadReserves(picture, networks, frame);
    if (!(sixths == 0 ? reserves.has_numbers : reserves.counts.has_value()))
      continue;
    Scan scan = ScanOf(TurnedSpots(spots, sixths), frame);
    scan.reserves = reserves.counts;
    return scan;
  }
  const double tilt = TiltOf(board.frame);
  bool is_sideways = false;
  if (std::abs(tilt) > kMostTilt) {
    const std::vector<SpotReading> other =
        TurnedSpots(spots, tilt > 0 ? -1 : 1);
    for (size_t i = 0; i < spots.size(); ++i) {
      if (spots[i].likeliest == other[i].likeliest) continue;
      spots[i].is_doubtful = is_sideways = true;
    }
  }
  Scan scan = ScanOf(spots, board.frame);
  scan.is_sideways = is_sideways;
  return scan;
}

}  // namespace

std::vector<Scan> ScanBoards(Image image, const Networks& networks) {
  const Pyramid picture(std::move(image));
  std::vector<Scan> scans;
  for (const FoundBoard& board : FindBoards(picture, networks)) {
    scans.push_back(ScanAnyWayUp(picture, networks, board));
  }
  return scans;
}

Scan ScanBoardAt(Image image, const std::array<Xy, 6>& corners,
                 const Networks& networks) {
  const Pyramid picture(std::move(image));
  std::vector<Homography::Match> matches;
  matches.reserve(corners.size());
  for (int i = 0; i < 6; ++i) {
    matches.push_back({Corner(i, kRingOfDots), corners[i]});
  }
  const Homography guess = Homography::Fit(matches);
  // If the aligner sees no board there either, every spot is doubtful.
  const FoundBoard board =
      AlignBoard(picture, networks, guess).value_or(FoundBoard{.frame = guess});
  Scan scan = ScanOf(ReadSpots(picture, networks, board), board.frame);
  scan.reserves = ReadReserves(picture, networks, board.frame).counts;
  return scan;
}

}  // namespace vierer::picture
