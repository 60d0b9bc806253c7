// The networks that read a diagram, and what each of them is shown.
// docs/contributors/pictures.md says how they work together.

#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "absl/strings/string_view.h"
#include "engine/game.h"
#include "formats/picture/conv_net.h"
#include "formats/picture/homography.h"
#include "formats/picture/image.h"

namespace vierer::picture {

struct Networks {
  // Nothing if the number of bytes is wrong.
  static std::optional<Networks> Of(absl::string_view bytes);
  // Those of assets/reader.nnue.
  static const Networks& BuiltIn();

  // In the order of the file.
  ConvNet finder;
  ConvNet aligner;
  ConvNet spot_features;
  ConvNet spot_classes;
  ConvNet number_features;
  ConvNet number_classes;
  ConvNet stack;
};

// The size of a patch. In *board units*, e5 is the origin and neighbouring
// points are 1 apart.
struct Window {
  // `frame` takes board units to the picture. Its origin is the patch's centre.
  Image Cut(const Pyramid& picture, const Homography& frame) const;

  int width;
  int height;
  int channels;
  double pixels_per_unit;
};

// The input of all networks but the finder: the patches less their common mean
// colour, and divided by their spread.
std::vector<Tensor> Standardised(std::span<const Image> patches);

// The finder sees a whole picture at one scale. Each cell of its output has the
// logit that a board's centre is near, and then that board's Pose.
inline constexpr int kFinderStride = 16;
// In its pixels. It sees the picture at every power of two, so these overlap.
inline constexpr double kMinFinderSpacing = 5;
inline constexpr double kMaxFinderSpacing = 13;
// How much each pixel of a grey image stands out from those around it, with
// 128 for not at all. So faint lines and strong ones look alike.
Image LocalContrast(const Image& grey);

// The map from board units to the finder's pixels, around a cell. It is the
// same for a board that is turned by a sixth.
struct Pose {
  static constexpr double kUsualSpacing = 8;

  Homography Frame() const;

  std::complex<float> centre;       // In strides.
  std::complex<float> turn;         // Of six times the angle.
  std::complex<float> stretch;      // Times 4.
  std::complex<float> perspective;  // Times 16.
  float log_spacing;                // Relative to the usual one.
};

// The aligner sees what may be a point of the board. Its outputs are a logit
// for each PointKind, and the x and y from the patch's centre to that point.
inline constexpr Window kPointWindow = {24, 24, Image::kGrey, 10};
enum PointKind : uint8_t { kNoPoint, kSpotPoint, kDotPoint, kPointKinds };

// Each spot has features. Its class follows from them, and from their maxima
// and means over the board, which tell the diagram's style.
inline constexpr Window kSpotWindow = {32, 32, Image::kRgb, 24};
enum SpotClass : uint8_t {
  kEmptySpot,
  kWhiteSingle,
  kBlackSingle,
  kWhiteGipf,
  kBlackGipf,
  kUnclearSpot,  // It is covered, or has a mark that may mean anything.
  kSpotClasses
};

// The number networks see a place where a diagram may name a reserve. Their
// outputs are a logit for each count, one for none, and one for each owner.
inline constexpr Window kNumberWindow = {128, 64, Image::kGrey, 40};
inline constexpr int kNoNumber = 19;
// By player.
inline constexpr std::array<Xy, 2> kGf1Numbers = {Xy(-3.45, 4.35),
                                                  Xy(3.45, 4.35)};
inline constexpr std::array<Xy, 2> kOwnNumbers = {Xy(-3.6, -3.9),
                                                  Xy(3.6, -3.9)};

// The stack network's first channel adds up to the pieces in a stack of GF1's.
inline constexpr Window kStackWindow = {32, 128, Image::kGrey, 24};
// Black's is mirrored.
inline Homography StackFrame(Player player) {
  const double side = player == 0 ? 1 : -1;
  return {Xy(-4.33 * side, 2.2), side, Xy(0, 1)};
}

}  // namespace vierer::picture
