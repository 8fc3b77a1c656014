add_core_library(gridcade_life
    block.cpp cells.cpp cells_builder.cpp snapshot.cpp soup.cpp timeline.cpp traces.cpp tree.cpp tree_drawing.cpp
    tree_editing.cpp
    rules/rule.cpp rules/rule_names.cpp rules/topology.cpp rules/transition.cpp
    engines/auto_engine.cpp engines/chunk.cpp engines/chunk_kernel.cpp engines/chunk_map.cpp engines/compiled_rule.cpp
    engines/cycle_skipper.cpp engines/engine.cpp engines/hash_engine.cpp engines/hash_store.cpp engines/intern_table.cpp
    engines/patch_kernel.cpp engines/seams.cpp engines/tile_engine.cpp engines/worker_pool.cpp
    formats/apgcode.cpp formats/comment_lines.cpp formats/dblife_file.cpp formats/leading_rule.cpp formats/life_file.cpp
    formats/life_json.cpp formats/likeness.cpp formats/listed_pattern.cpp formats/macrocell_reader.cpp
    formats/macrocell_writer.cpp formats/mcell_file.cpp formats/pasted_text.cpp formats/pattern.cpp
    formats/pattern_file.cpp formats/picture_row.cpp formats/plaintext_file.cpp formats/rle_body_reader.cpp
    formats/rle_body_writer.cpp formats/rle_file.cpp formats/rle_header.cpp formats/stated_rule.cpp
    formats/stray_lines.cpp formats/viewer_script.cpp)
target_link_libraries(gridcade_life PRIVATE hwy::hwy)
# Highway includes each kernel's file again for every vector target, so it must be compiled by itself.
set_source_files_properties(engines/chunk_kernel.cpp engines/patch_kernel.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The kernels keep vectors in structs, which those of no fixed size cannot be in. Arm uses NEON instead.
set_source_files_properties(engines/chunk_kernel.cpp engines/patch_kernel.cpp PROPERTIES
    COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

set(GRIDCADE_KERNEL_OPTIONS "" CACHE STRING "More options for Life's kernels, which crawl in an unoptimised build")
set_source_files_properties(engines/chunk_kernel.cpp engines/patch_kernel.cpp
    PROPERTIES COMPILE_OPTIONS "${GRIDCADE_KERNEL_OPTIONS}")
