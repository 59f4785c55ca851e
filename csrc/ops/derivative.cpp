#include "ops/derivative.h"

#include <torch/csrc/autograd/functions/utils.h>

namespace npu {
namespace {

namespace autograd = torch::autograd;

// Calls `visit(index, tensor)` for the tensors among `values`, those in lists too.
void visit_tensors(c10::ArrayRef<c10::IValue> values, const auto& visit) {
  for (size_t index = 0; index < values.size(); ++index) {
    const c10::IValue& value = values[index];
    for (const c10::IValue& item : value.isTensorList() ? value.toListRef() : c10::ArrayRef(value)) {
      if (item.isTensor() && item.toTensor().defined()) visit(index, item.toTensor());
    }
  }
}

struct Rule {
  enum From { kArgument, kResult, kGradient, kWanted, kDefault };
  static constexpr std::array<std::string_view, 5> kWords{"argument", "result", "grad", "wanted", "default"};

  c10::OperatorHandle forward;
  std::optional<c10::OperatorHandle> backward;
  std::vector<size_t> of;
  std::vector<std::pair<From, size_t>> sources;
};

class FusedBackward final : public autograd::Node {
 public:
  FusedBackward(const Rule& rule, c10::ArrayRef<c10::IValue> arguments)
      : rule_(rule), saved_(rule.sources.size()) {
    visit_tensors(arguments, [&](size_t index, const at::Tensor& tensor) {
      add_next_edge(autograd::impl::gradient_edge(tensor));
      argument_of_edge_.push_back(index);
    });
    save(Rule::kArgument, arguments);
  }

  void save(Rule::From wanted, c10::ArrayRef<c10::IValue> values) {
    for (size_t i = 0; i < saved_.size(); ++i) {
      const auto [from, index] = rule_.sources[i];
      if (from != wanted) continue;
      if (values[index].isTensor()) {
        saved_[i].tensor.emplace(values[index].toTensor(), /*is_output=*/from == Rule::kResult);
      } else {
        saved_[i].value = values[index];
      }
    }
  }

  std::string name() const override { return rule_.forward.schema().name() + "_backward"; }

  void release_variables() override {
    const std::lock_guard lock(mutex_);
    for (Saved& saved : saved_) {
      if (saved.tensor) saved.tensor->reset_data();
    }
  }

 private:
  struct Saved {
    c10::IValue value;
    std::optional<autograd::SavedVariable> tensor;
  };

  autograd::variable_list apply(autograd::variable_list&& gradients) override {
    const std::lock_guard lock(mutex_);
    const std::vector<size_t>& of = rule_.of;
    std::vector<std::optional<size_t>> edge_of_result(of.size());
    for (size_t edge = 0; edge < num_outputs(); ++edge) {
      if (!task_should_compute_output(edge)) continue;
      const auto place = std::ranges::find(of, argument_of_edge_[edge]);
      const c10::FunctionSchema& schema = rule_.forward.schema();
      TORCH_CHECK_NOT_IMPLEMENTED(place != of.end(), schema.name(), " has no derivative with respect to ",
                                  schema.arguments()[argument_of_edge_[edge]].name());
      edge_of_result[place - of.begin()] = edge;
    }
    autograd::variable_list results(num_outputs());
    if (!rule_.backward || !gradients[0].defined()) return results;

    c10::List<bool> wanted;
    for (const auto& edge : edge_of_result) wanted.push_back(edge.has_value());
    torch::jit::Stack stack;
    for (size_t i = 0; i < saved_.size(); ++i) {
      switch (rule_.sources[i].first) {
        case Rule::kGradient:
          stack.emplace_back(gradients[0]);
          break;
        case Rule::kWanted:
          stack.emplace_back(wanted);
          break;
        case Rule::kDefault:
          stack.push_back(rule_.backward->schema().arguments()[i].default_value().value());
          break;
        default:
          stack.push_back(saved_[i].tensor ? saved_[i].tensor->unpack(getptr()) : saved_[i].value);
      }
    }
    rule_.backward->callBoxed(stack);
    for (size_t i = 0; i < of.size(); ++i) {
      if (edge_of_result[i]) results[*edge_of_result[i]] = std::move(stack[i]).toTensor();
    }
    return results;
  }

  const Rule& rule_;
  std::vector<size_t> argument_of_edge_;
  std::vector<Saved> saved_;  // for each argument of the backward operator
};

class FusedAutograd final : public c10::OperatorKernel {
 public:
  explicit FusedAutograd(Rule rule) : rule_(std::move(rule)) {}

  void operator()(const c10::OperatorHandle& op, c10::DispatchKeySet keys, torch::jit::Stack* stack) const {
    const c10::FunctionSchema& schema = op.schema();
    const auto arguments = torch::jit::last(*stack, schema.arguments().size());
    bool requires_grad = false;
    visit_tensors(arguments, [&](size_t, const at::Tensor& tensor) {
      requires_grad |= tensor.requires_grad();
      TORCH_CHECK_NOT_IMPLEMENTED(!tensor._fw_grad(0).defined(), schema.name(),
                                  " has no forward-mode derivative");
    });
    c10::intrusive_ptr<FusedBackward> node;
    if (requires_grad && at::GradMode::is_enabled())
      node = c10::make_intrusive<FusedBackward>(rule_, arguments);
    {
      const at::AutoDispatchBelowAutograd below;
      op.redispatchBoxed(keys & c10::after_autograd_keyset, stack);
    }
    if (!node) return;
    const auto results = torch::jit::last(*stack, schema.returns().size());
    visit_tensors(rule_.backward ? results.slice(0, 1) : results, [&](size_t, const at::Tensor& result) {
      if (result.is_floating_point()) autograd::set_history(result, node);
    });
    node->save(Rule::kResult, results);
  }

 private:
  Rule rule_;
};

c10::OperatorHandle find_fused(const std::string& name) {
  return c10::Dispatcher::singleton().findOp(torch::jit::parseName("npu::" + name)).value();
}

}  // namespace

void register_autograd(const std::string& name, const std::optional<Derivative>& derivative) {
  static auto& library =
      *new torch::Library(torch::Library::IMPL, "npu", c10::DispatchKey::Autograd, __FILE__, __LINE__);
  Rule rule{find_fused(name), {}, {}, {}};
  if (derivative) {
    const auto& [backward, of, sources] = *derivative;
    rule.backward = find_fused(backward);
    rule.of = of;
    for (const auto& [word, index] : sources) {
      const auto place = std::ranges::find(Rule::kWords, word);
      TORCH_CHECK_VALUE(place != Rule::kWords.end(), name, " has nothing for the argument ", word, " of ",
                        backward);
      rule.sources.emplace_back(static_cast<Rule::From>(place - Rule::kWords.begin()), index);
    }
  }
  library.impl(name.c_str(),
               torch::CppFunction::makeFromBoxedFunctor(std::make_unique<FusedAutograd>(std::move(rule))));
}

}  // namespace npu
