# What `cmake --install` puts in place, and the .deb, .dmg or .zip that CPack makes of it. Shaders, icons, translations and
# engine loaders are inside the programs. The editor looks for daub-cli beside itself.
if(WIN32)
    set(CMAKE_INSTALL_DOCDIR .)
endif()
include(GNUInstallDirs)

install(FILES README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(UNIX AND NOT APPLE)
    install(TARGETS daub daub-cli)
    install(FILES resources/desktop/daub.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES resources/desktop/daub.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
    install(FILES resources/icons/daub.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
    set(CPACK_GENERATOR DEB)
elseif(APPLE)
    install(TARGETS daub BUNDLE DESTINATION .)
    # Qt's tool copies every library that the two programs link into the bundle.
    install(CODE "set(app \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/daub.app\")
        execute_process(COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \"\${app}\"
                        \"-executable=\${app}/Contents/MacOS/daub-cli\" -codesign=- COMMAND_ERROR_IS_FATAL ANY)")
    set(CPACK_GENERATOR DragNDrop)
elseif(WIN32)
    include(cmake/windows/Package.cmake)
endif()

set(CPACK_PACKAGE_NAME daub)
set(CPACK_PACKAGE_CONTACT "The Daub project")
set(CPACK_PACKAGE_DESCRIPTION
    "Daub paints splat layers and decals on a level at one texel density, and\nexports a .glb for a game engine. It also overlays and audits PlayCanvas\ncollision voxels.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plug-ins and drivers are loaded at run time, where dpkg-shlibdeps does not see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libgl1-mesa-dri, qt6-translations-l10n, fonts-dejavu-core")
include(CPack)
