#include "train/picture/samples.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "engine/gipf/position.h"
#include "formats/picture/homography.h"
#include "formats/picture/image.h"
#include "formats/picture/lattice.h"
#include "formats/picture/networks.h"
#include "train/picture/dice.h"
#include "train/picture/scene.h"

namespace vierer::train {
namespace {

using picture::Homography;
using picture::Image;
using picture::PlaceOf;
using Kind = Scene::Kind;

// The inverse of Pose::Frame().
picture::Pose PoseOf(const Homography& frame) {
  constexpr double kTiny = 1e-4;
  const Xy right = (frame({kTiny, 0}) - frame(0)) / kTiny;
  const Xy down = (frame({0, kTiny}) - frame(0)) / kTiny;
  const Xy similar = (right - (down * Xy(0, 1))) / 2.0;
  const Xy mirrored = (right + (down * Xy(0, 1))) / 2.0;
  const Xy direction = similar / std::abs(similar);
  using Pair = std::complex<float>;
  return {.centre = Pair(frame(0) / double{picture::kFinderStride}),
          .turn = Pair(std::pow(direction, 6)),
          .stretch = Pair(4.0 * mirrored / std::conj(similar)),
          .perspective = Pair(16.0 * frame.Perspective() * direction),
          .log_spacing = static_cast<float>(
              std::log(std::abs(similar) / picture::Pose::kUsualSpacing))};
}

class Cutter {
 public:
  Cutter(Scene scene, Dice& dice, std::map<std::string, std::string>& samples)
      : scene_(std::move(scene)),
        picture_(std::move(scene_.image)),
        dice_(dice),
        samples_(samples) {}

  void CutAll() {
    CutForFinder();
    for (int i = 0; i < 14; ++i) CutPoint();
    if (HasBoard()) CutSpots();
    for (int i = 0; i < 4; ++i) CutReserve(/*player=*/i % 2);
  }

 private:
  bool HasBoard() const { return scene_.kind != Kind::kNoBoard; }

  void Add(const char* model, const std::vector<float>& labels,
           std::span<const Image> patches) {
    std::string& bytes = samples_[model];
    bytes.append(reinterpret_cast<const char*>(labels.data()),
                 labels.size() * sizeof(float));
    for (const Image& patch : patches)
      bytes.append(patch.bytes.begin(), patch.bytes.end());
  }

  // A frame around `centre` that is wrong by up to so much, in its place and in
  // its shape.
  Homography Near(Xy centre, double shift, double shape) {
    const Xy factor = 1.0 + dice_.Within(shape);
    const Xy right = factor + dice_.Within(shape / 2);
    const Xy down = (factor * Xy(0, 1)) + dice_.Within(shape / 2);
    return {centre + dice_.Within(shift), right, down};
  }

  // The first label is 1 for a board of the right size, 0 for none, and -1
  // where either answer will do.
  void CutForFinder() {
    constexpr int kSide = 128;
    const double spacing =
        dice_.Chance(0.85)
            ? dice_.Size(picture::kMinFinderSpacing, picture::kMaxFinderSpacing)
            : dice_.Size(3, 40);
    const double step = scene_.frame.ScaleAt(0) / spacing;
    const Xy offset = Xy(kSide, kSide) / 2.0 + dice_.Within(26);
    const auto place =
        Homography::Similarity(scene_.frame(0) - (offset * step), step);
    const Image patch =
        LocalContrast(picture_.Cut(place, kSide, kSide, Image::kGrey));
    const auto is_within = [&](double slack) {
      return spacing >= picture::kMinFinderSpacing / slack &&
             spacing <= picture::kMaxFinderSpacing * slack;
    };
    const picture::Pose pose = PoseOf(Homography::Similarity({-0.5, -0.5}, 1) *
                                      place.Inverse() * scene_.frame);
    std::vector<float> labels = {!HasBoard() || !is_within(1.25) ? 0.0F
                                 : is_within(1)                  ? 1.0F
                                                                 : -1.0F};
    for (const auto pair :
         {pose.centre, pose.turn, pose.stretch, pose.perspective}) {
      labels.insert(labels.end(), {pair.real(), pair.imag()});
    }
    labels.push_back(pose.log_spacing);
    Add("finder", labels, {&patch, 1});
  }

