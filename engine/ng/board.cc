#include "engine/ng/board.h"

#include <algorithm>
#include <utility>

namespace vierer::ng {

Board::Board(Size size, std::vector<Ground> ground, Labels labels)
    : size_(size),
      ground_(std::move(ground)),
      labels_(std::move(labels)),
      leftward_(size.Cells()),
      rightward_(size.Cells()),
      catchments_(size.Cells()) {
  for (Cell cell = 0; cell < size_.Cells(); ++cell) {
    if (size_.RowOf(cell) == size_.height) continue;
    plain_ &= ground_[cell] == Ground::kOrdinary;
    symmetric_ &= ground_[cell] == Mirrored(ground_[size_.Mirrored(cell)]);
  }
  MarkArrows();
  TraceCatchments();
}

void Board::MarkArrows() {
  for (Cell left = 0, right = size_.Stride(); right < size_.Cells();
       ++left, ++right) {
    if (ground_[left] == Ground::kBlock || ground_[right] == Ground::kBlock) {
      continue;
    }
    if (ground_[left] == Ground::kRight) rightward_.Flip(left);
    if (ground_[right] == Ground::kLeft) leftward_.Flip(right);
  }
}

// Whether an arrow acts depends on the stones, so both paths are followed.
void Board::TraceCatchments() {
  for (int row = 0; row < size_.height; ++row) {
    for (int column = 0; column < size_.width; ++column) {
      const Cell cell = size_.At(column, row);
      if (ground_[cell] == Ground::kBlock) continue;
      const auto own = static_cast<int16_t>(column);
      const Catchment from_above =
          row == 0 ? Catchment{own, own} : catchments_[cell - 1];
      const auto widen = [&](Catchment& catchment) {
        catchment.first = std::min(catchment.first, from_above.first);
        catchment.last = std::max(catchment.last, from_above.last);
      };
      widen(catchments_[cell]);
      if (leftward_.Has(cell)) widen(catchments_[cell - size_.Stride()]);
      if (rightward_.Has(cell)) widen(catchments_[cell + size_.Stride()]);
    }
  }
}

Ground Mirrored(Ground ground) {
  if (ground == Ground::kLeft) return Ground::kRight;
  return ground == Ground::kRight ? Ground::kLeft : ground;
}

}  // namespace vierer::ng
