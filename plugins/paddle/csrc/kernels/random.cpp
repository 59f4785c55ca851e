// Random numbers, from CANN's generators. Each call has a seed of its own.
#include "kernel.h"

namespace plugin {
namespace {

bool scales_in_training(Text mode) { return mode == "upscale_in_train"; }

Array dropped(In x, In mask, double probability, Text mode) {
  const Array kept = scales_in_training(mode) && probability < 1 ? x * (1 / (1 - probability)) : x;
  return select(cast(mask, ACL_BOOL), kept, full({}, x.dtype, 0));
}

Array at_inference(In x, double probability, Text mode) {
  return scales_in_training(mode) ? x : x * (1 - probability);
}

Array dropout_mask(const Dims& shape, double probability, int64_t seed) {
  require(probability >= 0 && probability <= 1, "the probability of dropout must be from 0 to 1");
  const Array mask = empty(shape, ACL_BOOL);
  if (mask.count() > 0) launch(op::InplaceBernoulli, mask, 1 - probability, seed, 0);
  return mask;
}

}  // namespace

void offer_random() {
  kernel("uniform", floats(op::InplaceUniform),
         [](const IntArray& shape, Dtype dtype, Number low, Number high, int seed, Out out) {
           const Array x = empty(shape, dtype);
           if (x.count() > 0) launch(op::InplaceUniform, x, low.real, high.real, next_seed(seed), 0);
           out = x;
         });
  kernel("gaussian", floats(op::InplaceNormal),
         [](const IntArray& shape, float mean, float deviation, int seed, Dtype dtype, Out out) {
           const Array x = empty(shape, dtype);
           if (x.count() > 0) launch(op::InplaceNormal, x, mean, deviation, next_seed(seed), 0);
           out = x;
         });
  kernel("uniform_inplace", floats(op::InplaceUniform),
         [](In, float low, float high, int seed, int diagonal, int, float, Out out) {
           if (diagonal != 0) throw acl::Unsupported{"diag_num is not supported"};
           const Array x = out.array();
           if (x.count() > 0) launch(op::InplaceUniform, x, low, high, next_seed(seed), 0);
         });
  kernel("gaussian_inplace", floats(op::InplaceNormal),
         [](In, float mean, float deviation, int seed, Out out) {
           const Array x = out.array();
           if (x.count() > 0) launch(op::InplaceNormal, x, mean, deviation, next_seed(seed), 0);
         });
  kernel("dropout", floats(op::InplaceBernoulli),
         [](In x, Optional given_seed, Number p, bool is_test, Text mode, int seed, bool fixes_seed, Out out,
            Out mask) {
           if (is_test) return out = at_inference(x, p.real, mode);
           const Array keeps = dropout_mask(x.shape, p.real,
                                            given_seed   ? integers_of(*given_seed).at(0)
                                            : fixes_seed ? seed
                                                         : next_seed());
           out = dropped(x, keeps, p.real, mode);
           mask = keeps.bits_as(ACL_UINT8);
         });
  kernel("dropout_grad", floats(op::InplaceBernoulli),
         [](In mask, In g, Number p, bool is_test, Text mode, Out out) {
           out = is_test ? at_inference(g, p.real, mode) : dropped(g, mask.bits_as(ACL_BOOL), p.real, mode);
         });
}

}  // namespace plugin
