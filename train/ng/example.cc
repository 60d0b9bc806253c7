#include "train/ng/example.h"

#include <cstddef>

#include "search/common/guide.h"

namespace vierer::train {

NgExample ExampleOf(const NgSample& sample, ng::network::Evaluator* evaluator) {
  const ng::network::Inputs& inputs = sample.inputs;
  NgExample example = {.features = inputs.features, .chance = sample.chance};
  ng::network::Cells cells;
  cells.Read(inputs);
  int count = 0;
  ForEachStack(inputs, [&](ng::Cell top, ng::Cell bottom) {
    const int first = count;
    for (ng::Cell cell = bottom; cell >= top; --cell) {
      if (!cells.IsFree(cell)) continue;
      NgExample::FreeCell& free = example.cells[count];
      for (size_t i = 0; i < free.patterns.size(); ++i)
        free.patterns[i] =
            PatternOf(ng::network::kDirections[i], cells.LineOf(cell, i));
      free.kind = cells.KindOf(cell);
      free.height = count++ - first;
      if ((sample.choices >> cell & 1) != 0)
        free.choice =
            cell == sample.best ? NgExample::kBest : NgExample::kWorse;
    }
    for (int i = first; i < count; ++i) example.cells[i].stack = count - first;
  });
  if (evaluator != nullptr) {
    const int cp = evaluator->Evaluate(inputs);
    example.engine_value =
        (inputs.features.last_moves != 0 ? cp : -cp) / search::kCpPerLogit;
    if (sample.choices != 0)
      example.engine_policy = evaluator->LogitOf(sample.best) / 100.0F;
  }
  return example;
}

}  // namespace vierer::train
