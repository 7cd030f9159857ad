#pragma once

#include "core/base/progress.h"
#include "core/image/panorama.h"

#include <memory>

namespace daub {

/// A distant light.
struct Sun {
    glm::dvec3 direction = glm::normalize(glm::dvec3(-0.45, 0.8, 0.42)); ///< Towards it.
    glm::vec3 color{1.15, 1.03, 0.83}; ///< The linear colour of a white surface that faces it.
};

/// A panorama that is ready to light a level. Its brightest spot is taken out as a sun, which can cast shadows.
struct Sky {
    Panorama picture;
    Sun sun;
    /// Mips of all but the sun, from 512 pixels wide to 16: what ever rougher surfaces mirror. The last is the colour
    /// of a white, matt surface for each normal.
    std::vector<Panorama> blurs;
    float meanLuminance = 0; ///< Without the sun.
};
using SkyPtr = std::shared_ptr<const Sky>;

Sky skyFrom(Panorama picture, const Progress& progress = {});
/// Reads an HDR or an EXR panorama. Errors name the file.
SkyPtr loadSky(const QString& path, const Progress& progress = {});

} // namespace daub
