#include "registry.h"

namespace plugin {
namespace {

// Kernels of one operation differ only in what they are registered for.
auto& table = *new std::multimap<std::string, Kernel>;

struct Bound {
  const Kernel& kernel;
  Instance instance;
};

void* create(TF_OpKernelConstruction* construction) {
  const Status status;
  const std::unique_ptr<TF_Buffer, decltype(&TF_DeleteBuffer)> message(
      TF_OpKernelConstruction_GetNodeDef(construction, status), TF_DeleteBuffer);
  Bound* bound = nullptr;
  const bool is_made = guarded(status, [&] {
    status.check();
    Node node({static_cast<const char*>(message->data), message->length});
    bound = new Bound{table.find(node.op)->second, {std::move(node)}};
  });
  if (!is_made) TF_OpKernelConstruction_Failure(construction, status);
  return bound;
}

void compute(void* kernel, TF_OpKernelContext* context) {
  try {
    Bound& bound = *static_cast<Bound*>(kernel);
    Call call(context, bound.instance);
    bound.kernel.compute(call);
  } catch (...) {
    const Status status;
    set_to_current_exception(status);
    TF_OpKernelContext_Failure(context, status);
  }
}

void register_for(const std::string& op, const Kernel& kernel, TF_DataType dtype) {
  const Status status;
  TF_KernelBuilder* builder = TF_NewKernelBuilder(op.c_str(), kDeviceType, create, compute,
                                                  [](void* bound) { delete static_cast<Bound*>(bound); });
  if (kernel.type_attribute) TF_KernelBuilder_TypeConstraint(builder, kernel.type_attribute, dtype, status);
  if (const auto [name, other] = kernel.constraint; name)
    TF_KernelBuilder_TypeConstraint(builder, name, tensorflow_dtype(other), status);
  for (const char* input : kernel.host_inputs) TF_KernelBuilder_HostMemory(builder, input);
  TF_RegisterKernelBuilder(op.c_str(), builder, status);
  status.check();
}

}  // namespace

Kernel& Kernel::on_host(std::initializer_list<const char*> inputs) {
  host_inputs.insert(host_inputs.end(), inputs);
  return *this;
}

Kernel& Kernel::typed_by(const char* attribute) {
  type_attribute = attribute;
  return *this;
}

Kernel& Kernel::needs(const acl::Operator& op) {
  dtypes &= op.dtypes();
  return *this;
}

Kernel& Kernel::only_with(const char* attribute, Dtype dtype) {
  constraint = {attribute, dtype};
  return *this;
}

Kernel& add_kernel(const std::string& op, Dtypes dtypes, std::function<void(Call&)> compute) {
  return table.emplace(op, Kernel{std::move(compute), dtypes})->second;
}

void register_kernels() {
  static std::once_flag once;
  std::call_once(once, [] {
    table.clear();
    for (const auto add : {add_activations, add_arithmetic, add_layers, add_movement, add_optimizers,
                           add_random, add_reductions, add_slicing, add_spatial, add_variables}) {
      add();
    }
    for (const auto& [op, kernel] : table) {
      for (Dtypes rest = kernel.dtypes; rest != 0; rest &= rest - 1)
        register_for(op, kernel, tensorflow_dtype(static_cast<Dtype>(std::countr_zero(rest))));
      if (kernel.takes_variants) register_for(op, kernel, TF_VARIANT);
    }
  });
}

bool lacks_kernel(const Node& node) {
  const auto [first, last] = table.equal_range(node.op);
  for (auto entry = first; entry != last; ++entry) {
    const Kernel& kernel = entry->second;
    const auto attribute = node.attributes.find(kernel.type_attribute ? kernel.type_attribute : "");
    if (attribute == node.attributes.end()) return false;
    const Dtype dtype = dtype_from(attribute->second.dtype);
    if (dtype == ACL_DT_UNDEFINED || dtype == ACL_INT32 || kernel.dtypes & dtype_bit(dtype)) return false;
  }
  return first != last;
}

}  // namespace plugin
