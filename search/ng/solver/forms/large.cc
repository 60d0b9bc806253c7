#include <type_traits>

#include "engine/ng/position.h"
#include "engine/ng/shapes.h"
#include "search/common/perft.h"
#include "search/limits.h"
#include "search/ng/solver/forms.h"
#include "search/solution.h"

namespace vierer::ng {

static_assert(search::BoundsSteps<Ng>);

search::PerftCount Perft(const Position& position, int depth,
                         const search::Limits& limits) {
  return WithShape(
      position.GetBoard(),
      [&]<typename Shape>(std::type_identity<Shape>) {
        return CompiledFor<Shape>::Perft(position, depth, limits);
      },
      [&] { return search::Perft<Ng>(position, depth, limits); });
}

}  // namespace vierer::ng
