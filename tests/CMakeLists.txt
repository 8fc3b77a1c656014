find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

add_library(test_support STATIC support/support.cpp)
target_link_libraries(test_support PUBLIC gridcade_core Qt6::Test rapidcheck)
target_precompile_headers(test_support PRIVATE ${CORE_HEADERS} <QTest> <QTemporaryDir> <QJsonArray> <QJsonObject>)

# Paths reach the tests through the environment, so that compiled tests are the same in every checkout.
set(TEST_ENVIRONMENT GRIDCADE_SOURCE=${PROJECT_SOURCE_DIR} GRIDCADE_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
    QT_QPA_PLATFORM=offscreen RC_PARAMS=seed=1979 UBSAN_OPTIONS=halt_on_error=1)

# gridcade_test(path/name [LIBRARIES ...] [SOURCES ...] [LAUNCHER ...]) builds path/name_test.cpp.
function(gridcade_test path)
    cmake_parse_arguments(TEST "" "" "LIBRARIES;SOURCES;LAUNCHER" ${ARGN})
    string(REPLACE "/" "_" name "test_${path}")
    add_executable(${name} ${path}_test.cpp ${TEST_SOURCES})
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE test_support ${TEST_LIBRARIES})
    if(NOT TEST_LIBRARIES)
        target_precompile_headers(${name} REUSE_FROM test_support)
    endif()
    add_test(NAME ${path} COMMAND ${TEST_LAUNCHER} $<TARGET_FILE:${name}>)
    set_tests_properties(${path} PROPERTIES ENVIRONMENT "${TEST_ENVIRONMENT}")
endfunction()

gridcade_test(core/base/base)
gridcade_test(core/grid/grid)
gridcade_test(core/life/engine LIBRARIES hwy::hwy)
gridcade_test(core/life/golly)
gridcade_test(core/life/rle)
gridcade_test(core/daleks/turn)
gridcade_test(core/daleks/solver)
gridcade_test(core/daleks/player)
gridcade_test(core/daleks/puzzles)
gridcade_test(core/lemonade/business)
gridcade_test(core/lemonade/day)
gridcade_test(core/lemonade/routes)
gridcade_test(core/level/level)
gridcade_test(app/cli)

if(NOT GRIDCADE_APP)
    return()
endif()

gridcade_test(editor/editor LIBRARIES gridcade_editor)
gridcade_test(app/parts LIBRARIES gridcade_app)
gridcade_test(app/screens LIBRARIES gridcade_app SOURCES support/widgets.cpp)
gridcade_test(app/startup)
gridcade_test(window/window LIBRARIES gridcade_app SOURCES support/widgets.cpp window/driver.cpp
    LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/window/with-desktop.sh)
gridcade_test(window/sound LIBRARIES gridcade_app SOURCES support/widgets.cpp)

foreach(name life drawing balance)
    add_executable(bench_${name} bench/${name}_bench.cpp)
    target_link_libraries(bench_${name} PRIVATE test_support)
    set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endforeach()
target_link_libraries(bench_drawing PRIVATE gridcade_app)

add_executable(bench_daleks bench/daleks_bench.cpp)
target_link_libraries(bench_daleks PRIVATE test_support)
set_target_properties(bench_daleks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
