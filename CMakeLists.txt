cmake_minimum_required(VERSION 3.25)
project(Gridcade VERSION 0.1.0 LANGUAGES CXX)

option(GRIDCADE_APP "Build the window and the editor, not only core and the command line" ON)
option(GRIDCADE_TESTS "Build the tests and benchmarks" OFF)
option(GRIDCADE_BATCHES "Compile each folder as one file, which is quicker from cold" ON)
option(GRIDCADE_LINT "Join the tests into batches for the linter" OFF)
option(GRIDCADE_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release)
endif()

# The linter needs moc's output, and gets it from one target that compiles nothing.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)
find_package(hwy REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tl-expected REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)
if(GRIDCADE_APP)
    find_package(Qt6 REQUIRED COMPONENTS Concurrent DBus Widgets Svg)
endif()

add_compile_definitions(QT_NO_KEYWORDS GRIDCADE_VERSION="${PROJECT_VERSION}")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Designated initialisers leave fields to their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GRIDCADE_WERROR})

set(CORE_HEADERS <QByteArray> <QCoreApplication> <QStringList> <algorithm> <array> <functional> <map>
    <memory> <optional> <span> <unordered_map> <variant> <vector> <pcg_random.hpp> <tl/expected.hpp>)
set(MODEL_HEADERS ${CORE_HEADERS} <QDir> <QFileInfo> <QIcon> <QPolygonF> <QTimer> <QUndoStack>)
set(WIDGET_HEADERS ${MODEL_HEADERS} <QAction> <QApplication> <QBoxLayout> <QFutureWatcher> <QGraphicsObject>
    <QGraphicsView> <QKeyEvent> <QLabel> <QListWidget> <QPainter> <QPainterPath> <QPushButton> <QSpinBox> <QToolButton>
    <deque> <stop_token>)

include(cmake/layers.cmake)

add_subdirectory(core)
add_subdirectory(app/cli)
if(GRIDCADE_APP)
    add_subdirectory(resources)
    add_subdirectory(editor)
    add_subdirectory(app)
endif()
if(GRIDCADE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
