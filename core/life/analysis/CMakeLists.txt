add_core_library(gridcade_life_analysis
    census.cpp clusters.cpp fates.cpp free_ships.cpp growth.cpp identify.cpp library.cpp likely_shifts.cpp measures.cpp object_at.cpp
    object_spotter.cpp orientations.cpp outcome.cpp
    placement.cpp pseudo_objects.cpp quick_census.cpp rarity.cpp search.cpp search_results.cpp separator.cpp settling.cpp shape.cpp
    shape_runner.cpp soup_symmetry.cpp whole_object.cpp)
target_link_libraries(gridcade_life_analysis PUBLIC gridcade_life)
# The command line needs the names too, and has none of the app's resources.
qt_add_resources(gridcade_life_analysis life_library PREFIX /life BASE ${PROJECT_SOURCE_DIR}/resources/patterns
    FILES ${PROJECT_SOURCE_DIR}/resources/patterns/library.json)
qt_add_resources(gridcade_life_analysis life_catalogues PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/catalogues/rarity.json)
