"""`CompilerConfig`. docs/torchair.md gives each option's effect."""

from functools import partial

from torchair._idle import ONE_STREAM
from torchair.configs import _options as is_
from torchair.configs._options import Group, Option

__all__ = ["CompilerConfig"]

_GE = "only GE could honour it, and the graph runs on torch_npu's own executor"

_TOGETHER = "the forward and the backward pass are always compiled as two graphs"

_compiled = partial(Option, way="compiled")
_captured = partial(Option, way="captured")
_dumping = partial(_compiled, needs="dump_config.enable_dump")


class _GraphDump(Group):
    type = Option(None, is_.one_of(None, "txt", "pbtxt", "py", "svg"))
    path = Option(None, is_.path, needs="debug.graph_dump.type")


class _DataDump(Group):
    type = Option(None, is_.one_of(None, "npy"))
    path = Option(None, is_.path, needs="debug.data_dump.type")
    filter = Option(None, is_.function, needs="debug.data_dump.type")


class _FxSummary(Group):
    type = Option(None, is_.one_of(None, "csv"))
    skip_compile = Option(True, is_.boolean, needs="debug.fx_summary.type")


class _AclGraphDebug(Group):
    clone_input = _captured(True, is_.boolean)
    remove_cat_ops = Option(True, is_.boolean, "a concatenation is always a kernel of its own")
    static_capture_size_limit = _captured(64, partial(is_.at_least, 1))
    enable_output_clone = _captured(True, is_.boolean)
    disable_mempool_reuse_in_same_fx = _captured(False, is_.boolean)
    disable_reinplace_inplaceable_ops_pass = _captured(False, is_.boolean)
    disable_reinplace_input_mutated_ops_pass = _captured(False, is_.boolean)


class _Debug(Group):
    graph_dump = _GraphDump()
    data_dump = _DataDump()
    fx_summary = _FxSummary()
    aclgraph = _AclGraphDebug()
    run_eagerly = Option(False, is_.boolean)
    deadlock_check = Option(False, is_.boolean, ONE_STREAM)


class _AclGraph(Group):
    use_custom_pool = _captured(None, is_.pool)


class _ExportExperimental(Group):
    enable_record_nn_module_stack = Option(False, is_.boolean, way="exported")
    auto_atc_config_generated = Option(False, is_.boolean, "ATC cannot read the exported file")
    enable_lite_export = Option(False, is_.boolean, _GE)


class _Export(Group):
    export_mode = Option(False, is_.boolean, "only dynamo_export exports")
    export_path_dir = Option("./", is_.existing_folder, "dynamo_export takes export_path")
    export_name = Option(None, is_.text, "dynamo_export takes export_name")
    weight_name = Option(None, is_.text, "the weights are always in the exported file")
    experimental = _ExportExperimental()


class _Dump(Group):
    enable_dump = _compiled(False, is_.boolean)
    dump_path = _dumping("./", is_.existing_folder)
    dump_mode = _dumping("all", is_.one_of("all", "input", "output"))
    dump_step = _dumping("", is_.steps)
    dump_layer = _dumping("", is_.matching(r"[\w\s]*", "mm add_1"))
    dump_data = _dumping("tensor", is_.one_of("tensor", "stats"))
    data_dump_stage = Option(
        "optimized", is_.one_of("optimized", "original"), needs="dump_config.enable_dump debug.data_dump.type"
    )
    quant_dumpable = Option(False, is_.boolean, _GE)
    dump_config_path = Option(None, is_.existing_file, _GE)


class _Fusion(Group):
    fusion_switch_file = _compiled(None, is_.existing_file)


class _Experimental(Group):
    keep_inference_input_mutations = Option(True, is_.boolean)
    pattern_fusion_pass = Option(True, is_.boolean)
    remove_noop_ops = Option(True, is_.boolean)
    enable_view_optimize = Option(True, is_.boolean, "a view never launches anything")
    frozen_parameter = Option(False, is_.boolean, "each call uses the parameters as they then are")
    npu_fx_pass = Option(False, is_.boolean, "pattern_fusion_pass and fusion_switch_file govern all fusion")
    enable_ref_data = Option(False, is_.boolean, "mutated inputs are always updated where they are")
    aot_config_enable_joint_graph = Option(False, is_.boolean, _TOGETHER)
    aot_config_output_loss_index = Option(0, partial(is_.at_least, 0), _TOGETHER)
    topology_sorting_strategy = Option(
        "DFS", is_.one_of("DFS", "BFS", "RDFS", "StableRDFS"), "operators run in the order of the program"
    )
    memory_efficiency = Option(False, is_.boolean, _GE)
    cc_parallel_enable = Option(False, is_.boolean, _GE)
    tiling_schedule_optimize = Option(False, is_.boolean, _GE)
    jit_compile = Option("auto", is_.one_of("auto"), _GE)
    static_model_ops_lower_limit = Option(None, partial(is_.at_least, -1), _GE)


class _Inference(Group):
    dynamic_gears_merge_policy = Option(
        "zip", is_.one_of("zip", "product"), "only the combinations of gears that are met are compiled"
    )


class _Ge(Group):
    oo_level = _compiled("O3", is_.one_of("O3", "O1"))
    oo_constant_folding = _compiled(None, is_.one_of(None, True, False))
    oo_dead_code_elimination = _compiled(None, is_.one_of(None, True, False))
    enable_single_stream = Option(False, is_.boolean, ONE_STREAM)
    export_compile_stat = Option("2", is_.one_of("2", "1", "0"), _GE)
    aicore_num = Option(None, is_.text, _GE)
    optimization_switch = Option(None, is_.text, _GE)
    multistream_parallel_mode = Option(None, is_.text, _GE)


class _Aoe(Group):
    aoe_mode = Option(None, is_.one_of(None, "2"), _GE)
    work_path = Option("./", is_.existing_folder, _GE)
    aoe_config_file = Option(None, is_.existing_file, _GE)


class CompilerConfig(Group):
    """The options of `get_npu_backend`. Set one by assignment, and read it by `.value`."""

    mode = Option("max-autotune", is_.one_of("max-autotune", "reduce-overhead", "npugraph_ex"))
    post_grad_custom_pre_pass = Option(None, is_.function)
    post_grad_custom_post_pass = Option(None, is_.function)
    debug = _Debug()
    aclgraph_config = _AclGraph()
    export = _Export()
    dump_config = _Dump()
    fusion_config = _Fusion()
    experimental_config = _Experimental()
    inference_config = _Inference()
    ge_config = _Ge()
    aoe_config = _Aoe()
