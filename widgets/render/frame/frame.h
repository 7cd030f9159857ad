#pragma once

#include "core/base/camera.h"
#include "core/document/project.h"
#include "widgets/render/frame/display.h"
#include "widgets/render/gl/gl_objects.h"
#include "widgets/render/gl/program.h"

namespace daub {

/// What the passes of one picture share. Shaders work in "eye space": the world's axes, with the origin at the eye,
/// so that single precision is enough however far the level lies from the world's origin.
struct Frame {
    Gl& gl;
    const Project& project;
    View view;
    const Display& display;
    Rect region; ///< The pixels to draw.
    double nearMetres = 0.1;
    double farMetres = 100;
    double clearanceMetres = 1; ///< From the eye to the level.

    glm::dmat4 clipFromEye() const;
    glm::dmat4 worldFromEye() const;
    /// The height cut, from `height`. Without one it lies above all, since llvmpipe clips even when told not to.
    double cutAbove(double height) const { return display.scope.visibility.cutHeight.value_or(1e12) - height; }
    double cutAboveEye() const { return cutAbove(view.camera.eye.y); }
    /// Switches on the height cut, if there is one, for the shaders that know it.
    void applyCut() const;
    /// For a `program` in use that includes see_through.glsl, and is blended without writing depths. A scan must be
    /// drawn both before and behind it, so with a scan it is opaque instead, and covers only half of the samples.
    void makeSeeThrough(Program& program) const;
    /// Confines drawing to those of `pixels` that are in the region, and says whether there are any.
    bool scissor(const Rect& pixels) const;
};

} // namespace daub
