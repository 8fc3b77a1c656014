find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)

add_library(gridcade_base STATIC
    base/error.cpp base/files.cpp base/json_archive.cpp base/json_keys.cpp base/json_reader.cpp base/json_scan.cpp
    base/json_syntax.cpp base/json_writer.cpp
    base/catalogue.cpp base/deflate.cpp base/png.cpp base/random.cpp base/text.cpp base/zip.cpp
    grid/frame.cpp grid/hexagons.cpp grid/layout.cpp grid/letter_rows.cpp grid/region.cpp grid/shapes.cpp)
target_include_directories(gridcade_base PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(gridcade_base SYSTEM PUBLIC ${PCG_INCLUDE_DIR})
target_link_libraries(gridcade_base PUBLIC Qt6::Core tl::expected nlohmann_json::nlohmann_json 
    PRIVATE ZLIB::ZLIB ${ZIP_LIBRARY})
target_precompile_headers(gridcade_base PRIVATE ${CORE_HEADERS})
compile_by_folder(gridcade_base)

function(add_core_library name)
    add_library(${name} STATIC ${ARGN})
    target_link_libraries(${name} PUBLIC gridcade_base)
    target_precompile_headers(${name} REUSE_FROM gridcade_base)
    compile_by_folder(${name})
endfunction()

add_subdirectory(life)
add_subdirectory(life/analysis)
add_subdirectory(life/challenge)

add_core_library(gridcade_daleks
    daleks/analysis.cpp daleks/board.cpp daleks/difficulty.cpp daleks/floor_pieces.cpp daleks/gadgets.cpp daleks/game.cpp daleks/generator.cpp
    daleks/move.cpp daleks/player.cpp daleks/replay.cpp daleks/robots.cpp daleks/rule_sets.cpp daleks/setup.cpp
    daleks/solver.cpp daleks/suggestions.cpp daleks/turn.cpp
    daleks/expedition/dealer.cpp daleks/expedition/expedition.cpp daleks/expedition/explorer.cpp
    daleks/solver/beam.cpp daleks/solver/breadth_first.cpp daleks/solver/move_generator.cpp daleks/solver/move_source.cpp
    daleks/solver/refereed_moves.cpp daleks/solver/state_store.cpp
    daleks/turn/actions.cpp daleks/turn/chase.cpp daleks/turn/referee.cpp daleks/turn/route_field.cpp daleks/turn/routes.cpp
    daleks/turn/yard.cpp)
qt_add_resources(gridcade_daleks daleks_catalogues PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/catalogues/robots.json ${PROJECT_SOURCE_DIR}/resources/catalogues/gadgets.json)

add_core_library(gridcade_lemonade
    lemonade/action.cpp lemonade/apply.cpp lemonade/game.cpp lemonade/recording.cpp lemonade/shopping.cpp lemonade/view.cpp
    lemonade/business/business.cpp lemonade/business/notebook.cpp lemonade/business/products.cpp
    lemonade/business/stock.cpp lemonade/business/taste.cpp lemonade/business/upgrades.cpp
    lemonade/day/approach_field.cpp lemonade/day/calendar.cpp lemonade/day/calls.cpp lemonade/day/choice.cpp
    lemonade/day/crowd.cpp lemonade/day/day.cpp lemonade/day/day_plan.cpp lemonade/day/guests.cpp lemonade/day/gulls.cpp
    lemonade/day/moments.cpp lemonade/day/motion.cpp lemonade/day/passengers.cpp lemonade/day/queue.cpp
    lemonade/day/remarks.cpp lemonade/day/scenes.cpp lemonade/day/stand_work.cpp lemonade/day/street.cpp
    lemonade/day/timeline.cpp lemonade/day/trade.cpp lemonade/day/traffic.cpp lemonade/day/trains.cpp
    lemonade/day/weather.cpp lemonade/day/word_of_mouth.cpp
    lemonade/people/cast.cpp lemonade/people/rival.cpp lemonade/people/staff.cpp
    lemonade/players/active_player.cpp lemonade/players/career.cpp lemonade/players/day_sense.cpp
    lemonade/players/outlook.cpp lemonade/players/plan.cpp lemonade/players/plan_search.cpp lemonade/players/planner.cpp
    lemonade/players/postings.cpp
    lemonade/players/rating.cpp lemonade/players/simulation.cpp
    lemonade/retro/retro_game.cpp lemonade/retro/retro_recording.cpp lemonade/retro/retro_rules.cpp
    lemonade/saving/business_archive.cpp lemonade/saving/walker_archive.cpp
    lemonade/summer/objectives.cpp lemonade/summer/summer.cpp
    lemonade/town/advice.cpp lemonade/town/atlas.cpp lemonade/town/ground.cpp lemonade/town/object_types.cpp
    lemonade/town/own_picture.cpp lemonade/town/place_names.cpp lemonade/town/places.cpp lemonade/town/programme.cpp
    lemonade/town/programme_advice.cpp
    lemonade/town/railway.cpp lemonade/town/routes.cpp lemonade/town/scenario.cpp lemonade/town/showground.cpp
    lemonade/town/sites.cpp lemonade/town/street_laying.cpp lemonade/town/survey.cpp lemonade/town/svg_check.cpp
    lemonade/town/town.cpp lemonade/town/town_generator.cpp lemonade/town/town_json.cpp lemonade/town/town_objects.cpp
    lemonade/town/track.cpp lemonade/town/waterways.cpp
    lemonade/town/generator/districts.cpp lemonade/town/generator/draft.cpp lemonade/town/generator/names.cpp
    lemonade/town/generator/settlement.cpp lemonade/town/generator/sketch.cpp lemonade/town/generator/streets.cpp
    lemonade/town/generator/waters.cpp)
set(LEMONADE_CATALOGUES cast moments names objects products stands summer supplies upgrades)
list(TRANSFORM LEMONADE_CATALOGUES REPLACE ".+" "${PROJECT_SOURCE_DIR}/resources/catalogues/\\0.json")
qt_add_resources(gridcade_lemonade lemonade_catalogues PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${LEMONADE_CATALOGUES} ${PROJECT_SOURCE_DIR}/resources/campaigns/lemonade-plans.json)
# A processor that fused a multiplication with an addition would round otherwise, and so play another day.
target_compile_options(gridcade_lemonade PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-ffp-contract=off>)

add_core_library(gridcade_core
    level/advice.cpp level/archive.cpp level/import.cpp level/level.cpp level/level_file.cpp level/level_json.cpp level/pack.cpp level/saved_game.cpp
    level/recovery_copy.cpp level/sharing/export.cpp level/sharing/pack_export.cpp
    level/sharing/share_line.cpp level/sharing/sketch.cpp
    level/results/authors_clear.cpp level/results/play.cpp level/results/ranking.cpp
    level/results/result_export.cpp level/results/shared_result.cpp level/results/verification.cpp
    level/tiled/allowance.cpp level/tiled/export_tiles.cpp level/tiled/json_map.cpp level/tiled/kind_names.cpp
    level/tiled/map_geometry.cpp level/tiled/map_notes.cpp level/tiled/map_placer.cpp level/tiled/object_details.cpp
    level/tiled/shape_cells.cpp level/tiled/tile_data.cpp level/tiled/tile_meanings.cpp level/tiled/tiled_reader.cpp
    level/tiled/tiled_writer.cpp level/tiled/tilesets.cpp level/tiled/town_draft.cpp level/tiled/xml_cursor.cpp
    level/tiled/xml_map.cpp)
qt_add_resources(gridcade_core tileset PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/tiled/gridcade-tiles-2.png ${PROJECT_SOURCE_DIR}/resources/tiled/gridcade-buildings-2.png)
target_link_libraries(gridcade_core PUBLIC gridcade_life_challenge gridcade_daleks gridcade_lemonade
    PRIVATE ${ZSTD_LIBRARY})
