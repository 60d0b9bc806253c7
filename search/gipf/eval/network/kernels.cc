#include "search/gipf/eval/network/kernels.h"

#include "search/gipf/eval/network/kernels-inl.h"

#if defined(__AVX2__) && defined(__BMI2__) && defined(__FMA__) && \
    defined(__F16C__)
static_assert(HWY_TARGET <= HWY_AVX2, "Highway leaves the wide vectors unused");
#endif

namespace vierer::gipf::network {

void VectorKernels::Accumulate(Rows added, Rows removed, Sums& sums) {
  HWY_NAMESPACE::Kernels::Accumulate(added, removed, sums);
}

void VectorKernels::Activate(const Sums& sums, Products& products) {
  HWY_NAMESPACE::Kernels::Activate(sums, products);
}

template <int kOutputs>
void VectorKernels::Multiply(const Layer<kOutputs>& layer,
                             const Products& products,
                             Row<int32_t, kOutputs>& outputs) {
  HWY_NAMESPACE::Kernels::Multiply(layer, products, outputs);
}
template void VectorKernels::Multiply(const Layer<kHidden>&, const Products&,
                                      Row<int32_t, kHidden>&);
template void VectorKernels::Multiply(const Layer<kPolicies>&, const Products&,
                                      Row<int32_t, kPolicies>&);

}  // namespace vierer::gipf::network
