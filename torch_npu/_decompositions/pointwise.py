"""Element-by-element functions."""

from torch_npu._decompositions._table import aten, borrow

borrow(aten.hypot, aten.logaddexp2, aten.special_entr, aten.heaviside)
