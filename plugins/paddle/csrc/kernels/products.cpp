// Matrix products.
#include "array/products.h"

#include "kernel.h"

namespace plugin {
namespace {

// The operands as matrices. A vector is a row on the left and a column on the right, and is never transposed.
struct Product {
  Product(In x, In y, bool transposes_x, bool transposes_y)
      : flips_left(transposes_x && x.rank() > 1),
        flips_right(transposes_y && y.rank() > 1),
        left(x.rank() == 1 ? x.with_axis(0)
             : flips_left  ? x.transposed()
                           : x),
        right(y.rank() == 1 ? y.with_axis(1)
              : flips_right ? y.transposed()
                            : y) {}

  void give_gradients(In gradient, Out dx, Out dy) const {
    const Dims batch =
        broadcast_shape(part(left.shape, 0, left.rank() - 2), part(right.shape, 0, right.rank() - 2));
    Array g = reshape(gradient, batch + Dims{left.size(-2), right.size(-1)}), a = left;
    if (dx) {
      const Array share = sum_to(matmul(g, right.transposed()), left.shape);
      dx = flips_left ? share.transposed() : share;
    }
    if (!dy) return;
    // For a weight, one product adds up over the batch too.
    if (right.rank() == 2) {
      const int64_t rows = count_of(batch) * left.size(-2);
      a = reshape(a, {rows, a.size(-1)}), g = reshape(g, {rows, g.size(-1)});
    }
    dy = flips_right ? sum_to(matmul(g.transposed(), a), right.transposed().shape)
                     : sum_to(matmul(a.transposed(), g), right.shape);
  }

  bool flips_left, flips_right;
  Array left, right;
};

}  // namespace

void offer_products() {
  const acl::Dtypes dtypes = floats(op::Mm) & floats(op::BatchMatMul);
  kernel("matmul", dtypes, [](In x, In y, bool transposes_x, bool transposes_y, Out out) {
    const Product product(x, y, transposes_x, transposes_y);
    out = matmul(product.left, product.right);
  });
  kernel("matmul_grad", dtypes, [](In x, In y, In g, bool transposes_x, bool transposes_y, Out dx, Out dy) {
    Product(x, y, transposes_x, transposes_y).give_gradients(g, dx, dy);
  });
  kernel("bmm", dtypes, [](In x, In y, Out out) { out = matmul(x, y); });
  kernel("bmm_grad", dtypes,
         [](In x, In y, In g, Out dx, Out dy) { Product(x, y, false, false).give_gradients(g, dx, dy); });
}

}  // namespace plugin
