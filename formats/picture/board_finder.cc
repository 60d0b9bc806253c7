#include "formats/picture/board_finder.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <span>
#include <utility>

#include "engine/gipf/board.h"
#include "formats/picture/conv_net.h"

namespace vierer::picture {
namespace {

struct Candidate {
  float logit;
  Homography frame;
};

// The boards that the finder sees in the picture at one scale.
void AddCandidates(const Pyramid& picture, const ConvNet& finder, int step,
                   std::vector<Candidate>& candidates) {
  constexpr float kLeastLogit = -3;
  constexpr int kMargin = kFinderStride;
  const auto place =
      Homography::Similarity(Xy(-1, -1) * (1.0 * kMargin * step), step);
  const Image contrast = LocalContrast(picture.Cut(
      place, (picture.Base().width / step) + (2 * kMargin),
      (picture.Base().height / step) + (2 * kMargin), Image::kGrey));
  Tensor input(contrast.width, contrast.height, 1);
  std::ranges::transform(contrast.bytes, input.values.begin(),
                         [](int byte) { return (byte - 128) / 32.0F; });
  const Tensor cells = finder.Run(std::move(input));
  for (int y = 0; y < cells.height; ++y) {
    for (int x = 0; x < cells.width; ++x) {
      const float* cell = cells.At(x, y);
      if (cell[0] < kLeastLogit) continue;
      const Pose pose = {.centre = {cell[1], cell[2]},
                         .turn = {cell[3], cell[4]},
                         .stretch = {cell[5], cell[6]},
                         .perspective = {cell[7], cell[8]},
                         .log_spacing = cell[9]};
      const Xy centre = (Xy(x, y) * double{kFinderStride}) + Xy(0.5, 0.5);
      candidates.push_back(
          {cell[0], place * Homography::Similarity(centre, 1) * pose.Frame()});
    }
  }
}

// The likeliest first.
std::vector<Candidate> Candidates(const Pyramid& picture,
                                  const ConvNet& finder) {
  // Bounds the time. So in a photo of 12 megapixels, a board must be at least
  // 160 pixels high.
  constexpr double kMostPixels = 1.4e6;
  constexpr double kSmallestBoard = 7 * kMinFinderSpacing;
  const double width = picture.Base().width;
  const double height = picture.Base().height;
  std::vector<Candidate> candidates;
  for (int step = 2; std::min(width, height) / step >= kSmallestBoard;
       step *= 2) {
    if (width * height <= kMostPixels * step * step) {
      AddCandidates(picture, finder, step, candidates);
    }
  }
  std::ranges::sort(candidates, std::greater(), &Candidate::logit);
  return candidates;
}

// What the aligner says of one point.
struct Sighting {
  gipf::Point point;
  std::vector<double> chances;  // By PointKind.
  Xy place;                     // In board units.
};

std::vector<Sighting> Sight(const Pyramid& picture, const ConvNet& aligner,
                            const Homography& frame, int ring) {
  std::vector<Sighting> sightings;
  for (const gipf::Point point : PointsWithin(ring)) {
    const Image patch = kPointWindow.Cut(
        picture, frame * Homography::Similarity(PlaceOf(point), 1));
    const std::vector<float> out =
        aligner.Run(Standardised({&patch, 1}).front()).values;
    sightings.push_back(
        {.point = point,
         .chances = Softmax(std::span(out).first(kPointKinds)),
         .place = PlaceOf(point) + Xy(out[kPointKinds], out[kPointKinds + 1])});
  }
  return sightings;
}

// Takes each point to where it was sighted. Those that disagree with the rest
// count less and less.
Homography Correction(const std::vector<Sighting>& sightings) {
  Homography correction;
  for (const double tolerance : {1.0, 0.2, 0.1}) {
    std::vector<Homography::Match> matches;
    for (const auto& [point, chances, place] : sightings) {
      const double miss = std::abs(correction(PlaceOf(point)) - place);
      matches.push_back({.from = PlaceOf(point),
                         .to = place,
                         .weight = (1.001 - chances[kNoPoint]) /
                                   (1 + std::pow(miss / tolerance, 2))});
    }
    correction = Homography::Fit(matches);
  }
  return correction;
}

bool AreMostlyPoints(const std::vector<Sighting>& sightings) {
  const auto is_point = [](const Sighting& sighting) {
    return sighting.chances[kNoPoint] < 0.5;
  };
  return 2 * std::ranges::count_if(sightings, is_point) > std::ssize(sightings);
}

// Its top corner is within 30 degrees of straight up.
Homography Upright(const Homography& frame) {
  return Turned(frame, -std::round(TiltOf(frame)));
}

// Row by row, and each from the left.
void SortForReading(std::vector<FoundBoard>& boards) {
  const auto top = [](const FoundBoard& board) {
    return board.frame(0).imag();
  };
  std::ranges::sort(boards, {}, top);
  for (auto row = boards.begin(); row != boards.end();) {
    const double limit = top(*row) + (kRingOfDots * row->frame.ScaleAt(0));
    const auto end =
        std::ranges::upper_bound(row + 1, boards.end(), limit, {}, top);
    std::ranges::sort(row, end, {}, [](const FoundBoard& board) {
      return board.frame(0).real();
    });
    row = end;
  }
}

}  // namespace

std::optional<FoundBoard> AlignBoard(const Pyramid& picture,
                                     const Networks& networks,
                                     Homography guess) {
  // A guess is best near its centre, so the fit grows from there.
  for (const int ring : {2, kRingOfDots}) {
    const auto sightings = Sight(picture, networks.aligner, guess, ring);
    if (!AreMostlyPoints(sightings)) return std::nullopt;
    guess = guess * Correction(sightings);
  }
  const auto sightings = Sight(picture, networks.aligner, guess, kRingOfDots);
  const Homography correction = Correction(sightings);
  const Homography back = correction.Inverse();

  // A fit that is off by one step has seven dots on spots and seven spots on
  // dots, and a larger board has spots for all dots.
  constexpr int kMostMisplaced = 3;
  constexpr int kFewestSeen = 28;
  constexpr double kLongestShift = 0.3;
  FoundBoard board = {.frame = guess * correction};
  int misplaced = 0;
  size_t spot = 0;
  for (const auto& [point, chances, place] : sightings) {
    if (chances[point.IsSpot() ? kDotPoint : kSpotPoint] > 0.5) ++misplaced;
    if (!point.IsSpot()) continue;
    const Xy shift = back(place) - PlaceOf(point);
    board.is_seen[spot] =
        chances[kNoPoint] < 0.5 && std::abs(shift) < kLongestShift;
    if (board.is_seen[spot]) board.shifts[spot] = shift;
    ++spot;
  }
  if (misplaced > kMostMisplaced ||
      std::ranges::count(board.is_seen, true) < kFewestSeen) {
    return std::nullopt;
  }
  return board;
}

std::vector<FoundBoard> FindBoards(const Pyramid& picture,
                                   const Networks& networks) {
  // Bounds the time on a picture of something else.
  constexpr int kMostFailures = 8;
  std::vector<FoundBoard> boards;
  const auto is_known = [&](const Homography& frame) {
    return std::ranges::any_of(boards, [&](const FoundBoard& board) {
      return std::abs(board.frame.Inverse()(frame(0))) < kRingOfDots;
    });
  };
  int failures = 0;
  for (const Candidate& candidate : Candidates(picture, networks.finder)) {
    if (is_known(candidate.frame)) continue;
    const auto board = AlignBoard(picture, networks, Upright(candidate.frame));
    if (board) {
      boards.push_back(*board);
    } else if (++failures == kMostFailures) {
      break;
    }
  }
  SortForReading(boards);
  return boards;
}

}  // namespace vierer::picture
