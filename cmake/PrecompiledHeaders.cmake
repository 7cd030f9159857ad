# The libraries' headers are compiled twice in all: once for code with widgets, and once for code without. scripts/lint
# reads the sources without them, so a missing include still shows.
set(core_headers algorithm array bit cmath deque functional map memory mutex numeric optional ranges set span
    unordered_map variant vector QCoreApplication QDateTime QDir QFileInfo QImage QLocale QObject QRandomGenerator
    QRegularExpression QTimer glm/glm.hpp nlohmann/json.hpp)
set(gui_headers ${core_headers} QApplication QCheckBox QComboBox QDialog QDoubleSpinBox QKeyEvent QLabel QLineEdit
    QListWidget QMenu QOpenGLFunctions_3_3_Core QOpenGLWidget QPainter QPushButton QToolButton QVBoxLayout)
set(core_libraries Qt6::Core Qt6::Gui glm::glm nlohmann_json::nlohmann_json)
set(gui_libraries ${core_libraries} Qt6::Widgets Qt6::OpenGL Qt6::OpenGLWidgets)

file(CONFIGURE OUTPUT empty.cpp CONTENT "")
foreach(kind core gui)
    add_library(daub_${kind}_headers OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
    set_target_properties(daub_${kind}_headers PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(daub_${kind}_headers PRIVATE ${${kind}_libraries})
    list(TRANSFORM ${kind}_headers REPLACE "(.+)" "<\\1>" OUTPUT_VARIABLE includes)
    target_precompile_headers(daub_${kind}_headers PRIVATE ${includes})
endforeach()
