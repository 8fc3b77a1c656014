add_core_library(gridcade_life
    block.cpp cells.cpp cells_builder.cpp snapshot.cpp soup.cpp timeline.cpp traces.cpp tree.cpp tree_drawing.cpp
    tree_editing.cpp
    rules/marked_rules.cpp rules/rule.cpp rules/rule_names.cpp rules/state_rule.cpp rules/topology.cpp rules/transition.cpp
    rules/wide_neighbourhood.cpp rules/wide_rule.cpp
    rules/tables/rule_file.cpp rules/tables/rule_section.cpp rules/tables/rule_shelf.cpp rules/tables/rule_tree.cpp
    rules/tables/state_looks.cpp rules/tables/table_reader.cpp rules/tables/table_rule.cpp rules/tables/von_neumann.cpp
    engines/auto_engine.cpp engines/chunk.cpp engines/chunk_kernel.cpp engines/chunk_map.cpp engines/compiled_rule.cpp
    engines/cycle_skipper.cpp engines/dish.cpp engines/dish_kernel.cpp
    engines/engine.cpp engines/future_finder.cpp engines/hash_engine.cpp engines/hash_store.cpp
    engines/intern_table.cpp engines/leaves.cpp
    engines/leaf_kernel.cpp engines/row_tables.cpp engines/seams.cpp engines/state_kernel.cpp engines/tile_engine.cpp engines/worker_pool.cpp
    engines/wide/byte_plane.cpp engines/wide/sum_plan.cpp engines/wide/wide_engine.cpp engines/wide/wide_kernel.cpp
    formats/apgcode.cpp formats/carried_rule.cpp formats/comment_lines.cpp formats/dblife_file.cpp formats/leading_rule.cpp formats/life_file.cpp
    formats/life_json.cpp formats/likeness.cpp formats/listed_pattern.cpp formats/macrocell_reader.cpp
    formats/macrocell_writer.cpp formats/mcell_file.cpp formats/pasted_text.cpp formats/pattern.cpp
    formats/pattern_file.cpp formats/picture_row.cpp formats/plaintext_file.cpp formats/rle_body_reader.cpp
    formats/rle_body_writer.cpp formats/rle_file.cpp formats/rle_header.cpp formats/stated_rule.cpp
    formats/stray_lines.cpp formats/viewer_script.cpp)
target_link_libraries(gridcade_life PRIVATE hwy::hwy)
file(GLOB_RECURSE OWN_RULES CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/rules/*.rule)
qt_add_resources(gridcade_life life_rules PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${OWN_RULES})

set(KERNELS engines/chunk_kernel.cpp engines/dish_kernel.cpp engines/leaf_kernel.cpp engines/wide/wide_kernel.cpp)
# Highway includes each kernel's file again for every vector target, so it must be compiled by itself.
set_source_files_properties(${KERNELS} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The kernels keep vectors in structs, which those of no fixed size cannot be in. Arm uses NEON instead.
set_source_files_properties(${KERNELS} PROPERTIES
    COMPILE_DEFINITIONS "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV);HWY_WANT_AVX3_DL")

set(GRIDCADE_KERNEL_OPTIONS "" CACHE STRING "More options for Life's kernels, which crawl in an unoptimised build")
set_source_files_properties(${KERNELS} PROPERTIES COMPILE_OPTIONS "${GRIDCADE_KERNEL_OPTIONS}")
