#include "train/gipf/plot.h"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_format.h"

namespace vierer::train {
namespace {

struct Dot {
  double value = 0;
  double error = 0;
  bool hollow = false;
};

struct Curve {
  const char* colour;
  std::vector<Dot> dots = {};
};

constexpr int kPanelWidth = 320;
constexpr int kPanelHeight = 280;

// One chart, with a dot for each generation.
class Panel {
 public:
  explicit Panel(std::vector<Curve> curves) : curves_(std::move(curves)) {
    low_ = high_ = curves_.front().dots.front().value;
    for (const Curve& curve : curves_) {
      for (const Dot& dot : curve.dots) {
        low_ = std::min(low_, dot.value - dot.error);
        high_ = std::max(high_, dot.value + dot.error);
      }
    }
    // Ticks are at 1, 2 or 5 times a power of ten.
    const double rough =
        std::max({high_ - low_, std::abs(high_) / 50, 1e-6}) / 6;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    tick_ = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
    low_ = tick_ * std::floor(low_ / tick_);
    high_ = std::max(tick_ * std::ceil(high_ / tick_), low_ + tick_);
  }

  std::string Svg(int place, const char* title, const char* legend) const {
    std::string svg = absl::StrFormat(
        "<g transform='translate(%d)'>\n"
        "<text x='%d' y='20' font-weight='bold'>%s</text>\n"
        "<text x='%d' y='37' fill='#555'>%s</text>\n",
        place * kPanelWidth, kLeft, title, kLeft, legend);
    svg += Axes();
    for (const Curve& curve : curves_) svg += Draw(curve);
    return svg + "</g>\n";
  }

 private:
  static constexpr int kLeft = 56;
  static constexpr int kRight = kPanelWidth - 16;
  static constexpr int kTop = 52;
  static constexpr int kBottom = kPanelHeight - 44;

  size_t Count() const { return curves_.front().dots.size(); }
  double X(size_t index) const {
    return std::lerp(kLeft, kRight, (index + 0.5) / Count());
  }
  double Y(double value) const {
    return std::lerp(kBottom, kTop, (value - low_) / (high_ - low_));
  }

  std::string Axes() const {
    std::string svg;
    for (auto i = std::lround(low_ / tick_); i <= std::lround(high_ / tick_);
         ++i) {
      const double y = Y(i * tick_);
      absl::StrAppendFormat(
          &svg,
          "<path d='M%d %.1fH%d' stroke='#ddd'/>"
          "<text x='%d' y='%.1f' text-anchor='end'>%g</text>\n",
          kLeft, y, kRight, kLeft - 6, y + 4, i * tick_);
    }
    const auto label = [&](double x, int y, const absl::AlphaNum& text) {
      absl::StrAppendFormat(
          &svg, "<text x='%.1f' y='%d' text-anchor='middle'>%s</text>\n", x, y,
          text.Piece());
    };
    for (size_t i = 0; i < Count(); i += 1 + (Count() / 12)) {
      label(X(i), kBottom + 17, i + 1);
    }
    label((kLeft + kRight) / 2.0, kBottom + 34, "generation");
    return svg;
  }

  std::string Draw(const Curve& curve) const {
    std::string line;
    std::string dots;
    for (size_t i = 0; i < Count(); ++i) {
      const Dot& dot = curve.dots[i];
      absl::StrAppendFormat(&line, "%.1f,%.1f ", X(i), Y(dot.value));
      absl::StrAppendFormat(&dots,
                            "<path d='M%.1f %.1fV%.1f'/><circle cx='%.1f' "
                            "cy='%.1f' r='3' fill='%s'/>\n",
                            X(i), Y(dot.value - dot.error),
                            Y(dot.value + dot.error), X(i), Y(dot.value),
                            dot.hollow ? "white" : curve.colour);
    }
    return absl::StrFormat(
        "<g stroke='%s'><polyline points='%s' fill='none'/>\n%s</g>\n",
        curve.colour, line, dots);
  }

  std::vector<Curve> curves_;
  double low_ = 0;
  double high_ = 0;
  double tick_ = 0;
};

}  // namespace

std::string Plot(const std::vector<Report>& reports) {
  constexpr char kBlue[] = "#1f66b5";
  Curve training = {"#aaa"};
  Curve value = {kBlue};
  Curve policy = {kBlue};
  Curve elo = {kBlue};
  double champion = 0;
  for (const auto& [fit, result] : reports) {
    training.dots.push_back({fit.value_loss_taught});
    value.dots.push_back({fit.value_loss});
    policy.dots.push_back({fit.policy_loss});
    elo.dots.push_back(
        {champion + result.elo, result.elo_error, !result.Promotes()});
    if (result.Promotes()) champion += result.elo;
  }
  return absl::StrCat(
      absl::StrFormat(
          "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' "
          "font-family='sans-serif' font-size='12'>\n"
          "<rect width='100%%' height='100%%' fill='white'/>\n",
          3 * kPanelWidth, kPanelHeight),
      Panel({training, value})
          .Svg(0, "Loss of the value", "blue: held out; grey: taught"),
      Panel({policy}).Svg(1, "Loss of the policy", "held out"),
      Panel({elo}).Svg(2, "Elo, summed over the matches",
                       "at equal nodes; hollow: not promoted"),
      "</svg>\n");
}

}  // namespace vierer::train
