#include "search/gipf/eval/network/lines/evaluator.h"

#include <algorithm>

#include "search/common/guide.h"
#include "search/gipf/eval/network/lines/kernels-inl.h"

#if defined(__AVX2__) && defined(__BMI2__) && defined(__FMA__) && \
    defined(__F16C__)
static_assert(HWY_TARGET <= HWY_AVX2, "Highway leaves the wide vectors unused");
#endif

namespace vierer::gipf::network::lines {

int Evaluator::Evaluate(const Position& position) {
  position_ = position;
  Read(position, state_.inputs);
  const int logit = HWY_NAMESPACE::ComputeValue(*weights_, state_);
  constexpr auto kCp = static_cast<int>(search::kCpPerLogit);
  return std::clamp((logit * kCp) >> kSumShift, -search::kMaxCp,
                    search::kMaxCp);
}

Policy Evaluator::PolicyOf(const Position& position) {
  if (position_ != position) Evaluate(position);
  return HWY_NAMESPACE::ComputePolicy(*weights_, state_);
}

}  // namespace vierer::gipf::network::lines