  void CutPoint() {
    static const auto kPoints = picture::PointsWithin(picture::kRingOfDots + 1);
    gipf::Point point;
    do {
      point = kPoints[dice_.Below(static_cast<int>(kPoints.size()))];
    } while (point.Ring() > picture::kRingOfDots && dice_.Chance(0.6));
    const Xy place = PlaceOf(point) + scene_.Bend(PlaceOf(point).real());
    Homography near = Near(place, dice_.OneOf({0.12, 0.3, 0.45}), 0.13);
    picture::PointKind kind = point.IsSpot()  ? picture::kSpotPoint
                              : point.IsDot() ? picture::kDotPoint
                                              : picture::kNoPoint;
    if (!HasBoard()) {
      // Another game's lattice looks like ours from so near, unless it is
      // turned.
      near = near * Homography::Similarity(
                        0, std::polar(1.0, picture::kSixthTurn / 2));
    } else if (dice_.Chance(0.05)) {
      near = near * Homography::Similarity(
                        dice_.Within(0.5),
                        dice_.OneOf({0.5, 1.8}) * dice_.Direction());
      kind = picture::kNoPoint;
    }
    if (!HasBoard() || !picture_.Base().Contains(scene_.frame(place)))
      kind = picture::kNoPoint;
    const Xy miss = near.Inverse()(place);
    const Image patch =
        picture::kPointWindow.Cut(picture_, scene_.frame * near);
    Add("aligner",
        {static_cast<float>(kind), static_cast<float>(miss.real()),
         static_cast<float>(miss.imag())},
        {&patch, 1});
  }

  void CutSpots() {
    const Homography shape = Near(0, 0, 0.05);
    std::vector<Image> patches;
    for (const gipf::Point point :
         picture::PointsWithin(picture::kRingOfSpots)) {
      const Xy place = PlaceOf(point) + scene_.Bend(PlaceOf(point).real());
      patches.push_back(picture::kSpotWindow.Cut(
          picture_,
          scene_.frame * Near(place, dice_.OneOf({0.04, 0.09}), 0) * shape));
    }
    Add("spots", {scene_.visible.begin(), scene_.visible.end()}, patches);
  }

  bool Shows(Xy corner, Xy opposite) const {
    return std::ranges::all_of(Rectangle(corner, opposite), [&](Xy place) {
      return picture_.Base().Contains(scene_.Pixel(place));
    });
  }

  void CutNumber(Xy centre, int count, Player owner) {
    const Image patch = picture::kNumberWindow.Cut(
        picture_,
        scene_.frame *
            Near(centre + (0.3 * scene_.Bend(centre.real())), 0.12, 0.04));
    Add("number", {static_cast<float>(count), static_cast<float>(owner)},
        {&patch, 1});
  }

  void CutReserve(Player player) {
    const double side = player == gipf::kWhite ? -1 : 1;
    const int count = scene_.reserves[player];
    const auto shown = [&](bool is_shown) {
      return is_shown ? count : picture::kNoNumber;
    };
    if (scene_.kind == Kind::kGf1) {
      CutNumber(picture::kGf1Numbers[player],
                shown(Shows({4.2 * side, 4}, {3 * side, 4.7})), player);
      if (!Shows({4.3 * side, 0.8}, {4 * side, 4.5})) return;
      const Image patch = picture::kStackWindow.Cut(
          picture_,
          scene_.frame * Near(0, 0.1, 0.01) * picture::StackFrame(player));
      Add("stack", {static_cast<float>(count)}, {&patch, 1});
    } else if (scene_.kind == Kind::kOwn) {
      CutNumber(picture::kOwnNumbers[player],
                shown(Shows({3.3 * side, -4.35}, {3.95 * side, -3.3})), player);
    } else if (dice_.Chance(0.12)) {
      CutNumber(
          dice_.OneOf({picture::kGf1Numbers, picture::kOwnNumbers})[player],
          picture::kNoNumber, player);
    }
    // The reader also tries the other five ways up.
    if (dice_.Chance(0.05)) {
      const Xy centre =
          dice_.OneOf({picture::kGf1Numbers, picture::kOwnNumbers})[player];
      const Image patch = picture::kNumberWindow.Cut(
          picture_, picture::Turned(scene_.frame, 1 + dice_.Below(5)) *
                        Near(centre, 0.1, 0));
      Add("number", {picture::kNoNumber, static_cast<float>(player)},
          {&patch, 1});
    }
  }

  Scene scene_;
  picture::Pyramid picture_;
  Dice& dice_;
  std::map<std::string, std::string>& samples_;
};

}  // namespace

std::map<std::string, std::string> ReaderSamples(int scenes, uint64_t seed) {
  std::map<std::string, std::string> samples;
  Dice dice(seed);
  for (int i = 0; i < scenes; ++i)
    Cutter(RandomScene(dice), dice, samples).CutAll();
  return samples;
}

}  // namespace vierer::train
