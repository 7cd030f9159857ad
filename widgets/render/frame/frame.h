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
    double clearanceMetres = 1; ///< The distance from the eye to the level.

    glm::dmat4 clipFromEye() const;
    glm::dmat4 worldFromEye() const;
    /// The height cut relative to `height`. Without a cut it is huge, since llvmpipe clips even when told not to.
    double cutAbove(double height) const { return display.scope.visibility.cutHeight.value_or(1e12) - height; }
    double cutAboveEye() const { return cutAbove(view.camera.eye.y); }
    /// Switches on the height cut, if there is one, for the shaders that support it.
    void applyCut() const;
    /// Sets up the bound `program`, which includes see_through.glsl, to blend without writing depths. A scan must show
    /// both before and behind what it draws, so with a scan it is opaque instead, and covers half of the samples.
    void makeSeeThrough(Program& program) const;
    /// Confines drawing to the overlap of `pixels` and `region`. False if they do not overlap.
    bool scissor(const Rect& pixels) const;
};

} // namespace daub
