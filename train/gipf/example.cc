#include "train/gipf/example.h"

#include <algorithm>

#include "engine/gipf/movegen/bits.h"
#include "engine/gipf/symmetry.h"
#include "search/common/guide.h"

namespace vierer::train {

GipfExample ExampleOf(const Sample& sample, int symmetry,
                      gipf::network::Evaluator* evaluator) {
  namespace lines = gipf::network::lines;
  using gipf::kLineCount;
  const gipf::Position position = Transformed(sample.GetPosition(), symmetry);
  const PushChoice choice = ChoiceOf(sample, symmetry);
  lines::Inputs inputs;
  Read(position, inputs);

  GipfExample example = {.chance = sample.chance / Sample::kSure};
  std::ranges::copy(inputs.counts, example.counts.begin());
  int16_t* link = example.links.data();
  for (int number = 0; number < kLineCount; ++number) {
    const lines::Graph::Line& line = lines::kGraph.lines[number];
    const lines::Reading reading = inputs.readings[number];
    example.patterns[number] = reading.pattern;
    for (int i = 0; i < line.length; ++i) {
      *link++ = inputs.links[number][i] / sizeof(lines::Link);
    }
    for (int way = 0; way < 2; ++way) {
      const int push = line.push + (kLineCount * (way ^ reading.is_reversed));
      const int numbered = number + (kLineCount * way);
      example.pushes |= ((choice.pushes >> push) & 1) << numbered;
      if (push == choice.best) example.best = numbered;
    }
  }
  if (evaluator != nullptr) {
    example.engine_value = evaluator->Evaluate(position) / search::kCpPerLogit;
    example.engine_policy = evaluator->PolicyOf(position)[choice.best] / 100.0F;
  }
  return example;
}

}  // namespace vierer::train
